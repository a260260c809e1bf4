import type { Cell, Table } from '@legr/table';
import { html } from 'lit-html';
import type { View } from './parts';

export interface CellLook {
  classes?: Record<string, boolean | undefined>;
  /** The default is the cell's text. */
  content?: unknown;
}

/** Figures stand flush right, as they do in a spreadsheet. */
const FIGURE = /^[^\p{L}]*\d[^\p{L}]*$/u;

export function classesOf(classes: Record<string, boolean | undefined>): string {
  return Object.keys(classes)
    .filter((name) => classes[name])
    .join(' ');
}

/** The classes that every drawing of a cell has. */
export function baseClasses(table: Table, cell: Cell): Record<string, boolean> {
  return {
    head: cell.row < table.headerRows,
    figure: FIGURE.test(cell.text),
    wide: cell.colSpan > 1,
    [`indent-${Math.min(3, cell.indent ?? 0)}`]: Boolean(cell.indent),
  };
}

export function tableBody(table: Table, drawCell: (cell: Cell) => unknown): View {
  const rows = Array.from({ length: table.rows }, (): unknown[] => []);
  for (const cell of table.cells) rows[cell.row].push(drawCell(cell));
  return html`<tbody>
    ${rows.map(
      (cells) =>
        html`<tr>
          ${cells}
        </tr>`,
    )}
  </tbody>`;
}

/** A table that is only for reading. */
export function plainTable(table: Table, label: string, look: (cell: Cell) => CellLook): View {
  const drawCell = (cell: Cell): View => {
    const { classes, content = cell.text } = look(cell);
    const names = classesOf({ ...baseClasses(table, cell), ...classes });
    return html`<td class=${names} rowspan=${cell.rowSpan} colspan=${cell.colSpan} dir="auto">
      ${content}
    </td>`;
  };
  return html`<div class="scroller" tabindex="0" role="region" aria-label=${label}>
    <table class="sheet">
      ${tableBody(table, drawCell)}
    </table>
  </div>`;
}
