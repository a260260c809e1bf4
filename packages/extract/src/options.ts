import { inspect } from 'node:util';
import { InputError, type Box, type Segment } from '@legr/table';
import * as v from 'valibot';
import type { DocumentOptions, PageRegion } from './core';
import type { EngineOptions } from './engines';
import { FILE_KINDS, isFileInput, type FileInput } from './files';
import type { SelectOptions } from './select';

const OCR_MODES = ['auto', 'always', 'never'] as const;
export type OcrMode = (typeof OCR_MODES)[number];

/** Every option of `extract()`. */
export interface ExtractOptions extends DocumentOptions, SelectOptions, Omit<EngineOptions, 'ocr'> {
  /** Use these boxes, not the text layer or OCR: a list, or a file in any format that `--segments` reads. */
  segments?: FileInput | readonly Segment[];
  /** Page numbers from 1, or ranges such as `'1-3,7,10-'`. */
  pages?: string | readonly number[];
  /** Where the tables are, one region each. No other table is looked for. */
  region?: Box | PageRegion | readonly (Box | PageRegion)[];
  password?: string;
  /** Seconds after which the call fails with the code `TIMED_OUT`. */
  timeout?: number;
  /**
   * `always` reads a PDF from its pixels alone. `never`, or `false`, reads only text layers and `segments`. An engine
   * replaces the built-in one, and the caller closes it.
   */
  ocr?: OcrMode | EngineOptions['ocr'] | false;
}

/** The longest delay that a timer holds is 2³¹ ms, which is 24 days. */
const MAX_TIMEOUT = 2_000_000;

/** `expected` completes "The option takes …", and `description` is for generated documentation. */
export function option<T>(
  schema: v.GenericSchema<T>,
  expected: string,
  description: string,
): v.OptionalSchema<v.GenericSchema<T>, undefined> {
  return v.optional(v.pipe(v.message(schema, expected), v.description(description)));
}

function isPageRange(text: string): boolean {
  const [, first, last] = /^\s*(\d+)\s*(?:[-–]\s*(\d*)\s*)?$/.exec(text) ?? [];
  return Number(first) >= 1 && Number(first) <= Number(last || Infinity);
}

export const toggle = (description: string): v.OptionalSchema<v.GenericSchema<boolean>, undefined> =>
  option(v.boolean(), 'true or false', description);

const wholeFrom = (least: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(least));
const coordinate = v.pipe(v.number(), v.finite());
const box = v.pipe(
  v.strictTuple([coordinate, coordinate, coordinate, coordinate]),
  v.check(([x0, y0, x1, y1]) => x0 < x1 && y0 < y1),
);
const region = v.union([box, v.strictObject({ page: v.optional(wholeFrom(1)), box })]);
const pageRanges = v.pipe(
  v.string(),
  v.check((text) => text.split(',').every(isPageRange)),
);
const risingCoordinates = v.pipe(
  v.array(coordinate),
  v.minLength(1),
  v.check((xs) => xs.every((x, i) => i === 0 || x > xs[i - 1])),
);

/**
 * The options that are plain data and name no file, so that they may come from a request or cross to another process.
 * It is a Valibot schema, and so also a Standard Schema.
 */
export const optionsSchema = v.strictObject({
  cropped: toggle('Each page is exactly one table.'),
  pages: option(
    v.union([pageRanges, v.pipe(v.array(wholeFrom(1)), v.minLength(1))]),
    'page numbers from 1, or ranges such as 1-3,7,10-',
    'The pages to read, such as 1-3,7,10-.',
  ),
  region: option(
    v.union([region, v.array(region)]),
    'x0,y0,x1,y1 with x0 < x1 and y0 < y1, optionally with a page from 1',
    'Where the tables are, one region each: pixels for images, points for PDFs, from the top left.',
  ),
  columns: option(
    risingCoordinates,
    'a list of x positions in rising order',
    'The x positions of the borders between columns, in the units of the region.',
  ),
  headerRows: option(wholeFrom(0), 'a whole number from 0', 'How many leading rows are the header.'),
  join: toggle('Join a table that goes on over pages. The default is true.'),
  password: option(v.string(), 'text', 'Opens an encrypted PDF.'),
  ocr: option(
    v.picklist(OCR_MODES),
    'auto, always or never',
    "When to read pixels: always ignores a PDF's text, and never reads only that. The default is auto.",
  ),
  lang: option(
    v.union([v.string(), v.array(v.string())]),
    'language codes such as ara or ara+eng',
    'The languages of scans in a script that the built-in OCR lacks, such as ara or ara+eng.',
  ),
  match: option(
    v.pipe(v.string(), v.regex(/\S/)),
    'some text',
    'Keep the tables whose title, introduction or header holds this text, in any letter case.',
  ),
  minConfidence: option(
    v.pipe(v.number(), v.minValue(0), v.maxValue(1)),
    'a number from 0 to 1',
    'Leave out the tables whose confidence is below this.',
  ),
  timeout: option(
    v.pipe(v.number(), v.gtValue(0), v.maxValue(MAX_TIMEOUT)),
    `a number of seconds above 0 and up to ${MAX_TIMEOUT}`,
    'Seconds after which the file fails.',
  ),
  onlyTableWords: toggle("List only the words of tables in the result's segments."),
  source: option(v.string(), 'text', 'The name of the file in the result and in messages.'),
});

