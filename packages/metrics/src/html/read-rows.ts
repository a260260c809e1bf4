import { checkLimit } from '../limits';
import { tokenize, type StartTag, type TokenHandler } from './tokenize';

export interface SourceCell {
  tag: StartTag;
  text: string;
}

export interface Section {
  name: string;
  rows: SourceCell[][];
}

const SECTIONS = new Set(['thead', 'tbody', 'tfoot']);
const UNSEEN = new Set(['script', 'style']);
const BREAKS = /^(br|hr|p|div|li|ul|ol|d[ltd]|h[1-6]|pre|blockquote|table|caption|t[rdh])$/;

const isCell = (name: string): boolean => name === 'td' || name === 'th';

/** Collects the first table's rows as a browser would: missing tags are implied, and inline tags end with their cell. */
class RowReader implements TokenHandler {
  readonly sections: Section[] = [];
  readonly caption = { text: '' };
  private section?: Section;
  private row?: SourceCell[];
  /** The cell or caption that takes text now. */
  private target?: { text: string };
  /** Open tables. The text of an inner one goes to the cell that holds it. */
  private depth = 0;
  private done = false;
  private unseen = false;
  private elements = 0;

  open(tag: StartTag): void {
    const { name } = tag;
    if (this.done) return;
    this.unseen = UNSEEN.has(name) && !tag.selfClosing;
    if (name === 'table') this.openTable();
    else if (this.depth > 1) this.breakAt(name);
    else if (SECTIONS.has(name)) this.openSection(name);
    else if (name === 'tr') this.openRow();
    else if (isCell(name)) this.openCell(tag);
    else if (name === 'caption') this.target = this.caption;
    else this.breakAt(name);
  }

  close(name: string): void {
    if (this.done) return;
    this.unseen = false;
    if (this.depth > 1) {
      this.breakAt(name);
      if (name === 'table') this.depth--;
    } else if (name === 'table') this.done = this.depth === 1;
    else if (name === this.section?.name) this.section = this.row = this.target = undefined;
    else if (name === 'tr') this.row = this.target = undefined;
    else if (isCell(name) || name === 'caption') this.target = undefined;
    else this.breakAt(name);
  }

  text(text: string): void {
    if (this.target && !this.unseen && !this.done) this.target.text += text;
  }

  private breakAt(name: string): void {
    if (BREAKS.test(name)) this.text(' ');
  }

  private openTable(): void {
    // Outside a cell, a second table ends the first.
    if (!this.target && this.sections.length > 0) this.done = true;
    else this.depth = this.target ? this.depth + 1 : 1;
    checkLimit('depth', this.depth);
    this.text(' ');
  }

  private openSection(name: string): Section {
    checkLimit('elements', ++this.elements);
    this.depth = 1;
    this.row = this.target = undefined;
    this.section = { name, rows: [] };
    this.sections.push(this.section);
    return this.section;
  }

  private openRow(): SourceCell[] {
    checkLimit('elements', ++this.elements);
    const { rows } = this.section ?? this.openSection('tbody');
    this.target = undefined;
    this.row = [];
    rows.push(this.row);
    return this.row;
  }

  private openCell(tag: StartTag): void {
    checkLimit('elements', ++this.elements);
    const cell = { tag, text: '' };
    (this.row ?? this.openRow()).push(cell);
    this.target = cell;
  }
}

/** The sections and caption of the first table in `html`, in source order. */
export function readRows(html: string): { sections: Section[]; caption: string } {
  const reader = new RowReader();
  tokenize(html, reader);
  return { sections: reader.sections, caption: reader.caption.text };
}
