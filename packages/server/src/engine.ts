import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createPool, defaultPoolSize, type Job, type Outcome } from '@legr/extract/jobs';
import { fingerprint, readWeights } from './weights';

export interface EngineFlags {
  jobs?: number;
  model?: string;
  langPath?: string;
}

/** This machine's worker processes, with this machine's weights. */
export interface Engine {
  /** How many jobs run at once. */
  readonly size: number;
  /** The fingerprint of the release and its weights. */
  readonly weights: string;
  /** A job that fails is an outcome. An abort kills the job's process, and rejects. */
  run(job: Job, signal?: AbortSignal): Promise<Outcome>;
  close(): Promise<void>;
}

/** A white PNG of 64 × 32 pixels. */
const BLANK =
  'iVBORw0KGgoAAAANSUhEUgAAAEAAAAAgAQAAAACK5kMpAAAAEElEQVR42mP4DwUMowxsDAB5gf8BCzqC0wAAAABJRU5ErkJggg==';

/** A table of four cells, which makes a worker load the recognizer. */
function firstJob(source: string): Job {
  const segments = ['a', 'b', '1', '2'].map((text, i) => {
    const [x, y] = [4 + 40 * (i % 2), 4 + 14 * (i >> 1)];
    return { text, box: [x, y, x + 8, y + 10] };
  });
  return {
    source,
    input: Buffer.from(BLANK, 'base64'),
    segments: Buffer.from(JSON.stringify(segments)),
    recipe: { format: 'json', cropped: true },
    output: 'document',
  };
}

/** Starts the processes and has each do a small job, so that bad weights fail here and not on every file. */
export async function startEngine({
  jobs: size = defaultPoolSize(),
  model,
  langPath,
}: EngineFlags): Promise<Engine> {
  const weights = await readWeights(model);
  // A process that is started later must get the same weights, even if the user's file has been replaced by then.
  const folder = model && (await mkdtemp(join(tmpdir(), 'legr-')));
  const copy = folder && join(folder, 'model.safetensors');
  if (copy) await writeFile(copy, weights);
  const pool = createPool({ size, graceful: true, warm: true, share: true });
  const engine: Engine = {
    size,
    weights: await fingerprint(weights),
    run: (job, signal) => pool.run({ ...job, recipe: { ...job.recipe, model: copy, langPath } }, { signal }),
    async close() {
      await pool.close();
      if (folder) await rm(folder, { recursive: true, force: true });
    },
  };
  const job = firstJob('Cannot start');
  const outcomes = await Promise.all(Array.from({ length: size }, () => engine.run(job)));
  const error = outcomes.find((outcome) => outcome.error)?.error;
  if (!error) return engine;
  await engine.close();
  throw new Error(copy ? error.message.replace(copy, () => model) : error.message);
}
