import { enclose, type Box } from './box';
import { gridLines, slotBox } from './grid-lines';
import { indentLevels, rowLabels } from './indent';
import type { Cell, Segment, Table } from './types';

/** The part of a segment, split between cells at a space, that holds the words of `cell`. */
function shareOf({ text, box }: Segment, cell: Cell, taken: Map<number, number>, index: number): Box {
  const start = taken.get(index) ?? 0;
  const own = new Map<string, number>();
  for (const word of cell.text.split(/\s+/)) own.set(word, (own.get(word) ?? 0) + 1);
  let [from, to] = [-1, start];
  for (const word of text.slice(start).matchAll(/\S+/g)) {
    const left = own.get(word[0]) ?? 0;
    if (left === 0) break;
    own.set(word[0], left - 1);
    if (from < 0) from = start + word.index;
    to = start + word.index + word[0].length;
  }
  if (from < 0) return box;
  taken.set(index, to);
  const x = (offset: number): number => box[0] + ((box[2] - box[0]) * offset) / text.length;
  return [x(from), box[1], x(to), box[3]];
}

function withTextBoxes(cells: readonly Cell[], segments: readonly Segment[]): Cell[] {
  const uses = new Map<number, number>();
  for (const cell of cells) for (const index of cell.segments) uses.set(index, (uses.get(index) ?? 0) + 1);
  const taken = new Map<number, number>();
  return cells.map((cell) => {
    const boxes = cell.segments.map((index) =>
      uses.get(index) === 1 ? segments[index].box : shareOf(segments[index], cell, taken, index),
    );
    const located: Cell = { ...cell, box: enclose(boxes) };
    const known = cell.segments.flatMap((index) => segments[index].confidence ?? []);
    if (known.length > 0) located.textConfidence = known.reduce((a, b) => Math.min(a, b));
    return located;
  });
}

/** A copy of a table on one upright page whose cells have their `box`, `textConfidence` and `indent`. */
export function locateCells(table: Table, segments: readonly Segment[]): Table {
  const located = { ...table, cells: withTextBoxes(table.cells, segments) };
  const lines = gridLines(located);
  const labels = rowLabels(located, segments);
  const levels = new Map(indentLevels(labels).map((level, i) => [labels[i].row, level]));
  for (const cell of located.cells) {
    cell.box ??= lines && slotBox(lines, cell);
    if (cell.col === 0 && levels.get(cell.row)) cell.indent = levels.get(cell.row);
  }
  return located;
}
