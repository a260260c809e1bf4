import { checkLimit } from '../limits';
import { EMPTY_ELEMENTS, HEAD_ELEMENTS, isClosedBy, rank } from './libxml-rules';
import { tokenize, type Element, type Tag, type TokenHandler } from './tokenize';

const isFrame = (name: string): boolean => name === 'html' || name === 'head' || name === 'body';

/** Nests tags as libxml2 does, and keeps only the first table directly under `body`. */
class ReferenceParser implements TokenHandler {
  table?: Element;
  hasHead = false;
  private hasBody = false;
  private readonly stack: Element[] = [];
  private elements = 0;
  /** Misplaced `html`, `head` and `body` tags that were dropped, and whose end tags will be too. */
  private dropped = 0;

  open({ name, colspan, rowspan }: Tag, selfClosing: boolean): void {
    this.prepareFor(name);
    if (this.isMisplaced(name)) this.dropped++;
    else this.push(name, colspan, rowspan);
    if (selfClosing || EMPTY_ELEMENTS.has(name)) this.stack.pop();
  }

  close(name: string): void {
    if (this.dropped > 0 && isFrame(name)) {
      this.dropped--;
      return;
    }
    for (let depth = this.stack.length - 1; depth >= 0; depth--) {
      const open = this.stack[depth].name;
      if (open === name) this.stack.length = depth;
      if (open === name || rank(open) > rank(name)) return;
    }
  }

  text(text: string): void {
    if (this.inTable()) this.stack[this.stack.length - 1].children.push(text);
    // Text starts the body, as a paragraph would.
    else if (!this.hasBody && this.stack.every(({ name }) => isFrame(name)) && /[^ \t\n\f]/.test(text)) {
      this.prepareFor('p');
    }
  }

  /** Ends the elements that `name` ends, and starts those that it implies. */
  private prepareFor(name: string): void {
    const { stack } = this;
    while (stack.length > 0 && isClosedBy(stack[stack.length - 1].name, name)) stack.pop();
    if (name === 'html') return;
    if (stack.length === 0) this.push('html');
    if (this.hasBody || isFrame(name)) return;
    if (stack.length === 1 && HEAD_ELEMENTS.has(name)) {
      if (!this.hasHead) this.push('head');
    } else if (stack[1]?.name !== 'head') this.push('body');
  }

  private isMisplaced(name: string): boolean {
    if (name === 'html') return this.stack.length > 0;
    if (name === 'head') return this.stack.length !== 1;
    return name === 'body' && this.stack.some((open) => open.name === 'body');
  }

  private inTable(): boolean {
    return this.table !== undefined && this.stack[2] === this.table;
  }

  private push(name: string, colspan?: string, rowspan?: string): void {
    const { stack } = this;
    const element: Element = { name, colspan, rowspan, children: [] };
    if (this.inTable()) {
      checkLimit('elements', ++this.elements);
      stack[stack.length - 1].children.push(element);
    } else if (name === 'table' && stack.length === 2 && stack[1].name === 'body') this.table ??= element;
    else if (name === 'head') this.hasHead = true;
    else if (name === 'body') this.hasBody = true;
    checkLimit('depth', stack.push(element));
  }
}

/** The table that the TEDS reference would score, with a bare `<table>` read as if in `<html><body>`. */
export function parseAsReference(html: string): Element | undefined {
  const parser = new ReferenceParser();
  tokenize(html, parser);
  return parser.hasHead || /^\s*<(html|!doctype|table)/i.test(html) ? parser.table : undefined;
}
