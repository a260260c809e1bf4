import { InputError, type Slots } from '@legr/table';
import { placeCells } from '../grid';
import { parseLeniently } from '../html/lenient-parser';
import { strictSpan, type Element } from '../html/tokenize';
import { checkLimit } from '../limits';

/** The cells as the GriTS reference reads XML: every `tr`, `td` and `th` counts, and text nodes are joined by spaces. */
export function readCells(markup: string): (Slots & { text: string })[] {
  const rows: { rowSpan: number; colSpan: number; text: string }[][] = [];
  let characters = 0;
  const textsOf = (node: Element | string): string[] => {
    if (typeof node === 'string') return [node];
    const isCell = node.name === 'td' || node.name === 'th';
    if (node.name === 'tr' || (isCell && rows.length === 0)) rows.push([]);
    if (!isCell) return node.children.flatMap(textsOf);
    const cell = { rowSpan: strictSpan(node, 'rowspan'), colSpan: strictSpan(node, 'colspan'), text: '' };
    if (cell.rowSpan < 1 || cell.colSpan < 1)
      throw new InputError('GriTS needs spans of 1 or more; normalize reads others as a browser does');
    rows[rows.length - 1].push(cell);
    const texts = node.children.flatMap(textsOf);
    cell.text = texts.join(' ');
    // Each enclosing cell gets a copy.
    checkLimit('htmlLength', (characters += cell.text.length));
    return texts;
  };
  textsOf(parseLeniently(markup, true));
  return placeCells(rows);
}
