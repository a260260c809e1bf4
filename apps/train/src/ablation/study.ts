import { join, resolve } from 'node:path';
import type { Sample } from '@legr/datasets';
import { layOut } from '@legr/graph';
import { buildLegr, legrNetwork, Recognizer } from '@legr/model';
import { nodeRuntime } from '@legr/model/node';
import { weightNames } from '@legr/nn';
import { InputError, Random } from '@legr/table/internal';
import type { StudyConfig } from '../config';
import { readRecords } from '../data/formats';
import { scoreTable, type Scores } from '../evaluate/scores';
import { asTable } from '../tasks';
import { train, type RunOptions } from '../train';
import { loadStages } from '../variant';
import type { Trial } from './trials';

/** A trial's scores on each table, by test set. */
export interface Result {
  title: string;
  scores: Record<string, Scores[]>;
}

/** Where the image should help most. These tables are drawn from all the test sets. */
const RULED_AND_WRAPPED = 'Ruled and wrapped';

/** Trains and scores each trial on the same data for the same steps. Runs that `out` already holds are resumed. */
export async function runStudy(
  study: StudyConfig,
  trials: readonly Trial[],
  options: Pick<RunOptions, 'out' | 'data' | 'workers' | 'log'>,
): Promise<Result[]> {
  const sets = await readTests(study, options.data);
  const results: Result[] = [];
  for (const { title, variant, seed = 0, weightsOf = variant } of trials) {
    options.log(`\n${title} (${results.length + 1} of ${trials.length})`);
    const { config, weights } = await train(
      { ...study.train, variant: weightsOf, seed: study.train.seed + seed },
      { ...options, out: join(options.out, weightsOf ?? `standard-${seed}`) },
    );
    if (config.kind !== 'recognizer') throw new InputError('the ablations need the preset of a recognizer');
    const stages = await loadStages(variant, config);
    // A trial that reads an earlier stage of another's run leaves the later stages' weights unused.
    const used = weightNames(legrNetwork(buildLegr(config, stages), { image: true }));
    const own = new Map([...weights].filter(([name]) => used.has(name)));
    const recognizer = new Recognizer({ config, weights: own }, nodeRuntime(1), stages);
    const scored = new Map<Sample, Scores>();
    const scores: Result['scores'] = {};
    for (const [name, samples] of sets) {
      scores[name] = [];
      for (const sample of samples) {
        const score =
          scored.get(sample) ??
          scoreTable(await recognizer.recognize(sample.segments, await sample.image?.()), sample);
        scored.set(sample, score);
        scores[name].push(score);
      }
    }
    await recognizer.close();
    results.push({ title, scores });
  }
  return results;
}

/** Holds the test tables in memory, as every trial needs them. */
async function readTests({ tests }: StudyConfig, data: string): Promise<Map<string, Sample[]>> {
  const sets = new Map<string, Sample[]>();
  const hard: Sample[] = [];
  for (const [name, source] of Object.entries(tests)) {
    const samples: Sample[] = [];
    for await (const record of readRecords({ ...source, path: resolve(data, source.path) })) {
      const table = asTable(record, new Random(samples.length), 'held-out');
      const image = await table.image?.();
      const sample = { ...table, image: image && (async () => image) };
      if (await isRuledAndWrapped(sample)) hard.push(sample);
      if (samples.push(sample) === source.limit) break;
    }
    if (samples.length === 0) throw new InputError(`${source.path} holds no ${source.format} tables`);
    sets.set(name, samples);
  }
  return hard.length > 0 ? sets.set(RULED_AND_WRAPPED, hard) : sets;
}

/** Whether most rows are parted by a rule or by shading, and a body cell has several lines. */
async function isRuledAndWrapped({ segments, table, image }: Sample): Promise<boolean> {
  const layout = layOut(segments, { image: await image?.() });
  if (!layout?.ruling || layout.ruling.strokes.horizontal.length < Math.max(3, 0.7 * (table.rows - 1)))
    return false;
  return table.cells.some((cell) => {
    const tops = cell.segments.map((index) => segments[index].box[1]);
    return (
      cell.row >= Math.max(1, table.headerRows) && Math.max(...tops) - Math.min(...tops) > 0.8 * layout.unit
    );
  });
}
