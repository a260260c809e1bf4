import type { ReadOptions } from '@legr/datasets';
import type { ModelConfig } from '@legr/model';
import { Random } from '@legr/table/internal';
import type { OcrConfig, SourceConfig, TrainConfig } from '../config';
import { ocrFeeder } from '../ocr/feeder';
import type { Batch } from './collate';
import { readerShape, tableFeeder, type Feeder, type OcrShape } from './feeder';
import { readSource, type SourceRecord } from './formats';
import { ROUND } from './group';
import { SourceStream, type Records } from './source-stream';

interface Plan<Shape, Config> {
  model: Shape;
  config: Config;
  /** Documents kept for validation. */
  heldOut: string[];
}

/** Everything that decides the sequence of batches. */
export type BatchPlan = Plan<ModelConfig, TrainConfig> | Plan<OcrShape, OcrConfig>;

const isOcr = (plan: BatchPlan): plan is Plan<OcrShape, OcrConfig> => plan.model.kind === 'ocr';

const feederOf = (plan: BatchPlan): Promise<Feeder> =>
  isOcr(plan) ? ocrFeeder(readerShape(plan.model), plan.config) : tableFeeder(plan.model, plan.config);

/**
 * The rounds `first`, `first + stride` and so on. Each depends only on the plan and its own number, so a run
 * that resumes, or that has more workers, sees the same data. Other rounds' records are skipped unparsed.
 */
export async function* rounds(
  plan: BatchPlan,
  first: number,
  stride: number,
  read: (source: SourceConfig, options: ReadOptions) => Records = readSource,
): AsyncGenerator<Batch[], never> {
  const { config } = plan;
  const { imageShare, prepare } = await feederOf(plan);
  const heldOut = new Set(plan.heldOut);
  const streams = config.sources.map((source, index) => {
    const random = new Random(config.seed, -1 - index);
    return new SourceStream(
      `the ${source.format} source ${source.path}`,
      (options) => read(source, options),
      heldOut,
      config.shuffleBuffer,
      random,
    );
  });
  const hasImages = config.sources.some(({ weight, imageWeight = weight }) => imageWeight > 0);
  for (let round = 0; ; round++) {
    const random = new Random(config.seed, round);
    // Spread evenly, not at random, so that even a short run has its share.
    const pixels = hasImages && Math.ceil((round + 1) * imageShare) > Math.ceil(round * imageShare);
    const weights = config.sources.map(({ weight, imageWeight = weight }, index) => {
      return [streams[index], pixels ? imageWeight : weight] as const;
    });
    const drawn = Array.from({ length: ROUND * config.batchSize }, () => random.weighted(weights));
    if (round < first || (round - first) % stride !== 0) {
      for (const stream of drawn) await stream.skip();
      continue;
    }
    const records: SourceRecord[] = [];
    for (const stream of drawn) records.push(await stream.take(random));
    yield await prepare(records, pixels, random);
  }
}
