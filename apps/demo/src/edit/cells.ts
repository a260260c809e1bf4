import { InputError, tile, type Cell, type Segment, type Slots, type Table } from '@legr/table';
import { asRead, concatenate, isAsRead, putWord, takeWord, type Content } from './content';
import { cellAt, overlap, type Slot } from './slots';

/** A cell in the editor. A merged one keeps its `parts`, placed from its own corner, until it is split. */
export interface MergedCell extends Cell {
  parts?: MergedCell[];
}

export const isFilled = (cell: Cell): boolean => cell.text !== '' || cell.segments.length > 0;

/** A cell whose text the editor has had to place by a guess. It is marked to check until a person has done so. */
export const guessed = (cell: Cell): Cell => ({ ...cell, confidence: 0 });

export const isGuess = ({ confidence }: Partial<Cell>): boolean => confidence === 0;

/** A cell as a person has placed it: the model's doubt of its place is gone, and its box is yet to be worked out. */
export function settled(place: Slots & Partial<Cell>, content: Content): Cell {
  const { row, col, rowSpan, colSpan, page, indent } = place;
  const { text, lines, segments, textConfidence } = content;
  const cell = { row, col, rowSpan, colSpan, text, lines, segments, textConfidence, page, indent };
  return isGuess(place) ? guessed(cell) : cell;
}

/** `table` with other cells, and perhaps another size. Slots that they leave free become empty cells. */
export function rebuilt(table: Table, cells: readonly Cell[], changes: Partial<Table> = {}): Table {
  const { rows, cols, headerRows } = { ...table, ...changes };
  return { ...table, ...tile(rows, cols, headerRows, cells) };
}

/** `table` as it is exported, without what only the editor needs. */
export function plain(table: Table): Table {
  return { ...table, cells: table.cells.map((cell) => ({ ...cell, parts: undefined })) };
}

/** A cell whose text a person has typed or confirmed, and which is therefore no longer in doubt. */
export function checked(cell: MergedCell, text = cell.text): MergedCell {
  const outdated = text === cell.text ? {} : { lines: undefined, parts: undefined };
  return { ...cell, ...outdated, text, confidence: undefined, textConfidence: undefined };
}

/** Without `text`, only marks the cells as checked. */
export function setText(table: Table, range: Slots, text?: string): Table {
  return { ...table, cells: table.cells.map((cell) => (overlap(cell, range) ? checked(cell, text) : cell)) };
}

/** Puts a word into the cell at `to`, from another cell or from outside the table. */
export function moveSegment(table: Table, index: number, to: Slot, segments: readonly Segment[]): Table {
  const target = cellAt(table, to);
  if (target.page !== segments[index].page) throw new InputError('A word cannot move to another page.');
  if (target.segments.includes(index)) return table;
  // A segment that was split at a space is in two cells.
  const sources = table.cells.filter((cell) => cell.segments.includes(index));
  const taken = sources.map((cell) => takeWord(cell, index, segments));
  const pieces = taken.map(([, piece]) => piece);
  const word = pieces.some(({ text }) => text !== '') ? concatenate(pieces) : asRead([index], segments);
  const changed = [
    ...sources.map((cell, i) => settled(cell, taken[i][0])),
    settled(target, putWord(target, word, segments)),
  ];
  // Which part of a retyped text stands for the word is a guess, unless the word is all that the cell had.
  const isSure = (cell: Cell, i: number): boolean =>
    !isGuess(cell) && (isAsRead(cell, segments) || (cell.segments.length === 1 && taken[i][0].text === ''));
  const others = table.cells.filter((cell) => cell !== target && !sources.includes(cell));
  return rebuilt(table, [...others, ...(sources.every(isSure) ? changed : changed.map(guessed))]);
}
