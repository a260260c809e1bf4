import type { Drawing } from '@legr/datasets';
import type { ModelConfig } from '@legr/model';
import { InputError, Random } from '@legr/table';
import type { SourceConfig, TrainConfig } from '../config';
import { createTask, type Labelled, type Task } from '../tasks';
import { collate, type Batch } from './collate';
import { isMarkup, READERS, type SourceRecord } from './formats';
import { shuffledForever } from './stream';

/** Everything that decides the sequence of batches. */
export interface BatchPlan {
  model: ModelConfig;
  config: TrainConfig;
  /** Documents kept for validation. */
  heldOut: string[];
}

/** Batches are made this many at a time, so that images of like size can go together. */
export const ROUND = 4;

/**
 * The rounds `first`, `first + stride` and so on. Each depends only on the plan and its own number, so a run
 * that resumes, or that has more workers, sees the same data. Other rounds' records are drawn but not prepared.
 */
export async function* rounds(
  plan: BatchPlan,
  first: number,
  stride: number,
): AsyncGenerator<Batch[], never> {
  const { config } = plan;
  const task = createTask(plan.model, config);
  const heldOut = new Set(plan.heldOut);
  const streams = config.sources.map((source, index) => {
    const random = new Random(config.seed, -1 - index);
    return shuffledForever(source.path, () => trainingRecords(source, heldOut), config.shuffleBuffer, random);
  });
  for (let round = 0; ; round++) {
    const random = new Random(config.seed, round);
    // Spread evenly, not at random, so that even a short run has its share.
    const pixels = Math.ceil((round + 1) * config.imageShare) > Math.ceil(round * config.imageShare);
    const weights = config.sources.map(({ weight, imageWeight = weight }, index) => {
      return [streams[index], pixels ? imageWeight : weight] as const;
    });
    const drawn: Packed[] = [];
    while (drawn.length < ROUND * config.batchSize) drawn.push((await random.weighted(weights).next()).value);
    if (round >= first && (round - first) % stride === 0)
      yield await prepareRound(task, drawn.map(unpack), pixels, random);
  }
}

/** A record as one string. As objects, the shuffle buffers kept the garbage collector busier than the data did. */
type Packed = { json: string } & Pick<Drawing, 'image'>;

const unpack = ({ json, image }: Packed): SourceRecord => ({ ...JSON.parse(json), image });

async function* trainingRecords(source: SourceConfig, heldOut: ReadonlySet<string>): AsyncGenerator<Packed> {
  for await (const record of READERS[source.format](source.path)) {
    if (!heldOut.has(record.document))
      yield { json: JSON.stringify(record), image: isMarkup(record) ? undefined : record.image };
  }
}

async function prepareRound(
  task: Task,
  records: SourceRecord[],
  pixels: boolean,
  random: Random,
): Promise<Batch[]> {
  const items: Labelled[] = [];
  for (const record of records) {
    const item = await task.label(record, records, pixels, random).catch((error: Error) => {
      if (error.name !== 'InputError') throw error;
      process.stderr.write(`skipped ${record.id}: ${error.message}\n`);
    });
    if (item) items.push(item);
  }
  if (items.length < ROUND) throw new InputError('the training data has too few tables with text boxes');
  // Images are padded to the largest in their batch: halve the round by height, then each half by width.
  const bySide = (side: 'width' | 'height', part: Labelled[]): Labelled[][] => {
    const sorted = part.toSorted((a, b) => (a.example.ink?.[side] ?? 0) - (b.example.ink?.[side] ?? 0));
    return [sorted.slice(0, sorted.length >> 1), sorted.slice(sorted.length >> 1)];
  };
  const groups = bySide('height', items).flatMap((half) => bySide('width', half));
  return random.shuffled(groups).map((group) => collate(task, group));
}
