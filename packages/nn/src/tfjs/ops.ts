import * as tf from '@tensorflow/tfjs-core';
import { channels, type ConvGeometry, type NdArray, type Tensor, type TrainingOps } from '../ops';
import { expectWeight } from '../runtime';
import * as kernels from './kernels';
import { unbroadcast } from './kernels';
import { asRows, asShape, cropTo, fold, padTo, unfold } from './shapes';
import { Tape, type Dependency } from './tape';

type T = tf.Tensor;

export interface DeviceOps extends TrainingOps {
  /** A scalar function of `x`, for which `compute` gives the value and the gradient. */
  customLoss(x: Tensor, compute: (x: T) => T[]): Tensor;
}

/** The operations on TensorFlow.js, each with its gradient. Use it inside `tf.tidy`. */
export class TfjsOps implements DeviceOps {
  readonly tape = new Tape();
  /** Several stages share a target, which is copied to the device once. */
  private readonly targets = new Map<Float32Array, T>();

  constructor(private readonly weights: ReadonlyMap<string, T>) {}

  weight(name: string, shape: readonly number[]): T {
    return expectWeight(this.weights, name, shape);
  }

  constant(array: NdArray): T {
    return kernels.toDevice(array);
  }

  add(a: T, b: T): T {
    return this.step(() => tf.add(a, b), [a, (g) => g], [b, (g) => unbroadcast(g, b.shape)]);
  }

  multiply(a: T, b: T): T {
    return this.step(
      () => tf.mul(a, b),
      [a, (g) => tf.mul(g, b)],
      [b, (g) => unbroadcast(tf.mul(g, a), b.shape)],
    );
  }

  relu(x: T): T {
    const y: T = this.step(() => tf.relu(x), [x, (g) => kernels.reluGradient(y, g)]);
    return y;
  }

  gelu(x: T): T {
    const [y, ...kept] = kernels.gelu(x);
    return this.tape.record(y, [[x, (g) => kernels.geluGradient(x, g, kept)]], kept);
  }

  softmax(x: T): T {
    const y: T = this.step(() => kernels.softmax(x), [x, (g) => kernels.softmaxGradient(y, g)]);
    return y;
  }

  layerNorm(x: T, gain: T, bias: T): T {
    const [y, ...kept] = kernels.layerNorm(x, gain, bias);
    return this.tape.record(
      y,
      [[[x, gain, bias], (g) => kernels.layerNormGradients(x, gain, g, kept)]],
      kept,
    );
  }

  linear(x: T, weight: T, bias?: T): T {
    return this.step(
      () => kernels.linear(x, weight, bias),
      [x, (g) => asShape(kernels.matrixProduct(asRows(g), weight, false, true), x.shape)],
      [bias ? [weight, bias] : [weight], (g) => kernels.linearGradients(x, g, bias !== undefined)],
    );
  }

  matmul(a: T, b: T, transposeB = false): T {
    const product = kernels.matrixProduct;
    return this.step(
      () => product(a, b, false, transposeB),
      [a, (g) => product(g, b, false, !transposeB)],
      [b, (g) => (transposeB ? product(g, a, true) : product(a, g, true))],
    );
  }

  depthwise(map: T, kernel: T): T {
    const filter = tf.reshape(kernel, [...kernel.shape, 1]);
    return this.step(
      () => tf.depthwiseConv2d(map as tf.Tensor4D, filter as tf.Tensor4D, 1, 'same'),
      [map, (g) => kernels.depthwiseInputGradient(filter, g)],
      [kernel, (g) => kernels.depthwiseKernelGradient(map, g, kernel.shape)],
    );
  }

  conv(map: T, kernel: T, bias: T, geometry: ConvGeometry): T {
    return this.step(
      () => kernels.conv(map, kernel, bias, geometry),
      [map, (g) => kernels.convInputGradient(kernel, g, map.shape, geometry)],
      [[kernel, bias], (g) => kernels.convGradients(map, g, kernel.shape, geometry)],
    );
  }

  upsample(map: T): T {
    return this.unfold(this.concat([map, map, map, map]), 2);
  }

  resize(picture: T, scales: T): T {
    const [height, width] = [2, 3].map((axis) => Math.floor(picture.shape[axis] * scales.dataSync()[axis]));
    return this.step(() => {
      const map = tf.reshape<tf.Rank.R3>(picture, [...picture.shape.slice(2), 1] as [number, number, number]);
      return tf.reshape(tf.image.resizeBilinear(map, [height, width], false, true), [1, 1, height, width]);
    });
  }

  gather(x: T, index: T): T {
    return this.step(
      () => kernels.gatherRows(x, index),
      [x, (g) => kernels.scatterRows(g, index, x.shape[0])],
    );
  }

  reshape(x: T, shape: readonly number[]): T {
    return this.step(() => tf.reshape(x, [...shape]), [x, (g) => asShape(g, x.shape)]);
  }

  reshapeLike(x: T, like: T): T {
    return this.reshape(x, like.shape);
  }

  transpose(x: T, axes: readonly number[]): T {
    const inverse = axes.map((_, axis) => axes.indexOf(axis));
    return this.step(() => tf.transpose(x, [...axes]), [x, (g) => tf.transpose(g, inverse)]);
  }

  concat(parts: readonly T[]): T {
    let offset = 0;
    const dependencies = parts.map((part): Dependency => {
      const begin = part.shape.map(() => 0).with(-1, offset);
      offset += channels(part);
      return [part, (g) => tf.slice(g, begin, part.shape)];
    });
    return this.step(() => tf.concat([...parts], -1), ...dependencies);
  }

  pad(map: T, multiple: number, before = 0): T {
    const shape = map.shape.map((size) => Math.ceil((size + before) / multiple) * multiple);
    return this.step(() => padTo(map, shape, before), [map, (g) => cropTo(g, map.shape, before)]);
  }

  crop(map: T, like: T, before = 0): T {
    return this.step(() => cropTo(map, like.shape, before), [map, (g) => padTo(g, map.shape, before)]);
  }

  fold(map: T, size: number): T {
    return this.step(() => fold(map, size), [map, (g) => unfold(g, size)]);
  }

  unfold(map: T, size: number): T {
    return this.step(() => unfold(map, size), [map, (g) => fold(g, size)]);
  }

  ones(map: T): T {
    return tf.fill(map.shape.with(-1, 1), 1);
  }

  crossEntropy(logits: T, target: Float32Array, classes: number): T {
    const wanted = this.targets.get(target) ?? this.constant({ shape: [target.length], data: target });
    this.targets.set(target, wanted);
    return this.customLoss(logits, (x) => kernels.crossEntropy(x, wanted, classes));
  }

  customLoss(x: T, compute: (x: T) => T[]): T {
    const [loss, slope] = tf.tidy(() => compute(x));
    return this.tape.record(loss, [[x, (g) => tf.mul(slope, g)]], [slope]);
  }

  private step(forward: () => T, ...dependencies: Dependency[]): T {
    return this.tape.record(tf.tidy(forward), dependencies);
  }
}
