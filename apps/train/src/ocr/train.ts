import { initialWeights } from '@legr/nn';
import { readShippedWeights } from '@legr/ocr/node';
import {
  rareNetwork,
  readerNetwork,
  readOcrModel,
  spotterNetwork,
  writeOcrModel,
  type OcrModel,
} from '@legr/ocr/training';
import { InputError, Random } from '@legr/table/internal';
import type { OcrConfig } from '../config';
import { follow, type Course, type CourseOptions } from '../course';
import type { OcrShape } from '../data/feeder';
import { ocrLesson } from './lesson';
import { validateOcr } from './validate';

/** Random weights, for the shipped alphabet. */
async function untrained({ seed, spotterShare }: OcrConfig): Promise<OcrModel> {
  if (spotterShare === 0 || spotterShare === 1)
    throw new InputError(
      'this config trains only one of the two networks, so give the weights to start from with --init',
    );
  const shipped = readOcrModel(await readShippedWeights());
  const random = new Random(seed);
  const networks = [spotterNetwork, readerNetwork(shipped), rareNetwork(shipped)];
  return {
    ...shipped,
    weights: new Map(networks.flatMap((network) => [...initialWeights(network, () => random.normal())])),
  };
}

/** Trains the spotter and the reader on the current TensorFlow.js backend, from `init` or else from random weights. */
export async function trainOcr(
  config: OcrConfig,
  options: CourseOptions & { init?: OcrModel },
): Promise<void> {
  const course: Course<OcrShape, OcrConfig> = {
    async begin() {
      const { weights, ...shape } = options.init ?? (await untrained(config));
      return { config: { kind: 'ocr', ...shape }, weights };
    },
    plan: (model, located, heldOut) => ({ model, config: located, heldOut }),
    lesson: async (shape) => ocrLesson(shape),
    async validate(model, sets, log) {
      await validateOcr({ ...model.config, weights: model.weights }, config.validationTiles, sets, log);
      return model;
    },
    write: ({ config: shape, weights }) => writeOcrModel({ ...shape, weights }),
  };
  await follow(course, config, options);
}
