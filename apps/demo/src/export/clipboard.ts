import { tile, toCsv, toHtml, toRows, type Cell, type Table } from '@legr/table';

/** A spreadsheet runs a pasted formula as it does one in a CSV file, so the CSV writer says which text to guard. */
function guarded(cell: Cell): Cell {
  const csv = toCsv(tile(1, 1, 0, [{ ...cell, row: 0, col: 0, rowSpan: 1, colSpan: 1 }]));
  return /^"?'/.test(csv) && !cell.text.startsWith("'") ? { ...cell, text: `'${cell.text}` } : cell;
}

const tabbed = (text: string): string => (/["\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text);

/** A table by media type. The HTML carries the merges, and asks Excel and LibreOffice to keep `007` as text. */
export function clipboardForms(table: Table): Record<'text/html' | 'text/plain', string> {
  const safe = { ...table, cells: table.cells.map(guarded) };
  const head = '<meta charset="utf-8"><style>td { mso-number-format: "\\@" }</style>';
  return {
    'text/html': head + toHtml(safe).replaceAll('<td', '<td sdnum="1033;0;@"'),
    'text/plain': toRows(safe)
      .map((row) => row.map(tabbed).join('\t'))
      .join('\n'),
  };
}
