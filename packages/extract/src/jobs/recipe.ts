import { notationOf } from '@legr/table/internal';
import * as v from 'valibot';
import {
  checkOptions,
  option,
  parseOptions,
  refuse,
  toggle,
  type ExtractOptions,
  type OcrMode,
} from '../options';

export const FORMATS = ['html', 'csv', 'md', 'json', 'xlsx'] as const;
export type Format = (typeof FORMATS)[number];

/** The options that say how a result is written. `optionsSchema` has those that say how it is found. */
export const writerSchema = v.object({
  format: v.optional(v.pipe(v.picklist(FORMATS, FORMATS.join(', ')), v.description('The format.')), 'html'),
  numbers: option(v.string(), 'a locale', 'csv, xlsx: write figures as numbers, read as in this locale.'),
  fillMerged: toggle("csv, md: repeat a merged cell's text in each slot."),
  stack: toggle("One table of all the files' rows, with columns matched by their header."),
  context: toggle("With stack: add each row's title, units and section."),
  lineBreaks: toggle("Keep a cell's line breaks. JSON always has them."),
  bom: toggle('csv: start with a byte order mark, which Excel needs to read UTF-8.'),
});

const ONLY_FOR: [option: keyof Recipe, formats: Format[]][] = [
  ['numbers', ['csv', 'xlsx']],
  ['fillMerged', ['csv', 'md']],
  ['bom', ['csv']],
];

type NotData = 'signal' | 'onTable' | 'onProgress' | 'ocr' | 'recognizer' | 'finder' | 'model';
type OfTheJob = 'source' | 'segments' | 'password' | 'timeout' | 'threads';

/** What decides the content of a result, as plain data. */
export interface Recipe extends Omit<ExtractOptions, NotData | OfTheJob>, v.InferOutput<typeof writerSchema> {
  model?: string | Uint8Array;
  ocr?: OcrMode;
  /** With the output `files`: also an SVG of each page that has a table. */
  overlay?: boolean;
}

/** The part of a recipe that the extractor takes. */
export function extractOptionsOf(recipe: object): ExtractOptions {
  const entries = Object.entries(recipe);
  return Object.fromEntries(
    entries.filter(([name]) => !Object.hasOwn(writerSchema.entries, name) && name !== 'overlay'),
  );
}

/** Text that is no number is kept, so that the check can quote it. */
const toNumber = (text: string): number | string => (/\d/.test(text) && !isNaN(+text) ? +text : text);
const toNumbers = (text: string): (number | string)[] => text.split(',').map(toNumber);

function toRegion(text: string): unknown {
  const [, page, box] = /^(?:(\d+):)?(.*)$/s.exec(text) as RegExpExecArray;
  return { ...(page && { page: Number(page) }), box: toNumbers(box) };
}

/** How the options that are not text are written as text. */
const FROM_TEXT = new Map<string, (text: string) => unknown>([
  ['format', (text) => text.toLowerCase()],
  ['region', toRegion],
  ['columns', toNumbers],
  ['headerRows', toNumber],
  ['timeout', toNumber],
  ['minConfidence', toNumber],
]);

function fromText([name, value]: [string, unknown]): [string, unknown] {
  const parse = (item: unknown): unknown =>
    typeof item === 'string' ? (FROM_TEXT.get(name)?.(item) ?? item) : item;
  return [name, Array.isArray(value) ? value.map(parse) : parse(value)];
}

function checkWriter(options: object, nameOf: (option: string) => string): Recipe {
  const writer: Recipe = parseOptions(writerSchema, options, nameOf);
  for (const [option, formats] of ONLY_FOR) {
    if (writer[option] && !(option === 'fillMerged' && writer.stack) && !formats.includes(writer.format))
      refuse(`${nameOf(option)} applies to ${nameOf('format')} ${formats.join(' and ')} only.`);
  }
  if (writer.context && !writer.stack) refuse(`${nameOf('context')} needs ${nameOf('stack')}.`);
  try {
    if (writer.numbers !== undefined) notationOf(writer.numbers);
  } catch (error) {
    refuse(`${nameOf('numbers')}: ${(error as Error).message.replace(/\.?$/, '.')}`);
  }
  return writer;
}

/**
 * Checks a job's options, and throws an `InputError` with the code `INVALID_OPTION` if one is wrong. Numbers, regions
 * and columns may be text, as a command line or a query has them. `nameOf` gives an option's name in a message.
 */
export function parseRecipe(
  given: object,
  nameOf: (option: string) => string = (name) => `"${name}"`,
): { recipe: Recipe; password?: string; timeout?: number } {
  const options = Object.fromEntries(Object.entries(given).map(fromText));
  checkOptions(extractOptionsOf(options), nameOf);
  const { password, timeout, ...recipe } = options as ExtractOptions;
  return { recipe: { ...(recipe as Recipe), ...checkWriter(options, nameOf) }, password, timeout };
}
