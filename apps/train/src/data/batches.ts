import type { Drawing } from '@legr/datasets';
import type { ModelConfig } from '@legr/model';
import { InputError, Random } from '@legr/table';
import type { SourceConfig, TrainConfig } from '../config';
import { createTask, type Labelled, type Task } from '../tasks';
import { loadStages } from '../variant';
import { collate, type Batch } from './collate';
import { isMarkup, readSource, type SourceRecord } from './formats';
import { intoBatches, ROUND } from './group';
import { shuffledForever } from './stream';

/** Everything that decides the sequence of batches. */
export interface BatchPlan {
  model: ModelConfig;
  config: TrainConfig;
  /** Documents kept for validation. */
  heldOut: string[];
}

type Records = AsyncIterable<SourceRecord> | Iterable<SourceRecord>;

/**
 * The rounds `first`, `first + stride` and so on. Each depends only on the plan and its own number, so a run
 * that resumes, or that has more workers, sees the same data. Other rounds' records are drawn but not prepared.
 */
export async function* rounds(
  plan: BatchPlan,
  first: number,
  stride: number,
  read: (source: SourceConfig) => Records = readSource,
): AsyncGenerator<Batch[], never> {
  const { config } = plan;
  const task = createTask(plan.model, config, await loadStages(config.variant, plan.model));
  const heldOut = new Set(plan.heldOut);
  const streams = config.sources.map((source, index) => {
    const random = new Random(config.seed, -1 - index);
    return shuffledForever(
      `the ${source.format} source ${source.path}`,
      () => trainingRecords(read(source), heldOut),
      config.shuffleBuffer,
      random,
    );
  });
  const hasImages = config.sources.some(({ weight, imageWeight = weight }) => imageWeight > 0);
  let warned = false;
  for (let round = 0; ; round++) {
    const random = new Random(config.seed, round);
    // Spread evenly, not at random, so that even a short run has its share.
    const pixels =
      hasImages && Math.ceil((round + 1) * config.imageShare) > Math.ceil(round * config.imageShare);
    const weights = config.sources.map(({ weight, imageWeight = weight }, index) => {
      return [streams[index], pixels ? imageWeight : weight] as const;
    });
    const drawn: Packed[] = [];
    while (drawn.length < ROUND * config.batchSize) drawn.push((await random.weighted(weights).next()).value);
    if (round < first || (round - first) % stride !== 0) continue;
    const batches = await prepareRound(task, drawn.map(unpack), pixels, random);
    if (
      pixels &&
      !warned &&
      batches.some(({ inputs }) => !inputs.image) &&
      plan.model.kind === 'recognizer'
    ) {
      process.stderr.write('some tables have no image; their batches train the graph stage alone\n');
      warned = true;
    }
    yield batches;
  }
}

/** A record as one string. As objects, the shuffle buffers kept the garbage collector busier than the data did. */
type Packed = { json: string } & Pick<Drawing, 'image'>;

function unpack({ json, image }: Packed): SourceRecord {
  // An image that does not decode is a damaged record, not the end of the run.
  const refuse = (cause: Error): never => {
    throw new InputError(cause.message, { cause });
  };
  return { ...JSON.parse(json), image: image && (() => image().catch(refuse)) };
}

async function* trainingRecords(records: Records, heldOut: ReadonlySet<string>): AsyncGenerator<Packed> {
  for await (const record of records) {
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
  if (items.length === 0) throw new InputError('the training data has too few tables with text boxes');
  return random.shuffled(intoBatches(items)).map((group) => collate(task, group));
}
