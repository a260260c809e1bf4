import { tableFromHtml } from '@legr/metrics';
import { groupBy, InputError, slotOwners, type Table } from '@legr/table/internal';
import { Parser } from 'htmlparser2';
import { alignCells, type RowLine } from './align-cells';
import { alignRows } from './align-rows';
import { toLines } from './lines';
import { keysOf, type Placement, type Word } from './words';

/** The source of each table of a page, without those nested in another. */
function splitTables(html: string): string[] {
  const tables: string[] = [];
  let [depth, start] = [0, 0];
  const parser = new Parser({
    onopentagname(name) {
      if (name === 'table' && depth++ === 0) start = parser.startIndex;
    },
    onclosetag(name) {
      if (name === 'table' && --depth === 0) tables.push(html.slice(start, parser.endIndex + 1));
    },
  });
  parser.end(html);
  return tables;
}

export function readHtmlTables(bytes: Uint8Array): Table[] {
  let html: string;
  try {
    html = new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch (cause) {
    throw new InputError('the file is not UTF-8 text; save it as UTF-8', { cause });
  }
  const tables = splitTables(html);
  if (tables.length === 0) throw new InputError('the HTML holds no table');
  return tables.map(tableFromHtml);
}

/** Only letters and digits, as OCR drops and invents dots and dashes freely. */
const weigh = (keys: readonly string[]): number => keys.join('').replace(/[^\p{L}\p{N}]/gu, '').length;

/** Refuses a label with rows that the page does not show, or without one that it does. OCR may lose a cell or two. */
function checkRows(table: Table, placement: Placement): void {
  const found = groupBy(placement, ([, cell]) => table.cells[cell].row);
  const rows = [...groupBy(table.cells, (cell) => cell.row)].map(([row, cells]) => ({
    row,
    label: cells.flatMap(({ text }) => keysOf(text)),
    printed: (found.get(row) ?? []).map(([{ key }]) => key),
    filled: cells.filter(({ text }) => text !== '').length,
  }));
  const total = (part: 'label' | 'printed'): number => weigh(rows.flatMap((row) => row[part]));
  const mostlyLost = total('printed') < 0.6 * total('label');
  const quote = (keys: string[]): string => `"${keys.slice(0, 12).join(' ')}"`;
  for (const { row, label, printed, filled } of rows) {
    if (
      mostlyLost
        ? weigh(printed) < 0.6 * weigh(label)
        : filled > 1 && weigh(label) > 5 && printed.length === 0
    ) {
      throw new InputError(`row ${row + 1}: ${quote(label)} was not found on the page`);
    }
    if (weigh(printed) > 1.3 * weigh(label) + 3) {
      const extra = printed.filter((key) => !label.includes(key));
      throw new InputError(`row ${row + 1}: the page has text here that the label lacks: ${quote(extra)}`);
    }
  }
  if (placement.size === 0) throw new InputError('none of its text was found on the page');
}

/** Finds the words that each cell's text stands for, among those of a whole document. */
export function placeByText(table: Table, words: readonly Word[]): Placement {
  const owners = slotOwners(table);
  const lines = alignRows(table, toLines(words)).flatMap((own, row) => {
    const cells = [...new Set(owners.subarray(row * table.cols, (row + 1) * table.cols))];
    return own.map((line): RowLine => ({ ...line, cells }));
  });
  const pages = [...groupBy(lines, ({ page }) => page).values()];
  const placement = new Map(pages.flatMap((own) => [...alignCells(table, own)]));
  checkRows(table, placement);
  return placement;
}
