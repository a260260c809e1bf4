import { InputError, tile, type Cell, type Table } from '@legr/table';
import { checkShape, type TableInput } from '../input';
import { checkLimit } from '../limits';
import { readRows, type Section, type SourceCell } from './read-rows';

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
  return typeof input === 'string' ? findTable(input) : input;
}

/** One spelling for each table: the grid that a browser shows, with plain text in composed Unicode. */
export function normalized(input: TableInput): Table | undefined {
  const table = asTable(input);
  if (!table) return undefined;
  checkShape(table);
  return { ...table, cells: table.cells.map((cell) => ({ ...cell, text: collapse(cell.text).normalize() })) };
}

function findTable(html: string): Table | undefined {
  const { sections, caption } = readRows(html);
  const head = sections.find(({ name }) => name === 'thead');
  const foot = sections.find(({ name }) => name === 'tfoot');
  const place = (section: Section): number => Number(section === foot) - Number(section === head);
  const shown = sections.toSorted((a, b) => place(a) - place(b));
  const { rows, cols, cells } = layOut(shown);
  if (cells.length === 0) return undefined;
  const headerRows =
    head?.rows.length || headerEdge(countThRows(shown.flatMap((section) => section.rows)), rows, cells);
  const table = tile(rows, cols, headerRows, cells);
  return collapse(caption) ? { ...table, caption: collapse(caption) } : table;
}

function layOut(sections: Section[]): { rows: number; cols: number; cells: Cell[] } {
  const rows = sections.reduce((sum, section) => sum + section.rows.length, 0);
  const cells: Cell[] = [];
  /** For each column, the first row that no cell covers yet. */
  const freeFrom: number[] = [];
  let row = 0;
  for (const section of sections) {
    const end = row + section.rows.length;
    for (const sources of section.rows) {
      let col = 0;
      for (const { tag, text } of sources) {
        const [wide, tall] = [lenientSpan(tag.colspan) || 1, lenientSpan(tag.rowspan)];
        checkLimit('colSpan', wide);
        checkLimit('rowSpan', tall);
        while (freeFrom[col] > row) col++;
        // A row span of 0 means the rest of the section. A column span stops at a cell from above.
        const rowSpan = Math.min(tall || Infinity, end - row);
        let colSpan = 0;
        while (colSpan < wide && !(freeFrom[col + colSpan] > row)) freeFrom[col + colSpan++] = row + rowSpan;
        checkLimit('slots', rows * freeFrom.length);
        cells.push({ row, col, rowSpan, colSpan, text: collapse(text), segments: [] });
      }
      row++;
    }
  }
  return { rows, cols: freeFrom.length, cells };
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
function countThRows(rows: SourceCell[][]): number {
  const isHeader = (row: SourceCell[]): boolean => {
    const first = row.findIndex(({ tag, text }) => tag.name === 'th' || text.trim() !== '');
    return first >= 0 && row.slice(first).every(({ tag }) => tag.name === 'th');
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
