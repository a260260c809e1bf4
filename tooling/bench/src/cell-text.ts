import { intersectionArea, readText, type Segment, type Table } from '@legr/table/internal';

/** A true cell beside what was read at its place. */
export interface CellReading {
  wanted: string;
  read: string;
  /** Whether it holds digits and no letter. */
  isNumber: boolean;
  /** That of its least certain word; 1 where nothing was read, since nothing is then marked. */
  confidence: number;
}

/** Spaces, raised digits and the kinds of dash, quote, asterisk and Korean dot are not told apart: labels are not exact in them. */
function fold(text: string): string {
  return text
    .replace(/º/g, '°')
    .replace(/∗/g, '*')
    .replace(/ㆍ/g, '•')
    .normalize('NFKC')
    .replace(/[–—−‐]/g, '-')
    .replace(/[‘’′]/g, "'")
    .replace(/[“”]/g, '"')
    .replace(/\s/g, '');
}

/** Gives each word to the true cell whose words it covers most, so that the table's structure plays no part. */
export function readCells(
  truth: { table: Table; segments: readonly Segment[] },
  words: readonly Segment[],
): CellReading[] {
  const cells = truth.table.cells.filter((cell) => cell.segments.length > 0);
  const owners = cells.flatMap((cell, owner) =>
    cell.segments.map((index) => ({ owner, box: truth.segments[index].box })),
  );
  const held = cells.map((): number[] => []);
  words.forEach(({ box }, index) => {
    const overlaps = owners.map((word) => intersectionArea(word.box, box));
    const most = Math.max(...overlaps);
    if (most > 0) held[owners[overlaps.indexOf(most)].owner].push(index);
  });
  return cells.map((cell, owner) => {
    const wanted = fold(cell.text);
    return {
      wanted,
      read: fold(readText(words, held[owner]).text),
      isNumber: /\d/.test(wanted) && !/\p{L}/u.test(wanted),
      confidence: Math.min(1, ...held[owner].map((index) => words[index].confidence ?? 1)),
    };
  });
}
