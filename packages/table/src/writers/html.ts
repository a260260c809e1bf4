import { cellText, type LineOptions } from '../lines';
import type { Cell, Table } from '../types';
import { escapeMarkup } from './markup';

const STYLE = `body { font: 15px/1.4 system-ui, sans-serif; margin: 2em }
table { border-collapse: collapse; margin: 0.5em 0 1.5em }
td { border: 1px solid #8886; padding: 0.25em 0.5em; white-space: pre-line; unicode-bidi: plaintext }
thead { background: #8882; font-weight: 600 }
.caption { font-weight: 600 }
.units { font-style: italic }
.notes { font-size: 0.85em; margin: -1em 0 2em }`;

function cellHtml(cell: Cell, options: LineOptions): string {
  const { rowSpan, colSpan, indent } = cell;
  const text = escapeMarkup(cellText(cell, options));
  const attributes = [
    colSpan > 1 ? ` colspan="${colSpan}"` : '',
    rowSpan > 1 ? ` rowspan="${rowSpan}"` : '',
    indent ? ` style="padding-left: ${indent + 0.5}em"` : '',
  ];
  return `<td${attributes.join('')}>${options.lineBreaks ? text.replaceAll('\n', '<br>') : text}</td>`;
}

/** One `<table>` element. Header cells are `td`s in `thead`, since TEDS ignores the text and spans of `th`. */
export function toHtml(table: Table, options: LineOptions = {}): string {
  const rows = Array.from({ length: table.rows }, () => '');
  for (const cell of table.cells) rows[cell.row] += cellHtml(cell, options);
  const group = (tag: string, members: string[]): string =>
    members.length === 0 ? '' : `<${tag}>\n${members.map((row) => `<tr>${row}</tr>\n`).join('')}</${tag}>\n`;
  const [head, body] = [rows.slice(0, table.headerRows), rows.slice(table.headerRows)];
  return `<table>\n${group('thead', head)}${group('tbody', body)}</table>`;
}

/** The tables with the texts that belong to them, which stand outside `<table>` so that they do not count in TEDS. */
export function toHtmlSection(tables: readonly Table[], heading?: string, options?: LineOptions): string {
  const paragraph = (name: string, text?: string): string =>
    text ? `<p class="${name}">${escapeMarkup(text)}</p>\n` : '';
  const parts = tables.map((table) => {
    const opening = (['introduction', 'caption', 'units'] as const).map((name) =>
      paragraph(name, table[name]),
    );
    return `${opening.join('')}${toHtml(table, options)}\n${paragraph('notes', table.notes)}`;
  });
  return (
    (heading ? `<h2>${escapeMarkup(heading)}</h2>\n` : '') + (parts.join('') || '<p>No table found.</p>\n')
  );
}

/** What goes before and after the sections of a UTF-8 page, for writing one piece by piece. */
export function htmlFrame(title = 'Tables'): [start: string, end: string] {
  const head = `<meta charset="utf-8">\n<title>${escapeMarkup(title)}</title>\n<style>\n${STYLE}\n</style>`;
  return [`<!DOCTYPE html>\n<html>\n<head>\n${head}\n</head>\n<body>\n`, '</body>\n</html>\n'];
}

/** A whole page that shows the tables. */
export function toHtmlDocument(tables: readonly Table[], title?: string, options?: LineOptions): string {
  const [start, end] = htmlFrame(title);
  return start + toHtmlSection(tables, undefined, options) + end;
}
