import { createHash } from 'node:crypto';
import type { DocumentPage, OcrEngine } from '@legr/documents';
import { openDocument } from '@legr/documents/node';
import type { Result } from '@legr/table';
import { assemblePages, extractPages, readPage, type PageResult, type PipelineOptions } from './core';
import { untilAborted, withDeadline } from './deadline';
import { Engines } from './engines';
import { aboutFile, checkInput, pathOf, readBytes, readNamed, type FileInput } from './files';
import { readSegments } from './given-segments';
import { checkEachOption, checkOptions, listRegions, type ExtractOptions } from './options';
import { selectTables } from './select';

export interface Extractor {
  /** Options that are given here replace the extractor's own. */
  extract(input: FileInput, options?: ExtractOptions): Promise<Result>;
  /**
   * The first half of `extract`: each page's tables, not yet joined, for `assemblePages`. Several processes can so share
   * one long file. `onTable` and `onProgress` are not called.
   */
  readPages(input: FileInput, options?: ExtractOptions): AsyncGenerator<PageResult>;
  /** The second half: the result from all those pages, in order. */
  assemblePages(pages: Iterable<PageResult>, options?: ExtractOptions): Promise<Result>;
  /** Waits for the calls that are running, then frees the models. An idle extractor does not keep the process alive. */
  close(): Promise<void>;
}

async function* openFile(
  input: FileInput,
  options: ExtractOptions,
  engine: OcrEngine,
  { finder }: PipelineOptions,
): AsyncGenerator<DocumentPage> {
  const { password, signal } = options;
  const bytes = await readBytes(input, signal);
  const segments = options.segments === undefined ? undefined : await readSegments(options.segments, signal);
  const regions = listRegions(options.region);
  const numbers = regions?.flatMap(({ page }) => page ?? []);
  const pages = options.pages ?? (numbers?.length === regions?.length ? numbers : undefined);
  // Reading only the region is quicker, but joining needs the text round a table, and given segments are all kept.
  const alone = regions?.length === 1 && !segments && (options.join === false || /^\d+$/.test(String(pages)));
  const region = alone ? regions[0].box : undefined;
  const ocrMode = typeof options.ocr === 'object' ? 'auto' : options.ocr === false ? 'never' : options.ocr;
  yield* openDocument(bytes, {
    pages,
    region,
    segments,
    password,
    ocrMode,
    ocr: ocrMode !== 'never' && engine,
    // A caller's own finder may need text, and a caller's region is not the finder's to judge.
    finder: options.finder || options.cropped || regions ? undefined : finder,
  });
  segments?.checkUsed();
}

/** Weights are known by their content, since training writes new ones to the same path. */
async function identify(model: FileInput): Promise<{ model: FileInput; key: string }> {
  const bytes = await readNamed(model);
  // A stream can be read only once, and a path is kept for the messages.
  return { model: pathOf(model) ?? bytes, key: createHash('sha256').update(bytes).digest('hex') };
}

/** An extractor with its own models, for many files. `defaults` apply to each of them. */
export function createExtractor(defaults: ExtractOptions = {}): Extractor {
  checkEachOption(defaults);
  const engines = new Engines();
  /** The work that has not ended. It goes on to the end of its step after an abort, and still needs the models. */
  const running = new Set<Promise<unknown>>();
  const track = <T>(work: Promise<T>): Promise<T> => {
    const ended: Promise<unknown> = Promise.allSettled([work]).then(() => running.delete(ended));
    running.add(ended);
    return work;
  };

  /** The options of one call, checked, with a signal that also watches the time. */
  function begin(own: ExtractOptions, path?: string): [ExtractOptions & { signal: AbortSignal }, () => void] {
    checkEachOption(own);
    const options = {
      ...defaults,
      ...Object.fromEntries(Object.entries(own).filter(([, value]) => value !== undefined)),
    };
    checkOptions(options);
    const source = options.source ?? path;
    const [signal, release] = withDeadline(options.signal, options.timeout);
    return [{ ...options, source, signal }, release];
  }

  async function prepare(options: ExtractOptions): Promise<[PipelineOptions, OcrEngine]> {
    const { model, key } =
      options.model === defaults.model || options.model === undefined
        ? { model: options.model, key: '' }
        : await identify(options.model);
    // A call that gives a mode keeps the extractor's engine.
    const engine = [options.ocr, defaults.ocr].find((given) => typeof given === 'object');
    const { ocr, ...parts } = engines.for({ ...options, model, ocr: engine }, key);
    return [{ ...options, ...parts, regions: listRegions(options.region) }, ocr];
  }

  async function* eachPage(input: FileInput, options: ExtractOptions): AsyncGenerator<PageResult, undefined> {
    const [pipeline, ocr] = await prepare(options);
    for await (const page of openFile(input, options, ocr, pipeline)) yield await readPage(page, pipeline);
  }

  /** Runs a call that ends in a result. */
  async function complete(
    [options, release]: ReturnType<typeof begin>,
    work: (pipeline: PipelineOptions, ocr: OcrEngine, options: ExtractOptions) => Promise<Result>,
  ): Promise<Result> {
    try {
      const result = prepare(options).then((parts) => work(...parts, options));
      return selectTables(await untilAborted(track(result), options.signal), options).result;
    } catch (error) {
      throw aboutFile(options.source, error);
    } finally {
      release();
    }
  }

  return {
    async extract(input, own = {}) {
      checkInput(input);
      return complete(begin(own, pathOf(input)), (pipeline, ocr, options) =>
        extractPages(openFile(input, options, ocr, pipeline), pipeline),
      );
    },
    async assemblePages(pages, own = {}) {
      return complete(begin(own), (pipeline) => assemblePages(pages, pipeline));
    },
    async *readPages(input, own = {}) {
      checkInput(input);
      const [options, release] = begin(own, pathOf(input));
      const pages = eachPage(input, options);
      try {
        for (;;) {
          const { value } = await untilAborted(track(pages.next()), options.signal);
          if (!value) return;
          yield value;
        }
      } catch (error) {
        throw aboutFile(options.source, error);
      } finally {
        release();
        void track(pages.return(undefined));
      }
    },
    async close() {
      while (running.size > 0) await Promise.all(running);
      await engines.close();
    },
  };
}

let shared: Extractor | undefined;

/** The tables of a PDF or an image. The models load on first use, and later calls reuse them. */
export function extract(input: FileInput, options?: ExtractOptions): Promise<Result> {
  return (shared ??= createExtractor()).extract(input, options);
}
