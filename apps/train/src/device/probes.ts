/** Small objectives on fixed inputs, which between them run every kernel of training. */
import { PRESETS } from '@legr/model';
import { initialWeights, type Layers, type Network, type Tensor, type Weights } from '@legr/nn';
import { FRAME, LINE_HEIGHT } from '@legr/ocr/training';
import { cropRows, generateMarkup, renderTable } from '@legr/synth';
import { Random } from '@legr/table/internal';
import type * as tf from '@tensorflow/tfjs-core';
import { parseConfig } from '../config';
import { collate, type Batch } from '../data/collate';
import { readerLoss, spotterLoss } from '../ocr/lesson';
import type { LabelledLine } from '../ocr/lines';
import { readerBatch } from '../ocr/reader-batch';
import { spotterBatch } from '../ocr/spotter-batch';
import type { Lesson } from '../optimize/learner';
import { createTask, type Labelled } from '../tasks';

export interface Probe {
  lesson: Lesson;
  batch: Batch;
  weights: Weights;
}

function weightsOf(network: Network, random: Random): Weights {
  const weights = initialWeights(network, () => random.normal());
  // Weights that start at zero would keep the gradient from all that lies before them.
  for (const { data } of weights.values()) data.set(data.map((value) => value + 0.05 * random.normal()));
  return weights;
}

/** The tiny model, for one table and its image. */
async function tableProbe(random: Random): Promise<Probe> {
  const config = parseConfig({
    preset: 'tiny',
    steps: 1,
    augment: false,
    sources: [{ format: 'generated' }],
  });
  const task = createTask(PRESETS.tiny, config);
  const sample = cropRows(renderTable(generateMarkup(random), random), 30, random);
  const batch = collate(task, [(await task.label(sample, [], true, random)) as Labelled]);
  return { lesson: task, batch, weights: weightsOf(task.network(true), random) };
}

const CLASSES = 12;

/** The OCR's kinds of layer, and widths past one tile of a GPU's matrix product, which the tiny model lacks. */
function smallOcr(nn: Layers, { strip, inLine, ink }: Record<string, Tensor>): Record<string, Tensor> {
  const { ops } = nn;
  const stem = ops.relu(nn.conv('stem', strip, 18, { stride: [8, 2] }));
  const coarse = ops.gelu(nn.conv('coarse', stem, 20, { stride: [2, 2] }));
  const line = nn.conv('line', coarse, 70, { size: [2, 1], padding: [0, 0] }); // [B, 1, W/4, 70]
  const mixed = ops.depthwise(ops.multiply(line, inLine), nn.weight('along', [1, 9, 70], { deviation: 0.3 }));
  const rows = ops.reshape(nn.feedForward('mix', mixed, 66), [2, -1, 70]);
  const attended = ops.matmul(ops.softmax(nn.scale(ops.matmul(rows, rows, true), 0.05)), rows);
  return {
    frames: nn.linear('head', ops.reshapeLike(attended, line), CLASSES + FRAME),
    cores: ops.upsample(nn.conv('cores', ink, 3, { stride: [4, 4] })),
  };
}

function ocrProbe(random: Random): Probe {
  const line = (width: number, letters: number[]): LabelledLine => ({
    width,
    letters,
    ink: new Float32Array(width * LINE_HEIGHT).map(() => random.normal()),
    inWord: new Float32Array(width).fill(1, 4, width / 2),
  });
  const reading = readerBatch(
    [[line(40, [2, 3, 3, 1, 11]), line(56, [5])], [line(108, [4, 1, 4, 7, 7, 7, 9])]],
    144,
  );
  const image = { width: 32, height: 32, data: new Uint8Array(32 * 32).map(() => random.integer(0, 255)) };
  const spotting = spotterBatch([
    { image, phrases: [{ start: [4, 9], end: [25, 11], height: 12, text: '', words: [] }] },
  ]);
  const batch = { ...reading, inputs: { ...reading.inputs, ...spotting.inputs } };
  const specs = ['strip', 'inLine', 'ink'].map((name) => [
    name,
    { type: 'float32', shape: batch.inputs[name].shape },
  ]);
  const network: Network = {
    inputs: Object.fromEntries(specs),
    forward: (nn, inputs) => smallOcr(nn.in('ocr'), inputs),
  };
  const lesson: Lesson = {
    network: () => network,
    loss(nn, ops, inputs) {
      const [{ frames, cores }, labels] = [network.forward(nn, inputs), inputs as Record<string, tf.Tensor>];
      return { ...readerLoss(nn, ops, frames, labels), ...spotterLoss(ops, cores, labels) };
    },
  };
  return { lesson, batch, weights: weightsOf(network, random) };
}

export const probes = async (): Promise<Probe[]> => [
  await tableProbe(new Random(1)),
  ocrProbe(new Random(2)),
];
