import type { DocumentPage, TaggedCell, TaggedTable } from '@legr/documents';
import { enclose, holdsCentre, padBox, readText, type Box } from '@legr/table/internal';

export type TaggedPage = Pick<DocumentPage, 'number' | 'segments' | 'rules' | 'tags'>;

export const wordsOf = (cells: readonly TaggedCell[]): number[] => cells.flatMap(({ segments }) => segments);
export const boxOf = ({ segments }: TaggedPage, words: readonly number[]): Box =>
  enclose(words.map((index) => segments[index].box)) as Box;
/** The tagged tables with text on a page, without those inside another. */
export function outerTables({ tags }: TaggedPage): TaggedTable[] {
  const all = (tags?.tables ?? []).filter(({ rows }) => wordsOf(rows.flat()).length > 0);
  return all.filter(({ id }) => !all.some((other) => id.startsWith(`${other.id}.`)));
}

/** A cell of more words than this is a paragraph. */
const PARAGRAPH = 8;

/** Whether a tagged table only lays out the page: it is one column, or paragraphs, such as numbered ones, without rules. */
export function isLayout(page: TaggedPage, { rows }: TaggedTable): boolean {
  const cells = rows.flat().filter(({ segments }) => segments.length > 0);
  const box = padBox(boxOf(page, wordsOf(cells)), 20);
  const isRuled = page.rules?.some(
    (rule) => holdsCentre(box, rule.box) && rule.box[2] - rule.box[0] > (box[2] - box[0]) / 2,
  );
  return (
    rows.every((row) => row.length < 2) || (!isRuled && wordsOf(cells).length > PARAGRAPH * cells.length)
  );
}

/** Whether a page has content under (`1`) or over (`-1`) a table. */
function hasTextBeyond(page: TaggedPage, { rows }: TaggedTable, side: 1 | -1): boolean {
  const box = boxOf(page, wordsOf(rows.flat()));
  const artifacts = new Set(page.tags?.artifacts);
  return page.segments.some(
    (word, index) => !artifacts.has(index) && (side > 0 ? word.box[1] > box[3] : word.box[3] < box[1]),
  );
}

/** The id of the element after this one. */
const nextId = (id: string): string => id.replace(/\d+$/, (last) => String(Number(last) + 1));

/**
 * What the tags say of the break between two pages. A table `goes on` if it has rows on both, or if the very next element
 * is a table: Word tags each page's part apart, and cannot have two tables without a paragraph between. The tags are
 * `unsure` of a table that only lays out the page, and of two tables that only blank paragraphs part.
 */
export function breakLabel(
  upper: TaggedPage,
  lower: TaggedPage,
): 'goes on' | 'apart' | 'no table' | 'unsure' {
  const [above, below] = [outerTables(upper), outerTables(lower)];
  if (!upper.tags || !lower.tags) return 'unsure';
  if (above.length + below.length === 0) return 'no table';
  for (const table of above) {
    const rest = below.find(({ id }) => id === table.id || id === nextId(table.id));
    if (rest) return isLayout(upper, table) ? 'unsure' : 'goes on';
  }
  const [last, first] = [above.at(-1), below.at(0)];
  const adjoin = last && first && !hasTextBeyond(upper, last, 1) && !hasTextBeyond(lower, first, -1);
  return adjoin ? 'unsure' : 'apart';
}

const LABEL = /^(?:tab(?:le|leau|el|elle|ella|la|ela)|таблица|表)\s*[a-z]{0,2}[-.]?\d+(?:[-.]\d+)*[a-z]?/i;
/** A caption is at most this many paragraphs from its table, so that a subtitle may stand between. */
const NEAREST = 2;

/**
 * The caption of a tagged table, if it has one: the nearest paragraph over it, or else the one under it, that is tagged as
 * a caption or starts as "Table 3" does. A label that is a paragraph of its own has its title in the next.
 */
export function captionLabel(page: TaggedPage, table: TaggedTable): string | undefined {
  const { segments, tags: { captions = [], paragraphs = [] } = {} } = page;
  const box = boxOf(page, wordsOf(table.rows.flat()));
  const tagged = new Set(captions.flat());
  const others = outerTables(page).flatMap((other) => (other === table ? [] : [wordsOf(other.rows.flat())]));
  const blocks = [...captions, ...paragraphs.filter(([first]) => !tagged.has(first)), ...others]
    .map((words) => ({
      words,
      box: boxOf(page, words),
      text: others.includes(words) ? '' : readText(segments, words).text,
    }))
    .filter((block) => block.box[0] < box[2] && block.box[2] > box[0] - (box[2] - box[0]) / 4);
  const above = blocks.filter((block) => block.box[3] <= box[1] + 1).sort((a, b) => b.box[3] - a.box[3]);
  const below = blocks.filter((block) => block.box[1] >= box[3] - 1).sort((a, b) => a.box[1] - b.box[1]);
  const isCaption = ({ words, text }: (typeof blocks)[number]): boolean =>
    LABEL.test(text)
      ? !/^,?\s+\p{Ll}/u.test(text.replace(LABEL, ''))
      : tagged.has(words[0]) && !/^(?:fig|$)/i.test(text);
  const at = above.slice(0, NEAREST).findIndex(isCaption);
  if (at >= 0 && above.slice(0, at).every(({ text }) => text !== '')) {
    const isBare = at > 0 && !/\p{L}/u.test(above[at].text.replace(LABEL, ''));
    return isBare ? `${above[at].text} ${above[at - 1].text}` : above[at].text;
  }
  // Between two tables, a caption is the next one's.
  return below[0] && isCaption(below[0]) && below.slice(1, 1 + NEAREST).every(({ text }) => text !== '')
    ? below[0].text
    : undefined;
}
