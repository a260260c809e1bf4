import type { Sample } from '@legr/datasets';
import {
  boxAround,
  enclose,
  padBox,
  textHeight,
  type Box,
  type Cell,
  type Random,
  type Rule,
} from '@legr/table/internal';

/**
 * Plausible rules for a real table whose image is not at hand: under the header, under its spanning cells, and
 * sometimes between all rows, above it and below it. Without them such tables would teach only how to work without an image.
 */
export function withInventedRules(sample: Sample, random: Random): Sample {
  const { table, segments } = sample;
  if (sample.image || sample.rules || segments.length === 0) return sample;
  const [left, top, right, bottom] = padBox(boxAround(segments), 0.3 * textHeight(segments));
  const boxOf = (wanted: (cell: Cell) => boolean): Box | undefined =>
    enclose(table.cells.filter(wanted).flatMap((cell) => cell.segments.map((index) => segments[index].box)));
  const [underSpans, underRows] = [random.chance(0.55), random.chance(0.25)];
  const kind = underRows && random.chance(0.4) ? 'shade' : 'line';
  const rules: Rule[] = [];
  for (let row = 1; row < table.rows; row++) {
    const above = boxOf((cell) => cell.row + cell.rowSpan === row);
    const below = boxOf((cell) => cell.row === row);
    if (!above || !below) continue;
    const y = (above[3] + below[1]) / 2;
    const line = (from: number, to: number): void =>
      void rules.push({ box: [Math.max(left, from), y - 0.3, Math.min(right, to), y + 0.3], kind });
    const crossing = boxOf((cell) => cell.row < row && cell.row + cell.rowSpan > row);
    if (row === table.headerRows) line(left, right);
    else if (row > table.headerRows) {
      const free = boxOf((cell) => cell.col > 0 && cell.colSpan === 1);
      if (underRows) line(crossing && free ? free[0] : left, right);
    } else if (underSpans) {
      for (const { col, colSpan } of table.cells.filter(
        (cell) => cell.row + cell.rowSpan === row && cell.colSpan > 1,
      )) {
        const under = boxOf((cell) => cell.col >= col && cell.col + cell.colSpan <= col + colSpan);
        if (under) line(under[0] - random.between(0, 8), under[2] + random.between(0, 8));
      }
    }
  }
  if (random.chance(0.7))
    for (const y of [top, bottom]) rules.push({ box: [left, y - 0.3, right, y + 0.3], kind: 'line' });
  return { ...sample, rules };
}
