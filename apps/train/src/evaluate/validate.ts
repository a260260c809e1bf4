import { basename } from 'node:path';
import {
  Finder,
  fitCalibration,
  Recognizer,
  type FinderConfig,
  type FinderStages,
  type Model,
  type RecognizerConfig,
  type Stages,
} from '@legr/model';
import { nodeRuntime } from '@legr/model/node';
import { iou, Random } from '@legr/table/internal';
import type { ValidationSet } from '../data/validation';
import { asPage, asTable } from '../tasks';
import type { Replaced } from '../variant';
import { MEASURES, percent, scoreTable, type Scores } from './scores';

type Log = (line: string) => void;

const title = ({ source, records }: ValidationSet): string =>
  `validation on ${source.format} ${basename(source.path)} (${records.length})`;

/** Scores a model on each validation set. A recognizer comes back with its confidence calibrated on them. */
export async function validate(
  model: Model,
  stages: Replaced,
  sets: readonly ValidationSet[],
  log: Log,
): Promise<Model> {
  const { config, weights } = model;
  const filled = sets.filter(({ records }) => records.length > 0);
  if (config.kind === 'recognizer')
    return {
      weights,
      config: await validateRecognizer({ config, weights }, stages as Partial<Stages>, filled, log),
    };
  await validateFinder({ config, weights }, stages as Partial<FinderStages>, filled, log);
  return model;
}

/** Fewer tables than this would calibrate worse than not at all. */
const MIN_CALIBRATION_TABLES = 100;

async function validateRecognizer(
  model: Model<RecognizerConfig>,
  stages: Partial<Stages>,
  sets: readonly ValidationSet[],
  log: Log,
): Promise<RecognizerConfig> {
  const recognizer = new Recognizer(model, nodeRuntime(1), stages);
  const outcomes: { features: number[]; right: boolean }[] = [];
  for (const set of sets) {
    const scores: Scores[] = [];
    for (const [index, record] of set.records.entries()) {
      const sample = asTable(record, new Random(index), 'held-out');
      const result = await recognizer.inspect(sample.segments, await sample.image?.(), sample.rules);
      const score = scoreTable(result?.table, sample);
      scores.push(score);
      if (result) outcomes.push({ features: result.doubts, right: score.exact === 1 });
    }
    const means = MEASURES.map(
      (name) => `${name} ${percent(scores.reduce((sum, score) => sum + score[name], 0) / scores.length)}`,
    );
    log(`${title(set)}: ${means.join('  ')}`);
  }
  await recognizer.close();
  return outcomes.length < MIN_CALIBRATION_TABLES
    ? model.config
    : { ...model.config, calibration: fitCalibration(outcomes) };
}

async function validateFinder(
  model: Model<FinderConfig>,
  stages: Partial<FinderStages>,
  sets: readonly ValidationSet[],
  log: Log,
): Promise<void> {
  const finder = new Finder(model, nodeRuntime(1), stages);
  for (const set of sets) {
    let [total, located, whole] = [0, 0, 0];
    for (const [index, record] of set.records.entries()) {
      const page = asPage(record, set.records, new Random(index));
      const found = await finder.find(page.segments, page.image, page.rules, page.graphics);
      total += found.length + page.tables.length;
      for (const table of page.tables) {
        const match = found.find(({ box }) => iou(box, table.box) >= 0.5);
        located += Number(match !== undefined);
        whole += Number(match?.segments.length === table.segments.length);
      }
    }
    log(
      `${title(set)}: F1 ${percent((2 * located) / total)} at IoU 0.5, ${percent((2 * whole) / total)} with every word`,
    );
  }
  await finder.close();
}