const passes = (test: (value: unknown) => boolean, expected: string): v.GenericSchema =>
  v.optional(v.custom(test, expected));
const callback = passes((value) => typeof value === 'function', 'a function');
const hasMethod = (value: unknown, name: string): boolean => typeof Object(value)[name] === 'function';

const allOptions = v.strictObject({
  ...optionsSchema.entries,
  segments: passes(
    (value) => Array.isArray(value) || isFileInput(value),
    `a list of segments, or ${FILE_KINDS}`,
  ),
  model: passes(isFileInput, FILE_KINDS),
  threads: v.optional(v.message(wholeFrom(1), 'a whole number from 1')),
  langPath: v.optional(v.string('the path of a folder')),
  signal: passes((value) => hasMethod(value, 'throwIfAborted'), 'an AbortSignal'),
  onTable: callback,
  onProgress: callback,
  ocr: passes(
    (value) => v.is(optionsSchema.entries.ocr, value) || value === false || hasMethod(value, 'read'),
    'auto, always or never',
  ),
  recognizer: passes((value) => hasMethod(value, 'recognize'), 'an object with recognize()'),
  finder: passes((value) => hasMethod(value, 'find'), 'an object with find()'),
} satisfies Record<keyof ExtractOptions, unknown>);

export function refuse(message: string): never {
  throw new InputError(message, { code: 'INVALID_OPTION' });
}

/** Refuses unless `condition` holds. The command answers such a refusal as wrong usage. */
export function demand(condition: unknown, message: string): asserts condition {
  if (!condition) refuse(message);
}

/** Gives `options` as `schema` reads them, or refuses the first that it does not take. */
export function parseOptions<T>(
  schema: v.GenericSchema<unknown, T> & { entries: object },
  options: unknown,
  nameOf: (option: string) => string = (name) => `The option "${name}"`,
): T {
  demand(typeof options === 'object' && options && !Array.isArray(options), 'The options must be an object.');
  const { success, output, issues } = v.safeParse(schema, options, { abortEarly: true });
  if (success) return output;
  const [{ key, value }] = issues[0].path as [v.ObjectPathItem];
  const known = Object.keys(schema.entries).sort();
  demand(known.includes(key), `${nameOf(key)} is unknown. The options are ${known.join(', ')}.`);
  const given = key === 'password' ? '' : `, not ${inspect(value, { breakLength: Infinity, depth: 3 })}`;
  return refuse(`${nameOf(key)} takes ${issues[0].message}${given}.`);
}

/** Checks the name and value of each option, but not how they go together. */
export const checkEachOption = (options: unknown): void => void parseOptions(allOptions, options);

/**
 * Throws an `InputError` with the code `INVALID_OPTION` for an unknown option, a wrong value, or options that do not go
 * together. `nameOf` gives an option's name in the message, such as `--header-rows` for `headerRows`.
 */
export function checkOptions(
  options: unknown,
  nameOf?: (option: string) => string,
): asserts options is ExtractOptions {
  const { region, cropped, columns } = parseOptions(allOptions, options, nameOf);
  const name = nameOf ?? ((key: string): string => `"${key}"`);
  const hasRegion = listRegions(region) !== undefined;
  if (cropped && hasRegion)
    refuse(`${name('cropped')} and ${name('region')} both say where the table is. Give one of them.`);
  if (columns && !cropped && !hasRegion)
    refuse(`${name('columns')} needs ${name('region')} or ${name('cropped')}, to say which table is meant.`);
}

/** The option `region` in its one general form, or `undefined` where it names none. */
export function listRegions(region: ExtractOptions['region'] = []): PageRegion[] | undefined {
  const list = Array.isArray(region) && typeof region[0] !== 'number' ? region : [region];
  const regions = (list as (Box | PageRegion)[]).map((item) => ('box' in item ? item : { box: item }));
  return regions.length > 0 ? regions : undefined;
}
