import type { Slots } from '@legr/table';
import { asTable } from '../html/table-from-html';
import { checkCell, type TableInput } from '../input';
import { paint } from '../grid';

/** A cell in SciTSR's terms: indices count from 0 and include their ends. */
export interface RangeCell {
  startRow: number;
  endRow: number;
  startCol: number;
  endCol: number;
  text: string;
}

type TextCell = Slots & { text: string };

/** A table, or just its cells, which may leave holes and overlap. HTML is read with `tableFromHtml`. */
export type AdjacencyInput = TableInput | readonly (TextCell | RangeCell)[];

/** What Python's `strip` removes. Unlike `trim`, it takes U+001C to U+001F and U+0085, and leaves U+FEFF. */
// eslint-disable-next-line no-control-regex
const NOT_SPACE = /[^\p{White_Space}\x1c-\x1f]/u;

/** One key for each pair of neighbouring cells with text. `textId` gives equal texts equal numbers. */
export function relations(
  input: AdjacencyInput,
  ignoreGaps: boolean,
  textId: (text: string) => number,
): string[] {
  const cells = cellsOf(input).filter(({ text }) => NOT_SPACE.test(text));
  const texts = cells.map(({ text }) => textId(comparable(text)));
  const { rows, cols, owners } = paint(cells);
  const related = new Set<number>();
  const keys: string[] = [];
  const walk = (direction: string, start: number, stride: number, length: number): void => {
    let [from, gap] = [-1, 0];
    for (let step = 0; step < length; step++) {
      const to = owners[start + step * stride];
      if (to < 0) {
        gap++;
        continue;
      }
      if (from >= 0 && from !== to && !related.has(from * cells.length + to)) {
        related.add(from * cells.length + to);
        keys.push(`${texts[from]} ${direction} ${texts[to]} ${ignoreGaps ? 0 : gap}`);
      }
      [from, gap] = [to, 0];
    }
  };
  for (let row = 0; row < rows; row++) walk('right', row * cols, 1, cols);
  for (let col = 0; col < cols; col++) walk('down', col, cols, rows);
  return keys;
}

function cellsOf(input: AdjacencyInput): readonly TextCell[] {
  if (!Array.isArray(input)) return asTable(input as TableInput)?.cells ?? [];
  const cells = input.map((cell) => (cell?.startRow === undefined ? cell : fromRange(cell)));
  cells.forEach(checkCell);
  return cells;
}

function fromRange({ startRow: row, endRow, startCol: col, endCol, text }: RangeCell): TextCell {
  return { row, col, rowSpan: endRow - row + 1, colSpan: endCol - col + 1, text };
}

function comparable(text: string): string {
  let end = text.length;
  while (!NOT_SPACE.test(text[end - 1])) end--;
  return text
    .slice(text.search(NOT_SPACE), end)
    .replace(/[ \t\r\n]/g, '')
    .toUpperCase();
}
