import { InputError, tile, type Cell, type Table } from '@legr/table';
import { placeCells } from '../grid';
import { checkShape, type TableInput } from '../input';
import { checkLimit } from '../limits';
import { parseLeniently } from './lenient-parser';
import type { Element } from './tokenize';

/**
 * Reads the first table in `html` into the grid that a browser shows. Row spans end at their section, short rows
 * are filled, and cells hold plain text. The header is the `thead`, or else the leading rows of `th` cells.
 */
export function tableFromHtml(html: string): Table {
  const table = findTable(html);
  if (!table) throw new InputError('the HTML holds no table with a cell');
  return table;
}

/** Reads HTML as `tableFromHtml` does, but gives `undefined` where there is no table. */
export function asTable(input: TableInput): Table | undefined {
  if (typeof input === 'string') return findTable(input);
  if (input) checkShape(input);
  return input;
}

/** One spelling for each table: the grid that a browser shows, with plain text in composed Unicode. */
export function normalized(input: TableInput): Table | undefined {
  const table = asTable(input);
  return (
    table && {
      ...table,
      cells: table.cells.map((cell) => ({ ...cell, text: collapse(cell.text).normalize() })),
    }
  );
}

const partsOf = ({ children }: Element): Element[] => children.filter((child) => typeof child !== 'string');

/** The text of an inner table goes to the cell that holds it. */
const textOf = ({ children }: Element): string =>
  children.map((child) => (typeof child === 'string' ? child : ` ${textOf(child)} `)).join('');

function findTable(html: string): Table | undefined {
  const parts =
    partsOf(parseLeniently(html))
      .map(partsOf)
      .find(({ length }) => length > 0) ?? [];
  const [head, foot, title] = ['thead', 'tfoot', 'caption'].map((kind) =>
    parts.find(({ name }) => name === kind),
  );
  const place = (section: Element): number => Number(section === foot) - Number(section === head);
  const sections = parts
    .filter(({ name }) => name !== 'caption')
    .sort((a, b) => place(a) - place(b))
    .map(partsOf);
  const rows = sections.flatMap((section) => section.map((row, i) => cellsOf(row, section.length - i)));
  const cells = placeCells(rows, { stop: true });
  if (cells.length === 0) return undefined;
  const cols = cells.reduce((most, { col, colSpan }) => Math.max(most, col + colSpan), 0);
  const headerRows =
    (head && partsOf(head).length) || headerEdge(countThRows(sections.flat()), rows.length, cells);
  const table = tile(rows.length, cols, headerRows, cells);
  const caption = title && collapse(textOf(title));
  return caption ? { ...table, caption } : table;
}

/** A row span ends with its section, which has `rowsLeft`. One of 0 means all of those. */
function cellsOf(row: Element, rowsLeft: number): Cell[] {
  return partsOf(row).map((cell) => {
    const [colSpan, tall] = [lenientSpan(cell.colspan) || 1, lenientSpan(cell.rowspan)];
    checkLimit('rowSpan', tall);
    const rowSpan = Math.min(tall || Infinity, rowsLeft);
    return { row: 0, col: 0, rowSpan, colSpan, text: collapse(textOf(cell)), segments: [] };
  });
}

function lenientSpan(value = ''): number {
  const span = Number.parseInt(value, 10);
  // A browser would read 1e9 as 1, but whoever wrote it meant a billion.
  return span >= 0 ? Math.max(span, Math.floor(Number(value)) || 0) : 1;
}

function collapse(text: string): string {
  return text.replace(/[ \t\n\f]+/g, ' ').trim();
}

/** Counts the leading rows of `th` cells. Each may start with blank `td` cells, as a header's corner often does. */
function countThRows(rows: Element[]): number {
  const isHeader = (row: Element): boolean => {
    const cells = partsOf(row);
    const first = cells.findIndex((cell) => cell.name === 'th' || textOf(cell).trim() !== '');
    return first >= 0 && cells.slice(first).every(({ name }) => name === 'th');
  };
  const count = rows.findIndex((row) => !isHeader(row));
  return count < 0 ? rows.length : count;
}

/** Moves the header's edge off any cell that crosses it: down if that leaves a body, else up. */
function headerEdge(wanted: number, rows: number, cells: Cell[]): number {
  const crossed = new Uint8Array(rows + 1);
  for (const { row, rowSpan } of cells) crossed.fill(1, row + 1, row + rowSpan);
  const below = crossed.indexOf(0, wanted);
  return below < rows ? below : crossed.lastIndexOf(0, wanted);
}
