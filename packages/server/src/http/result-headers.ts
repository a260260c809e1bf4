import { type Outcome, pageRanges, tally, type Tally } from '@legr/extract/jobs';

const COUNTS: [header: string, count: keyof Tally, description: string][] = [
  ['Legr-Tables', 'tableCount', 'Tables in the reply'],
  ['Legr-Pages', 'pageCount', 'Pages gone through'],
  ['Legr-Doubtful-Tables', 'doubtfulTables', 'Tables that a person should check'],
  ['Legr-Doubtful-Cells', 'doubtfulCells', 'Cells that a person should check'],
  ['Legr-Tables-Left-Out', 'tablesLeftOut', 'Tables below min-confidence'],
  ['Legr-Unread-Figures', 'unreadFigures', 'With numbers: cells among figures that stay text'],
];
const UNREAD = 'Legr-Unread-Pages';

/** What a reply says of its files, in whichever format they come. */
export function resultHeaders(outcomes: readonly Outcome[]): Record<string, string | number> {
  const sums = tally(...outcomes);
  const unread = outcomes.flatMap(({ unreadPages }, i) =>
    unreadPages ? (outcomes.length > 1 ? `${i + 1}:` : '') + pageRanges(unreadPages) : [],
  );
  return {
    ...Object.fromEntries(COUNTS.map(([header, count]) => [header, sums[count]])),
    ...(unread.length > 0 && { [UNREAD]: unread.join('; ') }),
  };
}

/** Those headers, for OpenAPI. */
export const RESULT_HEADERS = {
  ...Object.fromEntries(
    COUNTS.map(([header, , description]) => [header, { description, schema: { type: 'integer' } }]),
  ),
  [UNREAD]: {
    description:
      'Only where pages could not be read: 2,5-7. For several files, with the number of each: 1:2; 4:5-7',
    schema: { type: 'string' },
  },
};
