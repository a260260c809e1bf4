import { isFigure } from '../figure';
import { tile } from '../grid';
import { cellGrid } from '../rows';
import type { Cell, Table } from '../types';
import { CURRENCY } from './amount';

const OPENS = new RegExp(String.raw`^(?:${CURRENCY} ?\(?|\()$`, 'u');
const CLOSES = new RegExp(String.raw`^(?:[)% ]+|${CURRENCY}|CR|DR)$`, 'u');

const takesSign = (cell?: Cell): boolean =>
  cell?.rowSpan === 1 && !cell.lines && (isFigure(cell.text) || /^\p{Dash}+$/u.test(cell.text));

/**
 * The table with each narrow column of `$`, `%` or `)` joined to the figures beside it. A column under a header of its
 * own, such as `Unit`, stays.
 */
export function joinSigns(table: Table): Table {
  const grid = cellGrid(table);
  const filled = Array.from({ length: table.cols }, (): Cell[] => []);
  for (const cell of table.cells) if (cell.colSpan === 1 && cell.text !== '') filled[cell.col].push(cell);
  const texts = new Map<Cell, string>();
  const kept = filled.map((signs, col) => {
    const fits = (pattern: RegExp, step: number): boolean =>
      signs.every(
        ({ row, text }) => row >= table.headerRows && pattern.test(text) && takesSign(grid[row][col + step]),
      );
    const step = fits(OPENS, 1) ? 1 : fits(CLOSES, -1) ? -1 : 0;
    if (signs.length === 0 || step === 0) return true;
    for (const { row, text } of signs) {
      const figure = grid[row][col + step];
      const own = texts.get(figure) ?? figure.text;
      texts.set(figure, step > 0 ? text + own : own + (/^\p{L}/u.test(text) ? ' ' : '') + text);
    }
    return false;
  });
  if (texts.size === 0) return table;
  const starts = [0];
  kept.forEach((stays, col) => starts.push(starts[col] + Number(stays)));
  const cells = table.cells.flatMap((cell) => {
    const [col, end] = [starts[cell.col], starts[cell.col + cell.colSpan]];
    return end > col ? { ...cell, col, colSpan: end - col, text: texts.get(cell) ?? cell.text } : [];
  });
  return { ...table, ...tile(table.rows, starts[table.cols], table.headerRows, cells) };
}
