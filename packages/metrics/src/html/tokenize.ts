import { InputError } from '@legr/table';
import { decodeHTMLStrict } from 'entities/decode';
import { Tokenizer } from 'htmlparser2';
import { checkLimit } from '../limits';

/** A start tag, with the only attributes that any metric reads. */
export interface Tag {
  name: string;
  colspan?: string;
  rowspan?: string;
}

export interface Element extends Tag {
  children: (Element | string)[];
}

export interface TokenHandler {
  /** `selfClosing` says that it is written as `<x/>`. */
  open(tag: Tag, selfClosing: boolean): void;
  close(name: string): void;
  /** One run of text may come in several pieces. */
  text(text: string): void;
}

const decode = (text: string): string => (text.includes('&') ? decodeHTMLStrict(text) : text);
const ignore = (): void => {};

/**
 * Reports the tags and text of `source`, and builds no tree: each metric's reference has its own rules for that.
 * With `xml`, names keep their case and CDATA sections are text.
 */
export function tokenize(source: string, handler: TokenHandler, xml = false): void {
  checkLimit('htmlLength', source.length);
  const html = source.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n');
  const nameAt = (start: number, end: number): string =>
    xml ? html.slice(start, end) : html.slice(start, end).toLowerCase();
  let tag: Tag;
  let [attribute, value] = ['', ''];
  const tokenizer = new Tokenizer(
    { decodeEntities: false },
    {
      onopentagname(start, end) {
        tag = { name: nameAt(start, end), colspan: undefined, rowspan: undefined };
      },
      onattribname(start, end) {
        [attribute, value] = [nameAt(start, end), ''];
      },
      onattribdata(start, end) {
        value += html.slice(start, end);
      },
      onattribend() {
        if (attribute === 'colspan' || attribute === 'rowspan') tag[attribute] ??= decode(value);
      },
      onopentagend: () => handler.open(tag, false),
      onselfclosingtag: () => handler.open(tag, true),
      onclosetag: (start, end) => handler.close(nameAt(start, end)),
      ontext(start, end) {
        // Where the input stops inside a tag, the tokenizer reports the rest from -1.
        if (start >= 0) handler.text(decode(html.slice(start, end)));
      },
      oncdata(start, end, closing) {
        if (xml) handler.text(html.slice(start, end - closing));
      },
      onattribentity: ignore,
      oncomment: ignore,
      ondeclaration: ignore,
      onend: ignore,
      onprocessinginstruction: ignore,
      ontextentity: ignore,
    },
  );
  tokenizer.write(html);
  tokenizer.end();
}

/** Reads a span as the reference programs do, which have no score for anything but an integer. */
export function strictSpan(tag: Tag, name: 'colspan' | 'rowspan'): number {
  const value = tag[name];
  if (value === undefined) return 1;
  if (!/^[+-]?\d+$/.test(value.trim())) {
    throw new InputError(
      `${name}=${JSON.stringify(value.slice(0, 20))} is not a whole number; normalize reads it as a browser does`,
    );
  }
  return Number(value);
}
