import { tableFromHtml } from '@legr/metrics';
import { guardFormula, toHtml, toRows, type Table } from '@legr/table/internal';

const tabbed = (text: string): string => (/["\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text);

/** A table by media type. The HTML carries the merges, and asks Excel and LibreOffice to keep `007` as text. */
export function clipboardForms(table: Table): Record<'text/html' | 'text/plain', string> {
  const safe = { ...table, cells: table.cells.map((cell) => ({ ...cell, text: guardFormula(cell.text) })) };
  const head = '<meta charset="utf-8"><style>td { mso-number-format: "\\@" }</style>';
  return {
    'text/html': head + toHtml(safe).replaceAll('<td', '<td sdnum="1033;0;@"'),
    'text/plain': toRows(safe)
      .map((row) => row.map(tabbed).join('\t'))
      .join('\n'),
  };
}

/** Cells that are copied and pasted within the page come back exactly, without the guard against formulas. */
const OWN_TYPE = 'application/x-legr-table';

export function writeCells(data: Pick<DataTransfer, 'setData'>, table: Table): void {
  for (const [type, text] of Object.entries(clipboardForms(table))) data.setData(type, text);
  data.setData(OWN_TYPE, toHtml(table));
}

/** The rows of text on the clipboard: a table's, or else lines that are cut at tabs. */
export function readCells(data: Pick<DataTransfer, 'getData'>): string[][] {
  const html = data.getData(OWN_TYPE) || data.getData('text/html');
  if (/<table/i.test(html)) return toRows(tableFromHtml(html));
  const text = data.getData('text/plain').replace(/\r?\n$/, '');
  return text.split('\n').map((line) => line.split('\t').map((cell) => cell.trim()));
}
