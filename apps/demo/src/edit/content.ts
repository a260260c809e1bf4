import { joinLines, readingLines, readText, type Cell, type Segment } from '@legr/table/internal';
import { textOf, traceWords, type TracedWord } from './align';

/** What a cell holds: words of the page, and a text that a person may have corrected. */
export type Content = Pick<Cell, 'text' | 'lines' | 'segments' | 'textConfidence'>;

function lowest(values: readonly (number | undefined)[]): number | undefined {
  const known = values.filter((value) => value !== undefined);
  return known.length > 0 ? known.reduce((a, b) => Math.min(a, b)) : undefined;
}

/** The words at `indices` as they were read from the page. */
export function asRead(indices: readonly number[], segments: readonly Segment[]): Content {
  const textConfidence = lowest(indices.map((index) => segments[index].confidence));
  return { ...readText(segments, indices), textConfidence };
}

export const isAsRead = (content: Content, segments: readonly Segment[]): boolean =>
  content.text === readText(segments, content.segments).text;

function trace(content: Content, segments: readonly Segment[]): TracedWord[] {
  const printed = content.segments.map((index) => segments[index].text);
  return traceWords(content.text, printed);
}

/** One part after the other. */
export function concatenate(parts: readonly Content[]): Content {
  return {
    text: joinLines(parts.map(({ text }) => text)).text,
    segments: [...new Set(parts.flatMap((part) => part.segments))],
    textConfidence: lowest(parts.map((part) => part.textConfidence)),
  };
}

/** The content of cells that are merged. Each keeps its lines together, and `$` and `12` may become `$12`. */
export function combine(parts: readonly Content[], segments: readonly Segment[]): Content {
  const whole = concatenate(parts);
  if (!parts.every((part) => isAsRead(part, segments))) return whole;
  const read = readText(segments, whole.segments);
  const inOrder = read.segments.every((index, i) => index === whole.segments[i]);
  const oneLine = readingLines(whole.segments.map((index) => segments[index])).length === 1;
  return inOrder || oneLine ? { ...whole, ...read } : whole;
}

/** Deals a cell's words out to `count` parts. Corrected text follows its words, and none of it is lost. */
export function divide(
  content: Content,
  count: number,
  partOf: (segment: number) => number,
  segments: readonly Segment[],
): Content[] {
  const parts = content.segments.map(partOf);
  const words = isAsRead(content, segments) ? undefined : trace(content, segments);
  return Array.from({ length: count }, (_, part) => {
    const own = content.segments.filter((_, i) => parts[i] === part);
    const read = asRead(own, segments);
    // Text that a person has checked stays checked.
    const textConfidence = content.textConfidence === undefined ? undefined : read.textConfidence;
    if (!words) return { ...read, textConfidence };
    const text = textOf(words.filter(({ source }) => (parts[source] ?? 0) === part));
    return { text, segments: own, textConfidence };
  });
}

/** Takes one word out, with any correction of it. Text that was only typed beside it stays. */
export function takeWord(
  content: Content,
  index: number,
  segments: readonly Segment[],
): [rest: Content, word: Content] {
  const [rest, word] = divide(content, 2, (segment) => Number(segment === index), segments);
  if (isAsRead(content, segments)) return [rest, word];
  const words = trace(content, segments);
  const moves = ({ source, added }: TracedWord): boolean => content.segments[source] === index && !added;
  return [
    { ...rest, text: textOf(words.filter((each) => !moves(each))) },
    { ...word, text: textOf(words.filter(moves)) },
  ];
}

/** Puts one word among the others, where it stands on the page. */
export function putWord(content: Content, word: Content, segments: readonly Segment[]): Content {
  const read = readText(segments, [...content.segments, ...word.segments]);
  if (isAsRead(content, segments) && isAsRead(word, segments)) {
    return { ...concatenate([content, word]), ...read };
  }
  const earlier = new Set(read.segments.slice(0, read.segments.indexOf(word.segments[0])));
  const at = content.segments.findLastIndex((index) => earlier.has(index));
  const side = (index: number): number => Number(content.segments.indexOf(index) > at);
  const [before, after] = divide(content, 2, side, segments);
  return concatenate([before, word, after]);
}

/** The part of a cell's text that stands for each of its words. */
export function textsByWord(content: Content, segments: readonly Segment[]): [number, string][] {
  const words = trace(content, segments);
  return content.segments.map((index, i) => [index, textOf(words.filter(({ source }) => source === i))]);
}
