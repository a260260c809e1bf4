import { headerPaths, toRows, type FillOptions } from '../rows';
import type { Table } from '../types';

/** Escapes what could act as markup, and leaves `<0.05`, `R&D` and a lone `$` as readable as they are. */
export function escapeMarkdown(text: string): string {
  const maths = text.indexOf('$') !== text.lastIndexOf('$');
  return text
    .replace(/[\\`*_[\]|~]/g, '\\$&')
    .replace(/\$/g, () => (maths ? '\\$' : '$'))
    .replace(/&(?=#?\w+;)/g, '&amp;')
    .replace(/<(?!=?\s|=?[\d.,]+(?:[\s%)]|$))/g, '&lt;')
    .replace(/\r\n?|\n/g, '<br>');
}

/** Also escapes what would start a heading, a quotation or a list. */
function paragraph(text: string): string {
  return escapeMarkdown(text.trim())
    .replace(/^[#>+-]/, '\\$&')
    .replace(/^(\d+)([.)])/, '$1\\$2');
}

/** A GitHub-flavoured table between its caption and notes. Several header rows become one: `2024 / Q1`. */
export function toMarkdown(table: Table, options: FillOptions = {}): string {
  const rows = toRows(table, options).map((row) => row.map(escapeMarkdown));
  for (const { row, col, indent } of table.cells) {
    if (indent) rows[row][col] = '&emsp;'.repeat(indent) + rows[row][col];
  }
  const header = headerPaths(table).map((path) => escapeMarkdown(path.join(' / ')));
  const lines = [header, header.map(() => '---'), ...rows.slice(table.headerRows)];
  const grid = lines.map((line) => `| ${line.join(' | ')} |`).join('\n');
  const blocks = [paragraph(table.caption ?? ''), grid, paragraph(table.notes ?? '')];
  return `${blocks.filter(Boolean).join('\n\n')}\n`;
}
