import { checkLimit } from '../limits';
import { EMPTY_ELEMENTS } from './libxml-rules';
import { tokenize, type Element, type Tag } from './tokenize';

/** The parts of a table, outermost first. The first name of each is the one that a browser implies. */
const PARTS = [['table'], ['tbody', 'thead', 'tfoot', 'caption'], ['tr'], ['td', 'th']];
const CELL = PARTS.length - 1;
const BREAKS = /^(br|hr|p|div|li|ul|ol|d[ltd]|h[1-6]|pre|blockquote)$/;

const levelOf = ({ name }: Tag): number => PARTS.findIndex((names) => names.includes(name));

/**
 * A document's elements, where a part of a table ends those like it that were left open. With `xml`, all elements are
 * kept as they are written. Otherwise only tables' parts and their text are, and missing ones are implied as in a browser.
 */
export function parseLeniently(source: string, xml = false): Element {
  const stack: Element[] = [{ name: '', children: [] }];
  const top = (): Element => stack[stack.length - 1];
  const innermostTable = (): number => stack.findLastIndex(({ name }) => name === 'table');
  let [elements, unseen] = [0, false];

  function push(tag: Tag): void {
    const element = { ...tag, children: [] };
    top().children.push(element);
    if (!xml && stack.length === 1) elements = 0;
    checkLimit('elements', ++elements);
    checkLimit('depth', stack.push(element) - 1);
  }

  function text(piece: string): void {
    const { children } = top();
    if (!unseen) children.push(typeof children.at(-1) === 'string' ? children.pop() + piece : piece);
  }

  function openPart(tag: Tag, level: number): void {
    const isInner = level === 0 && (xml || levelOf(top()) === CELL);
    const table = innermostTable();
    const ended = stack.findIndex(
      (open, depth) => depth >= table && (levelOf(open) >= level || open.name === 'caption'),
    );
    if (ended >= 0 && !isInner) stack.length = ended;
    while (!xml && levelOf(top()) < level - 1) push({ name: PARTS[levelOf(top()) + 1][0] });
    push(tag);
  }

  function open(tag: Tag, selfClosing: boolean): void {
    unseen = !xml && !selfClosing && /^(script|style)$/.test(tag.name);
    if (levelOf(tag) >= 0) openPart(tag, levelOf(tag));
    else if (xml) push(tag);
    else if (BREAKS.test(tag.name)) text(' ');
    if (xml && (selfClosing || EMPTY_ELEMENTS.has(tag.name))) stack.pop();
  }

  function close(name: string): void {
    unseen = false;
    const depth = stack.findLastIndex((open) => open.name === name);
    if (depth >= Math.max(1, innermostTable())) stack.length = depth;
    else if (!xml && BREAKS.test(name)) text(' ');
  }

  tokenize(source, { open, close, text }, xml);
  return stack[0];
}
