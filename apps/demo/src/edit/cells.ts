import { InputError, readText, tile, type Cell, type Segment, type Slots, type Table } from '@legr/table';
import { after, cellAt, overlap, type Slot } from './slots';

type Content = Pick<Cell, 'text' | 'segments'>;

/** A cell as a person has set it: it has no doubt left, and its box is yet to be worked out. */
export function settled(place: Slots & Partial<Cell>, content: Content): Cell {
  const { row, col, rowSpan, colSpan, page, indent } = place;
  return { row, col, rowSpan, colSpan, text: content.text, segments: content.segments, page, indent };
}

/** `table` with other cells, and perhaps another size. Slots that they leave free become empty cells. */
export function rebuilt(table: Table, cells: readonly Cell[], changes: Partial<Table> = {}): Table {
  const { rows, cols, headerRows } = { ...table, ...changes };
  return { ...table, ...tile(rows, cols, headerRows, cells) };
}

const isAsRead = (content: Content, segments: readonly Segment[]): boolean =>
  content.text === readText(segments, content.segments).text;

/** Reads the words anew in their order on the page, unless that would undo a correction of the text. */
function combine(parts: readonly Content[], segments: readonly Segment[]): Content {
  const read = readText(segments, [...new Set(parts.flatMap((part) => part.segments))]);
  if (parts.every((part) => isAsRead(part, segments))) return read;
  const ordered = parts.every((part) => part.segments.length > 0 || part.text === '')
    ? parts.toSorted((a, b) => read.segments.indexOf(a.segments[0]) - read.segments.indexOf(b.segments[0]))
    : parts;
  return { ...read, text: ordered.flatMap(({ text }) => text || []).join(' ') };
}

/** Deals a cell's words out to `count` parts. Corrected text follows its words, and none of it is lost. */
export function divide(
  cell: Content,
  count: number,
  partOf: (segment: number) => number,
  segments: readonly Segment[],
): Content[] {
  const groups = Array.from({ length: count }, (): number[] => []);
  for (const index of cell.segments) groups[partOf(index)].push(index);
  if (isAsRead(cell, segments)) return groups.map((group) => readText(segments, group));
  const words = cell.text.split(/\s+/).filter(Boolean);
  const texts = groups.map((): string[] => []);
  // Words match the segments one to one if they are as many. Otherwise a new word stays with the one before it.
  let at = -1;
  for (const word of words) {
    const same = cell.segments.findIndex((index, i) => i > at && segments[index].text === word);
    at = words.length === cell.segments.length ? at + 1 : Math.max(at, same);
    texts[cell.segments.length === 0 ? 0 : partOf(cell.segments[Math.max(0, at)])].push(word);
  }
  return groups.map((group, part) => ({ text: texts[part].join(' '), segments: group }));
}

export function setText(table: Table, range: Slots, text: string): Table {
  const cells = table.cells.map((cell) =>
    overlap(cell, range) ? { ...settled(cell, { ...cell, text }), box: cell.box } : cell,
  );
  return { ...table, cells };
}

/** `range` must cut through no cell. */
export function mergeCells(table: Table, range: Slots, segments: readonly Segment[]): Table {
  const parts = table.cells.filter((cell) => overlap(cell, range));
  if (range.row < table.headerRows && after(range, 'row') > table.headerRows) {
    throw new InputError('A cell cannot reach from the header into the body. Set the header first.');
  }
  if (parts.some(({ page }) => page !== parts[0].page)) throw new InputError('A cell cannot span two pages.');
  const merged = settled({ ...parts[0], ...range }, combine(parts, segments));
  return rebuilt(table, [...table.cells.filter((cell) => !overlap(cell, range)), merged]);
}

/** Puts a word into the cell at `to`, from another cell or from outside the table. */
export function moveSegment(table: Table, index: number, to: Slot, segments: readonly Segment[]): Table {
  const target = cellAt(table, to);
  if (target.page !== segments[index].page) throw new InputError('A word cannot move to another page.');
  if (target.segments.includes(index)) return table;
  const moved: Content[] = [];
  const others = table.cells.flatMap((cell) => {
    if (!cell.segments.includes(index)) return cell === target ? [] : [cell];
    const [rest, word] = divide(cell, 2, (segment) => Number(segment === index), segments);
    moved.push(word);
    return [settled(cell, rest)];
  });
  if (moved.length === 0) moved.push(readText(segments, [index]));
  return rebuilt(table, [...others, settled(target, combine([target, ...moved], segments))]);
}
