import { tableFromHtml } from '@legr/metrics';
import { guardFormula, tile, toHtml, toRows, type Table } from '@legr/table/internal';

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
const OWN_TYPE = 'application/x-legr-cells';

export interface Clip {
  block: Table;
  /** The id of the document from which the cells were cut, and whose words they name. */
  cutFrom?: string;
}

export function writeCells(data: Pick<DataTransfer, 'setData'>, clip: Clip): void {
  for (const [type, text] of Object.entries(clipboardForms(clip.block))) data.setData(type, text);
  data.setData(OWN_TYPE, JSON.stringify(clip));
}

/** The cells on the clipboard: the page's own, a table's, or else lines that are cut at tabs. */
export function readCells(data: Pick<DataTransfer, 'getData'>): Clip | undefined {
  const [own, html, plain] = [OWN_TYPE, 'text/html', 'text/plain'].map((type) => data.getData(type));
  if (own) return JSON.parse(own) as Clip;
  if (/<table/i.test(html)) return { block: tableFromHtml(html) };
  if (!plain) return undefined;
  const lines = plain.replace(/\r?\n$/, '').split('\n');
  const cells = lines.flatMap((line, row) =>
    line
      .split('\t')
      .map((text, col) => ({ row, col, rowSpan: 1, colSpan: 1, text: text.trim(), segments: [] })),
  );
  const cols = cells.reduce((most, { col }) => Math.max(most, col + 1), 1);
  return { block: tile(lines.length, cols, 0, cells) };
}
