import { InputError, type Segment } from '@legr/table';
import { readAlto } from './alto';
import { readAzure } from './azure';
import { directed, nearestDirection } from './direction';
import { readDoctr } from './doctr';
import { readHocr } from './hocr';
import { JsonEntry } from './json-entry';
import { readLegr } from './legr';
import { PageList } from './pages';
import { isPaddle, isPaddle2Line, readPaddle, readPaddle2 } from './paddle';
import { readTextract } from './textract';
import { isTsv, readTsv } from './tsv';
import type { FilePage, SegmentSource, SourcePage } from './types';
import { readVision } from './vision';

const UNKNOWN =
  'The file holds no segments in a known format: {"segments": [{"text", "box"}]}, Tesseract TSV, hOCR, ALTO, ' +
  'or the JSON of PaddleOCR, docTR, Textract, Azure or Google Vision.';

/** Reads a segments file, whose format is told from its content, or a list of segments. */
export function parseSegments(input: Uint8Array | readonly unknown[]): SegmentSource {
  const pages = Array.isArray(input)
    ? readLegr(new JsonEntry(input))
    : readPages(decode(input as Uint8Array));
  const list = new PageList();
  for (const page of pages) list.add(page);
  return {
    forPage: (target) => {
      const page = list.find(target.number);
      return page && place(page, target);
    },
  };
}

function decode(bytes: Uint8Array): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch (cause) {
    throw new InputError('The file is not UTF-8 text. Save it as UTF-8.', { cause });
  }
}

function readPages(text: string): FilePage[] {
  const start = text.trimStart();
  if (start === '') throw new InputError('The file is empty.');
  const ours = /^[[{]/.test(start) ? new JsonEntry(parseJson(text)) : undefined;
  if (ours && isLegr(ours)) return readLegr(ours);
  return (ours ? readJson(ours) : readText(text, start)).map(tidied);
}

/** Engines report rules and pictures as blank words. Our own format keeps all, since cells refer to them by index. */
function tidied(page: FilePage): FilePage {
  const words = page.segments
    .map((word) => ({ ...word, text: word.text.trim() }))
    .filter((word) => page.bare || word.text !== '');
  return { ...page, segments: directed(words, page.angle) };
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (cause) {
    throw new InputError(`The file is not valid JSON: ${(cause as Error).message}`, { cause });
  }
}

function isLegr(root: JsonEntry): boolean {
  if (!Array.isArray(root.value)) return root.get('segments').present;
  return root.value.length === 0 || root.items().some((item) => item.get('text', 'box').present);
}

function readJson(root: JsonEntry): FilePage[] {
  const parts = Array.isArray(root.value) ? root.items() : [root];
  const has = (...keys: string[]): boolean => parts.some((part) => part.get(...keys).present);
  const pagesHave = (key: string): boolean =>
    parts.some((part) => part.descend('pages')[0]?.get(key).present);
  if (has('Blocks', 'ExpenseDocuments')) return readTextract(parts);
  if (has('responses', 'fullTextAnnotation', 'textAnnotations')) return readVision(parts);
  if (parts.some(isPaddle)) return readPaddle(parts);
  if (has('analyzeResult', 'readResults', 'readResult') || pagesHave('pageNumber')) return readAzure(parts);
  if (has('page_idx') || pagesHave('dimensions')) return readDoctr(parts);
  const lines = parts.flatMap(({ value }) => (Array.isArray(value) ? [value, value[0]] : value));
  if (lines.some(isPaddle2Line) || lines.every((line) => line === null)) return readPaddle2(root);
  throw new InputError(UNKNOWN);
}

function readText(text: string, start: string): FilePage[] {
  if (isTsv(start)) return readTsv(text);
  if (start.startsWith('<') && /<(\w+:)?alto[\s>]/.test(text)) return readAlto(text);
  if (start.startsWith('<') && text.includes('ocr_page')) return readHocr(text);
  throw new InputError(UNKNOWN);
}

/** A stray box is kept, but where most miss the page, the file is for another page or in another unit. */
function place(page: FilePage, target: SourcePage): Segment[] {
  if (page.segments.length === 0) return [];
  const move = page.placeOn(target);
  const turned = move.angle ? { direction: nearestDirection(move.angle) } : {};
  const segments = page.segments.map((segment) => ({ ...segment, ...turned, box: move(segment.box) }));
  const { number, width, height, unit } = target;
  const size = `${Math.round(width)} × ${Math.round(height)} ${unit}`;
  const outside = segments.filter(({ box }) => box[0] > width || box[1] > height || box[2] < 0 || box[3] < 0);
  if (outside.length > segments.length / 2) {
    const { text, box } = outside[0];
    throw new InputError(
      `Most boxes lie outside page ${number} (${size}), such as "${text}" at [${box.join(', ')}].`,
    );
  }
  if (segments.length > 1 && segments.every(({ box }) => box[2] <= 1 && box[3] <= 1)) {
    throw new InputError(`The boxes of page ${number} are fractions of it. Scale them to its size, ${size}.`);
  }
  return segments;
}
