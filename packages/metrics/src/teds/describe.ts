import { placeCells } from '../grid';
import type { Element } from '../html/tokenize';
import { LIMITS } from '../limits';
import type { Tree } from './tree';

/** A node of the tree that TEDS compares, in the terms of the table. */
export interface TedsNode {
  tag: string;
  /** For rows and cells, from 0. */
  row?: number;
  /** The rest are for cells. */
  col?: number;
  rowSpan?: number;
  colSpan?: number;
  /** Whether the cell is a `th` or stands in a `thead`. */
  header?: boolean;
  /** With inner tags spelled out, since they count as tokens. */
  text?: string;
}

interface PendingCell {
  node: TedsNode;
  rowSpan: number;
  colSpan: number;
}

/** Describes the nodes of `tree`, in its order. */
export function describeNodes({ nodes }: Tree): TedsNode[] {
  const described: TedsNode[] = [];
  const rows: PendingCell[][] = [];
  const visit = (element: Element, inHead: boolean, inCell: boolean): void => {
    const { name } = element;
    const node: TedsNode = { tag: name };
    const isCell = name === 'td' || name === 'th';
    if (name === 'tr' && !inCell) node.row = rows.push([]) - 1;
    if (isCell) {
      const [rowSpan, colSpan] = [Number(element.rowspan ?? 1), Number(element.colspan ?? 1)];
      Object.assign(node, { rowSpan, colSpan, header: inHead || name === 'th', text: spell(element) });
      if (rows.length === 0) rows.push([]);
      if (!inCell) rows[rows.length - 1].push({ node, ...shownSpans(node) });
    }
    const firstRow = rows.length;
    for (const child of name === 'td' ? [] : element.children) {
      if (typeof child !== 'string') visit(child, inHead || name === 'thead', inCell || isCell);
    }
    if (/^t(head|body|foot)$/.test(name)) endRowSpans(rows, firstRow);
    described.push(node);
  };
  visit(nodes[nodes.length - 1].element, false, false);
  for (const { node, row, col } of placeCells(rows)) Object.assign(node, { row, col });
  return described;
}

/** TEDS compares spans as written; these are the ones to draw. */
export function shownSpans({ rowSpan, colSpan }: TedsNode): { rowSpan: number; colSpan: number } {
  const clamp = (span: number | undefined, most: number): number =>
    Math.min(most, Math.max(1, Math.floor(span || 1)));
  return { rowSpan: clamp(rowSpan, LIMITS.rowSpan), colSpan: clamp(colSpan, LIMITS.colSpan) };
}

function endRowSpans(rows: PendingCell[][], firstRow: number): void {
  for (let row = firstRow; row < rows.length; row++) {
    for (const cell of rows[row]) cell.rowSpan = Math.min(cell.rowSpan, rows.length - row);
  }
}

function spell({ children }: Element): string {
  return children
    .map((child) => {
      if (typeof child === 'string') return child;
      return child.name === 'br' ? '<br>' : `<${child.name}>${spell(child)}</${child.name}>`;
    })
    .join('');
}
