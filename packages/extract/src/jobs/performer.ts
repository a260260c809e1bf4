import { isDeepStrictEqual } from 'node:util';
import type { PageResult, TableEvent } from '../core';
import { createExtractor, type Extractor } from '../extractor';
import type { ExtractOptions } from '../options';
import { failureFrom } from './failure';
import { drawOverlay } from './overlay';
import { unpack, type Pack } from './page-share';
import { extractOptionsOf } from './recipe';
import { toOutcome } from './render';
import type { Job, Outcome, OutputFile, Runner, RunOptions } from './types';

/** The options of the extractor's call. Its weights are those of the extractor, and the outcome selects the tables. */
function optionsFor({ source, segments, password, recipe }: Job): ExtractOptions {
  const options = extractOptionsOf({
    ...recipe,
    model: undefined,
    match: undefined,
    minConfidence: undefined,
  });
  const onlyTableWords = recipe.format !== 'json' || recipe.stack;
  return { onlyTableWords, ...options, source: source || undefined, segments, password };
}

/** Does jobs in this process, one at a time. It cannot keep a job's time limit: that takes a pool. */
export class Performer implements Runner {
  readonly capacity = 1;
  private loaded?: { model: Job['recipe']['model']; extractor: Extractor };

  constructor(private readonly threads?: number) {}

  async run(job: Job, options: RunOptions = {}): Promise<Outcome> {
    try {
      return await this.perform(job, options);
    } catch (error) {
      options.signal?.throwIfAborted();
      return failureFrom(job.source, error);
    }
  }

  /** The first half of a job, for some of its pages. */
  async *read(job: Job, pages: string): AsyncGenerator<PageResult> {
    yield* (await this.extractorFor(job)).readPages(job.input, { ...optionsFor(job), pages });
  }

  /** The second half. */
  async assemble(job: Job, packs: readonly Pack[]): Promise<Outcome> {
    const result = await (await this.extractorFor(job)).assemblePages(unpack(packs), optionsFor(job));
    return toOutcome(
      result,
      job,
      packs.reduce((sum, { count }) => sum + count, 0),
    );
  }

  async close(): Promise<void> {
    await this.loaded?.extractor.close();
    this.loaded = undefined;
  }

  /** The models stay loaded while jobs ask for the same weights. */
  private async extractorFor({ recipe: { model } }: Job): Promise<Extractor> {
    if (!isDeepStrictEqual(model, this.loaded?.model)) await this.close();
    return (this.loaded ??= { model, extractor: createExtractor({ model, threads: this.threads }) })
      .extractor;
  }

  private async perform(job: Job, { signal, onProgress }: RunOptions): Promise<Outcome> {
    const overlays: OutputFile[] = [];
    const onPage: TableEvent[] = [];
    let pageCount = 0;
    const extractor = await this.extractorFor(job);
    const result = await extractor.extract(job.input, {
      ...optionsFor(job),
      signal,
      onTable: (event) => void onPage.push(event),
      async onProgress(progress) {
        const events = onPage.splice(0);
        if (job.recipe.overlay && events.length > 0) {
          const tables = events.map(({ table }) => table);
          overlays.push([
            `.page-${progress.page}.svg`,
            await drawOverlay(await events[0].page.image(), tables),
          ]);
        }
        pageCount++;
        await onProgress?.(progress);
      },
    });
    return toOutcome(result, job, pageCount, overlays);
  }
}
