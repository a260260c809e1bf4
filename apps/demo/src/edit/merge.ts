import { InputError, tile, type Cell, type Segment, type Slots, type Table } from '@legr/table';
import { checked, guessed, isGuess, rebuilt, setText, settled, type MergedCell } from './cells';
import { combine } from './content';
import { after, cellAt, overlap, shifted, type Slot } from './slots';

/** Why no one cell can cover `range`, if that is so. */
export function obstacleTo(table: Table, range: Slots): string | undefined {
  if (range.row < table.headerRows && after(range, 'row') > table.headerRows) {
    return 'A cell cannot reach from the header into the body. Set the header first.';
  }
  const pages = new Set(table.cells.flatMap((cell) => (overlap(cell, range) ? (cell.page ?? []) : [])));
  return pages.size > 1 ? 'A cell cannot span two pages.' : undefined;
}

/** `range` must cut through no cell. */
export function mergeCells(table: Table, range: Slots, segments: readonly Segment[]): Table {
  const obstacle = obstacleTo(table, range);
  if (obstacle) throw new InputError(obstacle);
  const parts = table.cells.filter((cell) => overlap(cell, range));
  const merged: MergedCell = {
    ...settled({ ...parts[0], ...range }, combine(parts, segments)),
    parts: parts.map((part) => shifted(part, -range.row, -range.col)),
  };
  const others = table.cells.filter((cell) => !overlap(cell, range));
  return rebuilt(table, [...others, parts.some(isGuess) ? guessed(merged) : merged]);
}

/** The cells that were merged into `cell`, as a table of its size. There is none unless they fill it. */
export function insideOf({ parts, rowSpan, colSpan }: MergedCell): Table | undefined {
  const fits = (part: Cell): boolean => after(part, 'row') <= rowSpan && after(part, 'col') <= colSpan;
  const area = parts?.reduce((sum, part) => sum + part.rowSpan * part.colSpan, 0);
  return parts?.every(fits) && area === rowSpan * colSpan ? tile(rowSpan, colSpan, 0, parts) : undefined;
}

/** The cells that were merged into `cell`, placed from its corner, as long as its text is theirs. */
export function partsOf(cell: Cell, segments: readonly Segment[]): Cell[] | undefined {
  const parts = insideOf(cell)?.cells;
  return parts && combine(parts, segments).text === cell.text ? parts : undefined;
}

/** The lines in which a cell is edited: one for each cell that was merged into it. */
export function linesOf(cell: Cell, segments: readonly Segment[]): string[] {
  return partsOf(cell, segments)?.flatMap((part) => linesOf(part, segments)) ?? [cell.text];
}

/** `cell` with each of the `lines`, which this uses up, in its part. */
function withLines(cell: Cell, lines: string[], segments: readonly Segment[]): MergedCell {
  const parts = partsOf(cell, segments)?.map((part) => withLines(part, lines, segments));
  const text = parts ? combine(parts, segments).text : (lines.shift() as string);
  return { ...(text === cell.text ? cell : checked(cell, text)), parts };
}

/** Enters typed text. With a line for each of its parts, a merged cell keeps them. */
export function retype(table: Table, slot: Slot, typed: string, segments: readonly Segment[]): Table {
  const cell = cellAt(table, slot);
  const lines = typed.split('\n').map((line) => line.trim());
  if (lines.length !== linesOf(cell, segments).length) {
    return setText(table, cell, lines.filter(Boolean).join(' '));
  }
  const retyped = checked(withLines(cell, lines, segments));
  return { ...table, cells: table.cells.map((other) => (other === cell ? retyped : other)) };
}
