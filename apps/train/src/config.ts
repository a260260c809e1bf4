import { readFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import { DEFAULT_LOSS_WEIGHTS, PRESETS } from '@legr/model';
import { InputError } from '@legr/table';
import { z } from 'zod';
import { FORMATS, SPLIT_FORMATS } from './data/formats';

const count = z.int().positive();
const share = z.number().min(0).max(1);

const source = z
  .strictObject({
    format: z.enum(FORMATS),
    /** Relative to the data folder. */
    path: z.string().default(''),
    /** The official split, where one file holds several. The default is `train`. */
    split: z.string().min(1).optional(),
    /** How often it is drawn from, relative to the other sources. */
    weight: z.number().nonnegative().default(1),
    /** The same, in batches with images. */
    imageWeight: z.number().nonnegative().optional(),
    /** Keeps this share of the documents, up to `limit` tables, for validation. */
    validate: z.strictObject({ share, limit: count.default(200) }).optional(),
  })
  .refine(({ format, split }) => split === undefined || SPLIT_FORMATS.includes(format), {
    path: ['split'],
    error: `Only ${SPLIT_FORMATS.join(' and ')} have splits; for other formats, name the split's own folder`,
  });

const schema = z.strictObject({
  preset: z.enum(Object.keys(PRESETS) as (keyof typeof PRESETS)[]),
  seed: z.int().default(1),
  steps: count,
  batchSize: count.default(16),
  /** Batches whose gradients are averaged for one step. */
  accumulate: count.default(1),
  learningRate: z.number().positive().default(0.004),
  warmupSteps: z.int().nonnegative().default(100),
  /** The last share of the steps, over which the learning rate falls to `finalRate` times its peak. */
  decayShare: share.default(0.6),
  finalRate: share.default(0.02),
  weightDecay: z.number().nonnegative().default(0.03),
  loss: z.strictObject({ lambda: share, alpha: z.number(), beta: z.number() }).default(DEFAULT_LOSS_WEIGHTS),
  /** The share of batches that go through the backbone. */
  imageShare: share.default(0.5),
  augment: z.boolean().default(true),
  /** Most tables are cut to fewer words than this, which gives more headers for the time. */
  maxSegments: count.default(300),
  shuffleBuffer: count.default(10_000),
  checkpointEvery: count.default(200),
  validateEvery: count.default(1000),
  sources: z
    .array(source)
    .refine((all) => all.some(({ weight }) => weight > 0), 'Some source needs a weight above 0'),
});

export type SourceConfig = z.infer<typeof source>;
export type TrainConfig = z.infer<typeof schema>;

export function parseConfig(value: unknown, name = 'the config'): TrainConfig {
  const result = schema.safeParse(value);
  if (!result.success) throw new InputError(`${name}:\n${z.prettifyError(result.error)}`);
  return result.data;
}

export async function readConfig(file: string): Promise<TrainConfig> {
  const text = new TextDecoder().decode(await readFile(file));
  try {
    return parseConfig(JSON.parse(text), file);
  } catch (cause) {
    throw cause instanceof SyntaxError ? new InputError(`${file}: not JSON: ${cause.message}`) : cause;
  }
}

/** The same config with its sources' paths made absolute. */
export function locateSources(config: TrainConfig, dataFolder: string): TrainConfig {
  return {
    ...config,
    sources: config.sources.map((entry) => ({ ...entry, path: resolve(dataFolder, entry.path) })),
  };
}
