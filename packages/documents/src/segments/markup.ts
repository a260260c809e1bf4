import { InputError } from '@legr/table';
import { DomUtils, parseDocument } from 'htmlparser2';

export type Element = ReturnType<typeof DomUtils.findAll>[number];

/** Parses HTML or XML. The parser forgives a missing end, which here would lose words. */
export function parseMarkup(text: string, root: 'html' | 'alto'): Element[] {
  const tag = (slash: string): RegExp => new RegExp(`<${slash}(\\w+:)?${root}[\\s>]`, 'i');
  if (tag('').test(text) && !tag('/').test(text))
    throw new InputError(`The file is truncated: it lacks </${root}>.`);
  return parseDocument(text, { xmlMode: root === 'alto', recognizeSelfClosing: true }).children as Element[];
}

/** The element itself or the nearest one around it that passes `test`. */
export function ancestor(element: Element, test: (element: Element) => boolean): Element | undefined {
  let at: Element['parent'] = element;
  while (at && 'attribs' in at) {
    if (test(at)) return at;
    at = at.parent;
  }
  return undefined;
}
