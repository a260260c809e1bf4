import { createHash } from 'node:crypto';
import { openDocument } from '@legr/documents/node';
import { InputError, type Box, type Result, type Segment } from '@legr/table';
import { extractPages, type DocumentOptions, type PageRegion } from './core';
import { Engines, type EngineOptions } from './engines';
import { aboutFile, pathOf, readBytes, type FileInput } from './files';
import { GivenSegments } from './given-segments';

export interface ExtractOptions extends DocumentOptions {
  /** Use these boxes, not the text layer or OCR: a list, or a file in any format that `--segments` reads. */
  segments?: FileInput | readonly Segment[];
  /** Page numbers from 1, or ranges such as `'1-3,7,10-'`. */
  pages?: string | readonly number[];
  /** Where the tables are, one region each. No other table is looked for. */
  region?: Box | PageRegion | readonly (Box | PageRegion)[];
  password?: string;
}

export interface Extractor {
  extract(input: FileInput, options?: ExtractOptions): Promise<Result>;
  /** Frees the models and the OCR worker. An idle extractor does not keep the process alive. */
  close(): Promise<void>;
}

function listRegions(region: ExtractOptions['region']): PageRegion[] | undefined {
  if (region === undefined) return undefined;
  const list = (Array.isArray(region) && typeof region[0] !== 'number' ? region : [region]) as (
    Box | PageRegion
  )[];
  const regions = list.map((item) => ('box' in item ? item : { box: item }));
  const bad = regions.find(({ box }) => !(box.length === 4 && box[0] < box[2] && box[1] < box[3]));
  if (bad)
    throw new InputError(`The region ${bad.box.join(',')} is not x0,y0,x1,y1 with x0 < x1 and y0 < y1.`);
  return regions.length > 0 ? regions : undefined;
}

async function extractWith(
  parts: ReturnType<Engines['for']>,
  input: FileInput,
  options: ExtractOptions,
): Promise<Result> {
  const path = pathOf(input);
  const source = options.source ?? path;
  try {
    const regions = listRegions(options.region);
    const bytes = await readBytes(input);
    const segments = options.segments === undefined ? undefined : await GivenSegments.read(options.segments);
    const numbers = regions?.flatMap(({ page }) => page ?? []);
    const pages = options.pages ?? (numbers?.length === regions?.length ? numbers : undefined);
    // Reading only the region is quicker, but joining needs the text round a table, and given segments are all kept.
    const alone =
      regions?.length === 1 && !segments && (options.join === false || /^\d+$/.test(String(pages)));
    const region = alone ? regions[0].box : undefined;
    const document = openDocument(bytes, {
      pages,
      region,
      segments,
      password: options.password,
      ocr: parts.ocr,
    });
    const result = await extractPages(segments?.exactly(document) ?? document, {
      ...options,
      ...parts,
      regions,
      source,
    });
    return segments && !options.onlyTableWords ? segments.inGivenOrder(result) : result;
  } catch (error) {
    throw aboutFile(source, error);
  }
}

/** An extractor with its own models, for many files. `defaults` apply to each of them. */
export function createExtractor(defaults: EngineOptions & ExtractOptions = {}): Extractor {
  const engines = new Engines();
  return {
    extract: (input, options) => extractWith(engines.for(defaults), input, { ...defaults, ...options }),
    close: () => engines.close(),
  };
}

const shared = new Engines();

/** The tables of a PDF or an image. The models load on first use, and later calls reuse them. */
export async function extract(
  input: FileInput,
  options: EngineOptions & ExtractOptions = {},
): Promise<Result> {
  const { model } = options;
  if (model === undefined) return extractWith(shared.for(options), input, options);
  // Weights are known by their content, since training writes new ones to the same path.
  const weights = await readBytes(model).catch((error: unknown) =>
    Promise.reject(aboutFile(pathOf(model), error)),
  );
  return extractWith(shared.for(options, createHash('sha256').update(weights).digest('hex')), input, options);
}
