import type { Sample } from '@legr/datasets';
import { generateMarkup } from '@legr/synth';
import { addFeatures, Recognizer, type Model, type RecognizerConfig } from '@legr/model';
import { nodeRuntime } from '@legr/model/node';
import { Random } from '@legr/table/internal';
import type { SourceRecord } from '../data/formats';
import { evaluate, type Evaluation } from '../evaluate/evaluate';
import { shiftCalibration } from './calibrate';
import { splitSamples } from './split';
import { tune, type TuneOptions } from './tune';

type TableScores = Evaluation['model'];

export type Comparison = Record<'before' | 'after', TableScores>;

export interface Finetuned {
  model: Model<RecognizerConfig>;
  /** On the corrected tables that were kept back. */
  own: Comparison;
  /** On generated tables that were not trained on. */
  general: Comparison;
}

export interface FinetuneOptions extends TuneOptions {
  /** How many generated tables measure forgetting. */
  generalTables?: number;
}

async function score(
  model: Model<RecognizerConfig>,
  sets: readonly SourceRecord[][],
): Promise<TableScores[]> {
  const recognizer = new Recognizer(model, nodeRuntime());
  const scores: TableScores[] = [];
  for (const records of sets)
    scores.push((await evaluate(recognizer, records, { image: true, worst: 0 })).model);
  await recognizer.close();
  return scores;
}

/** Adapts a model to corrected tables, on the current TensorFlow.js backend. Nothing is chosen by the scores. */
export async function finetune(
  stored: Model<RecognizerConfig>,
  samples: readonly Sample[],
  { generalTables = 60, ...options }: FinetuneOptions,
): Promise<Finetuned> {
  const start = addFeatures(stored);
  const { training, validation, byDocument } = splitSamples(samples);
  options.log(`${training.length} tables to train on, and ${validation.length} kept back to score on`);
  if (!byDocument) options.log('all are from one document, so the scores may not hold for others');
  // Training's generated tables have seeds from 0 up.
  const generated = Array.from({ length: generalTables }, (_, index) =>
    generateMarkup(new Random(-1 - index)),
  );
  const before = await score(start, [validation, generated]);
  const weights = await tune(start, training, options);
  const after = await score({ ...start, weights }, [validation, generated]);
  const config = { ...start.config, calibration: shiftCalibration(start.config.calibration, after[0]) };
  const [own, general] = before.map((scores, set) => ({ before: scores, after: after[set] }));
  return { model: { config, weights }, own, general };
}
