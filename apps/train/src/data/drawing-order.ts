/** The orders in which producers draw a page's words. Most go cell by cell, but the models must not count on it. */
import type { Drawing, PageSample, Sample } from '@legr/datasets';
import { boxAround, readingLines, splitAtGaps, type Random, type Segment } from '@legr/table/internal';

/** A source that does not say lists its words as they were drawn. */
const asListed = <D extends Drawing>(drawing: D): D => ({
  ...drawing,
  segments: drawing.segments.map((segment, drawn) => ({ ...segment, drawn })),
});

/** Shares out the places that some of the words have in the order, so that they come as in `sequence`. In place. */
function redraw(sequence: readonly Segment[]): void {
  const places = sequence.map(({ drawn = 0 }) => drawn).sort((a, b) => a - b);
  sequence.forEach((segment, at) => (segment.drawn = places[at]));
}

const byLines = (words: Segment[]): Segment[] => readingLines(words).flat();

/** Phrases that overlap from left to right are one column. */
function byColumns(words: Segment[]): Segment[] {
  const phrases = readingLines(words)
    .flatMap((line) => splitAtGaps(line, 0.8))
    .map((members, rank) => ({ members, rank, box: boxAround(members), column: 0 }))
    .sort((a, b) => a.box[0] - b.box[0]);
  phrases.forEach((phrase, at) => {
    const before = phrases[at - 1] ?? phrase;
    phrase.column = before.column + Number(phrase.box[0] > before.box[2]);
  });
  return phrases.sort((a, b) => a.column - b.column || a.rank - b.rank).flatMap(({ members }) => members);
}

/** The table with an order of drawing: mostly its own, else that of another producer. */
export function withTableOrder(original: Sample, random: Random): Sample {
  const isKnown = original.segments.some(({ drawn }) => drawn !== undefined);
  const sample = isKnown
    ? { ...original, segments: original.segments.map((segment) => ({ ...segment })) }
    : asListed(original);
  const { rows, headerRows, cells } = sample.table;
  const within = (from: number, to: number): Sample['table']['cells'] =>
    cells.filter(({ row }) => row >= from && row < to);
  const wordsOf = (chosen: typeof cells): Segment[] =>
    chosen.flatMap((cell) => cell.segments.map((index) => sample.segments[index]));
  // Authors type several rows into one ruled row, or each column into a text box.
  const inBands = (most: number): void => {
    for (let from = headerRows, to = from; from < rows; from = to) {
      to += random.integer(1, most);
      redraw(wordsOf(within(from, to).sort((a, b) => a.col - b.col)));
    }
  };
  random.weighted<() => void>([
    [() => undefined, 71],
    [() => redraw(byLines(sample.segments)), 11],
    [() => redraw(byLines(wordsOf(within(0, headerRows || 1)))), 6],
    [() => redraw(byLines(wordsOf(within(random.integer(0, rows - 1), rows)))), 2],
    [() => inBands(5), 4],
    [() => inBands(4 * rows), 3],
    [() => redraw(wordsOf(cells.toSorted((a, b) => a.col - b.col))), 1],
    [() => redraw(wordsOf(random.chance(0.5) ? random.shuffled(cells) : cells.toReversed())), 2],
  ])();
  return sample;
}

/** The page with an order of drawing. Its words may come from several pages, so any order that they had is dropped. */
export function withPageOrder(original: PageSample, random: Random): PageSample {
  const page = asListed(original);
  if (random.chance(0.03)) redraw(byLines(page.segments));
  const arrange = random.weighted<typeof byLines | undefined>([
    [undefined, 84],
    [byLines, 10],
    [byColumns, 6],
  ]);
  if (!arrange) return page;
  for (const table of page.tables) redraw(arrange(table.segments.map((index) => page.segments[index])));
  return page;
}
