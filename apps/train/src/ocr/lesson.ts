import type { Layers, Tensor } from '@legr/nn';
import { kernels, type DeviceOps } from '@legr/nn/tfjs';
import { FRAME, rareNetwork, readerNetwork, type ReaderShape, spotterNetwork } from '@legr/ocr/training';
import * as tf from '@tensorflow/tfjs-core';
import type { Lesson } from '../optimize/learner';
import { ctcLoss, type CtcLabels } from './ctc';

type T = tf.Tensor;
type Tensors = Record<string, T>;

const total = (x: T): T => kernels.unbroadcast(x, []);

/** Weighted binary cross-entropy. */
const binaryLoss = (ops: DeviceOps, logits: Tensor, wanted: T, weight: T): Tensor =>
  ops.customLoss(logits, (x) => [
    total(tf.mul(weight, tf.sub(tf.softplus(x), tf.mul(wanted, x)))),
    tf.mul(weight, tf.sub(tf.sigmoid(x), wanted)),
  ]);

const absoluteLoss = (ops: DeviceOps, values: Tensor, wanted: T, weight: T): Tensor =>
  ops.customLoss(values, (x) => {
    const error = tf.sub(x, wanted);
    return [total(tf.mul(weight, tf.abs(error))), tf.mul(weight, tf.sign(error))];
  });

export function spotterLoss(
  ops: DeviceOps,
  cores: Tensor,
  { wanted, coreWeight, heightWeight }: Tensors,
): Record<string, Tensor> {
  return {
    cores: binaryLoss(ops, cores, wanted, coreWeight),
    height: absoluteLoss(ops, cores, wanted, heightWeight),
  };
}

export function readerLoss(
  nn: Layers,
  ops: DeviceOps,
  frames: Tensor,
  inputs: Tensors,
): Record<string, Tensor> {
  const classes = frames.shape[3] - FRAME;
  const letters = ops.customLoss(frames, (x) => ctcLoss(x, classes, inputs as unknown as CtcLabels));
  // The last channels say which of a frame's columns lie in a word.
  const picker = new Float32Array((classes + FRAME) * FRAME);
  for (let column = 0; column < FRAME; column++) picker[(classes + column) * FRAME + column] = 1;
  const columns = ops.linear(frames, ops.constant({ shape: [classes + FRAME, FRAME], data: picker }));
  return {
    letters: nn.scale(letters, frames.shape[0] / inputs.letters.size),
    words: binaryLoss(ops, columns, inputs.inWord, inputs.wordWeight),
  };
}

/** A batch is for the spotter, or for the reader and its rare head. Each has its own optimizer, which rests during the other's batches. */
export function ocrLesson(shape: ReaderShape): Lesson {
  const [reader, rare] = [readerNetwork(shape), rareNetwork(shape)];
  return {
    network: () => ({
      inputs: { ...reader.inputs, ...rare.inputs },
      forward: (nn, inputs) => ({ ...reader.forward(nn, inputs), ...rare.forward(nn, inputs) }),
    }),
    loss(nn, ops, inputs, { names }) {
      if ('ink' in inputs)
        return spotterLoss(ops, spotterNetwork.forward(nn, inputs).cores, inputs as Tensors);
      const { frames, features } = reader.forward(nn, inputs);
      const terms = readerLoss(nn, ops, frames, inputs as Tensors);
      if (!names) return terms;
      const named = ops.gather(ops.reshape(features, [-1, shape.width]), inputs.named);
      return {
        ...terms,
        rare: ops.crossEntropy(rare.forward(nn, { features: named }).logits, names, shape.rare.length),
      };
    },
  };
}
