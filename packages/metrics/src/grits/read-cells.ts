import { InputError, type Slots } from '@legr/table';
import { placeCells } from '../grid';
import { EMPTY_ELEMENTS } from '../html/libxml-rules';
import { strictSpan, tokenize, type StartTag, type TokenHandler } from '../html/tokenize';
import { checkLimit } from '../limits';

interface XmlCell {
  rowSpan: number;
  colSpan: number;
  /** The text nodes below the cell. */
  texts: string[];
}

/** Reads markup as the GriTS reference reads XML: every `tr`, `td` and `th` counts, wherever it stands. */
class CellReader implements TokenHandler {
  readonly rows: XmlCell[][] = [];
  private readonly stack: { name: string; cell?: XmlCell }[] = [];
  private node = '';
  private elements = 0;
  private characters = 0;

  open(tag: StartTag): void {
    const { name } = tag;
    this.endText();
    checkLimit('elements', ++this.elements);
    const isCell = name === 'td' || name === 'th';
    if (isCell || name === 'tr') this.closeUnclosed(isCell ? ['td', 'th'] : ['td', 'th', 'tr']);
    if (name === 'tr' || (isCell && this.rows.length === 0)) this.rows.push([]);
    const cell = isCell ? this.addCell(tag) : undefined;
    if (!tag.selfClosing && !EMPTY_ELEMENTS.has(name)) checkLimit('depth', this.stack.push({ name, cell }));
  }

  close(name: string): void {
    this.endText();
    const depth = this.stack.findLastIndex((open) => open.name === name);
    if (depth >= 0) this.stack.length = depth;
  }

  text(text: string): void {
    this.node += text;
  }

  endText(): void {
    if (this.node === '') return;
    for (const { cell } of this.stack) {
      // Each enclosing cell gets a copy.
      if (cell) checkLimit('htmlLength', (this.characters += this.node.length));
      cell?.texts.push(this.node);
    }
    this.node = '';
  }

  /** The reference has no score for HTML that leaves out end tags; here they are implied. */
  private closeUnclosed(names: string[]): void {
    const table = this.stack.findLastIndex(({ name }) => name === 'table');
    const depth = this.stack.findIndex(({ name }, index) => index > table && names.includes(name));
    if (depth >= 0) this.stack.length = depth;
  }

  private addCell(tag: StartTag): XmlCell {
    const cell = { rowSpan: strictSpan(tag, 'rowspan'), colSpan: strictSpan(tag, 'colspan'), texts: [] };
    if (cell.rowSpan < 1 || cell.colSpan < 1) {
      throw new InputError('GriTS needs spans of 1 or more; normalize reads others as a browser does');
    }
    this.rows[this.rows.length - 1].push(cell);
    return cell;
  }
}

/** The cells of `markup` in document order, each with its text nodes joined by spaces. */
export function readCells(markup: string): (Slots & { text: string })[] {
  const reader = new CellReader();
  tokenize(markup, reader, true);
  reader.endText();
  return placeCells(reader.rows).map(({ texts, ...slots }) => ({ ...slots, text: texts.join(' ') }));
}
