import { enclose, type Box } from '../box';
import { tile } from '../grid';
import { locateCells } from '../locate-cells';
import type { Cell, Segment, Table } from '../types';

/** A segment in text 10 high and 5 a character. */
export function word(text: string, x: number, y: number): Segment {
  return { text, box: [x, y, x + 5 * text.length, y + 10] };
}

/** A table of rows of text. `<` continues the cell on its left, and `^` the one above. */
export function tableOf(rows: string[][], headerRows = 1): Table {
  const cells: Cell[] = [];
  rows.forEach((texts, row) =>
    texts.forEach((text, col) => {
      if (text === '<' || text === '^') return;
      let [rowSpan, colSpan] = [1, 1];
      while (texts[col + colSpan] === '<') colSpan++;
      while (rows[row + rowSpan]?.[col] === '^') rowSpan++;
      cells.push({ row, col, rowSpan, colSpan, text, segments: [] });
    }),
  );
  return tile(rows.length, rows[0].length, headerRows, cells);
}

/** Lays a table out in columns 100 wide and rows 20 high, a segment a cell. Leading spaces indent. */
export function layOut(table: Table, x = 50, y = 50): { table: Table; segments: Segment[]; box: Box } {
  const segments: Segment[] = [];
  const cells = table.cells.map((cell) => {
    const text = cell.text.trim();
    const left = x + 100 * cell.col + 5 * cell.text.indexOf(text);
    return { ...cell, text, segments: text ? [segments.push(word(text, left, y + 20 * cell.row)) - 1] : [] };
  });
  const box = enclose(segments.map((segment) => segment.box)) as Box;
  return { table: locateCells({ ...table, cells }, segments), segments, box };
}

export const SALES = tableOf(
  [
    ['Region', 'City', '2023', '<', '2024', '<'],
    ['^', '^', 'Q1', 'Q2', 'Q1', 'Q2'],
    ['North', 'Oslo', '1', '2', '3', '4'],
    ['^', 'Turku', '5', '', '7', '8'],
  ],
  2,
);

/** Texts that a careless writer alters, or that a reader would run. */
export const AWKWARD = [
  ...[
    '007',
    '1,234.50',
    '1.234,50',
    '(20,076)',
    '−70',
    '+3',
    '-0.5',
    '<0.05',
    '12.5¹',
    '1e5',
    'R&D',
    '&amp;',
  ],
  ...['=SUM(A1)', '@cmd', '<script>alert(1)</script>', '<img src=x onerror=alert(1)>', 'a|b', 'a\\|b', '"q"'],
  ...['*a* _b_ `c` ~~d~~', '[x](http://example.com)', '<1@example.com>', '$5 to $7', '_x0041_', '日本語 😀'],
];
