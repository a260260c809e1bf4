import type { PageSample, Sample } from '@legr/datasets';
import { composePage, pageOfTable, pageSource, renderTable } from '@legr/synth';
import { graphInputs } from '@legr/graph';
import {
  allLosses,
  allTargets,
  buildFinder,
  buildLegr,
  exampleInputs,
  finderForward,
  finderNetwork,
  forward,
  legrNetwork,
  prepareExample,
  preparePage,
  type Example,
  type FinderModel,
  type FinderStages,
  type Stages,
  type Legr,
  type ModelConfig,
} from '@legr/model';
import type { Layers, NdArray, Network, Tensor, TrainingOps } from '@legr/nn';
import { InputError, type Random } from '@legr/table/internal';
import type { TrainConfig } from './config';
import { augmentPage, augmentTable, isOversized, pickView, shorten } from './data/augment';
import { withInventedRules } from './data/invent-rules';
import { isMarkup, isPage, type SourceRecord } from './data/formats';
import type { Replaced } from './variant';

export type Targets = Record<string, Float32Array>;

export interface Labelled {
  example: Example;
  targets: Targets;
}

/** What differs between training the recognizer and training the finder. */
export interface Task {
  network(image: boolean): Network;
  /** `others` are the rest of the records drawn with this one. Gives `undefined` for a record without text. */
  label(
    record: SourceRecord,
    others: SourceRecord[],
    pixels: boolean,
    random: Random,
  ): Promise<Labelled | undefined>;
  inputs(examples: readonly Example[]): Record<string, NdArray>;
  loss(
    nn: Layers,
    ops: TrainingOps,
    inputs: Record<string, Tensor>,
    targets: Targets,
  ): Record<string, Tensor>;
}

export function createTask(model: ModelConfig, config: TrainConfig, stages?: Replaced): Task {
  return model.kind === 'finder'
    ? finderTask(buildFinder(model, stages as Partial<FinderStages>), config)
    : recognizerTask(buildLegr(model, stages as Partial<Stages>), config);
}

export function asTable(record: SourceRecord, random: Random, fonts?: 'held-out'): Sample {
  if (isPage(record)) throw new InputError('pages can train only the finder');
  return isMarkup(record) ? renderTable(record, random, { fonts }) : record;
}

export function asPage(record: SourceRecord, others: readonly SourceRecord[], random: Random): PageSample {
  if (isMarkup(record)) return composePage(pageSource(others.filter(isMarkup)), random);
  return isPage(record) ? record : pageOfTable(record);
}

/** The shares of drawn pages, real pages and lone tables that give a table to another real page. */
const MOVED = { drawn: 0.15, real: 0.3, lone: 0.9 };

function variedPage(record: SourceRecord, others: readonly SourceRecord[], random: Random): PageSample {
  const isLone = !isMarkup(record) && !isPage(record);
  const page = asPage(isLone ? withInventedRules(record, random) : record, others, random);
  const hosts = others
    .filter(isPage)
    .filter((other) => other !== record && other.rules && other.segments.length > 40);
  const share = isLone ? MOVED.lone : isPage(record) ? MOVED.real : MOVED.drawn;
  return augmentPage(page, random, hosts.length > 0 && random.chance(share) ? random.pick(hosts) : undefined);
}

function recognizerTask(legr: Legr, config: TrainConfig): Task {
  return {
    network: (image) => legrNetwork(legr, { image }),
    async label(record, _others, pixels, random) {
      const plain = asTable(record, random);
      const sample = config.augment
        ? augmentTable(
            pixels ? shorten(plain, random) : plain,
            isMarkup(record),
            config.maxSegments,
            pixels,
            random,
          )
        : plain;
      const view = await pickView(sample, pixels, config.augment ? 0.1 : 0, random);
      const example = prepareExample(legr, view, random, pixels);
      if (!example || (config.augment && isOversized(example, legr.config.textPixels))) return undefined;
      return { example, targets: allTargets(legr, example, sample.table, sample.marksHeader) };
    },
    inputs: (examples) => exampleInputs(legr, examples),
    loss: (nn, ops, inputs, targets) => allLosses(legr, ops, forward(legr, nn, inputs), targets, config.loss),
  };
}

function finderTask(model: FinderModel, config: TrainConfig): Task {
  return {
    network: () => finderNetwork(model),
    async label(record, others, _pixels, random) {
      const page = config.augment ? variedPage(record, others, random) : asPage(record, others, random);
      const view = await pickView(page, false, config.augment ? 0.05 : 0, random);
      const example = preparePage(model, { ...view, graphics: view.rules && page.graphics }, random);
      return example && { example, targets: model.targets(example, page.tables, page.segments.length) };
    },
    inputs: (examples) => graphInputs(examples.map(({ graph }) => graph)),
    loss: (nn, ops, inputs, { roles, links }) =>
      model.loss(ops, finderForward(model, nn, inputs), { roles, links }),
  };
}
