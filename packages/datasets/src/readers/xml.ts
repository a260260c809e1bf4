import { InputError } from '@legr/table';
import { DomUtils, parseDocument } from 'htmlparser2';
import { readUtf8 } from './records';

export type XmlElement = ReturnType<typeof DomUtils.getElementsByTagName>[number];

/** The root element of an XML file. The parser is lenient, so the end tag is checked here. */
export async function readXml(file: string, root: string): Promise<XmlElement> {
  const text = await readUtf8(file);
  const element = DomUtils.getElementsByTagName(
    root,
    parseDocument(text, { xmlMode: true }).children,
    false,
    1,
  ).at(0);
  if (!element || !text.includes(`</${root}>`)) throw new InputError(`<${root}> is missing or cut short`);
  return element;
}

export const descendants = (parent: XmlElement, name: string): XmlElement[] =>
  DomUtils.getElementsByTagName(name, parent.children);

/** The text of the first element of that name. */
export function field(parent: XmlElement, name: string): string {
  return DomUtils.textContent(DomUtils.getElementsByTagName(name, parent.children, true, 1)).trim();
}
