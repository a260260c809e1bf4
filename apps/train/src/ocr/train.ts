import { readShippedWeights } from '@legr/ocr/node';
import { readOcrModel, writeOcrModel, type OcrModel } from '@legr/ocr/training';
import type { OcrConfig } from '../config';
import { follow, type Course, type CourseOptions } from '../course';
import { readerShape, type OcrShape } from '../data/feeder';
import { ocrLesson } from './lesson';
import { validateOcr } from './validate';

/** Trains the spotter and the reader on the current TensorFlow.js backend, from `init` or else from the shipped weights. */
export async function trainOcr(
  config: OcrConfig,
  options: CourseOptions & { init?: OcrModel },
): Promise<void> {
  const course: Course<OcrShape, OcrConfig> = {
    async begin() {
      const { weights, ...shape } = options.init ?? readOcrModel(await readShippedWeights());
      return { config: { kind: 'ocr', ...shape }, weights };
    },
    plan: (model, located, heldOut) => ({ model, config: located, heldOut }),
    lesson: async (shape) => ocrLesson(readerShape(shape)),
    async validate(model, sets, log) {
      await validateOcr(
        { ...readerShape(model.config), weights: model.weights },
        config.validationTiles,
        sets,
        log,
      );
      return model;
    },
    write: ({ config: shape, weights }) => writeOcrModel({ ...readerShape(shape), weights }),
  };
  await follow(course, config, options);
}
