import { LimitError } from '../errors';
import { cellText, type LineOptions } from '../lines';
import type { Figures } from '../numbers/columns';
import type { SheetNumber } from '../numbers/digits';
import type { Cell, Table } from '../types';
import { intern, type CellStyle, type StyleSheet } from './xlsx-styles';

/** What the sheets of one workbook share. */
export interface Workbook extends LineOptions {
  strings: Map<string, number>;
  styles: StyleSheet;
}

const EXCEL = { rows: 1_048_576, columns: 16_384, characters: 32_767 };

function columnName(col: number): string {
  return (col >= 26 ? columnName(Math.floor(col / 26) - 1) : '') + String.fromCharCode(65 + (col % 26));
}

const address = (row: number, col: number): string => `${columnName(col)}${row + 1}`;

function textXml(book: Workbook, at: string, text: string, style: CellStyle): string {
  if (text.length > EXCEL.characters) {
    throw new LimitError(`cell ${at} has ${text.length} characters, and XLSX holds ${EXCEL.characters}`);
  }
  return `<c r="${at}" s="${book.styles.indexOf(style)}" t="s"><v>${intern(book.strings, text)}</v></c>`;
}

function cellXml(book: Workbook, cell: Cell, header: boolean, number?: SheetNumber): string {
  const { row, col, indent } = cell;
  const at = address(row, col);
  if (!number) return textXml(book, at, cellText(cell, book), { header, indent, wrap: true });
  return `<c r="${at}" s="${book.styles.indexOf({ format: number.format, indent })}"><v>${number.value}</v></c>`;
}

function columnsXml({ cols, cells }: Table): string {
  const widths = new Array<number>(cols).fill(8);
  for (const { col, colSpan, text, indent = 0 } of cells) {
    const share = Math.min(60, Math.ceil((1.1 * text.length + 2 * indent + 2) / colSpan));
    for (let c = col; c < col + colSpan; c++) widths[c] = Math.max(widths[c], share);
  }
  const columns = widths.map(
    (width, c) => `<col min="${c + 1}" max="${c + 1}" width="${width}" customWidth="1"/>`,
  );
  return `<cols>${columns.join('')}</cols>`;
}

function frozenHeaderXml({ headerRows, rows }: Table): string {
  if (headerRows === 0 || headerRows === rows) return '';
  const pane = `<pane ySplit="${headerRows}" topLeftCell="A${headerRows + 1}" activePane="bottomLeft" state="frozen"/>`;
  return `<sheetViews><sheetView workbookViewId="0">${pane}</sheetView></sheetViews>`;
}

/** The content of a worksheet. The table starts at A1; its title, units, introduction and notes follow a blank row. */
export function sheetXml(table: Table, book: Workbook, numbers?: Figures['numbers']): string {
  const remarks = [table.caption, table.units, table.introduction, table.notes].flatMap((text) => text || []);
  if (table.rows + 1 + remarks.length > EXCEL.rows || table.cols > EXCEL.columns) {
    const limit = `${EXCEL.rows} rows and ${EXCEL.columns} columns`;
    throw new LimitError(`a table of ${table.rows} by ${table.cols} exceeds the ${limit} of XLSX`);
  }
  const rows = Array.from({ length: table.rows + 1 }, () => '');
  const merges: string[] = [];
  for (const cell of table.cells) {
    const { row, col, rowSpan, colSpan } = cell;
    const number = numbers?.get(cell);
    if (cell.text !== '' && number !== null) rows[row] += cellXml(book, cell, row < table.headerRows, number);
    // An empty cell is written too, or readers would drop empty last rows and columns.
    else rows[row] += `<c r="${address(row, col)}" s="${book.styles.indexOf({})}"/>`;
    const last = address(row + rowSpan - 1, col + colSpan - 1);
    if (rowSpan * colSpan > 1) merges.push(`<mergeCell ref="${address(row, col)}:${last}"/>`);
  }
  for (const text of remarks) rows.push(textXml(book, address(rows.length, 0), text, {}));
  return [
    frozenHeaderXml(table),
    columnsXml(table),
    `<sheetData>${rows.map((cells, row) => cells && `<row r="${row + 1}">${cells}</row>`).join('')}</sheetData>`,
    merges.length > 0 ? `<mergeCells count="${merges.length}">${merges.join('')}</mergeCells>` : '',
  ].join('');
}
