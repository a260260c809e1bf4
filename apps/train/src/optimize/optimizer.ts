import { concatFloats } from '@legr/graph';
import type { NdArray, Weights } from '@legr/nn';
import * as tf from '@tensorflow/tfjs-core';
import { Orthogonalizer, type FlatMatrix } from './orthogonalizer';

/** Each is keyed by the weights' names. */
export type OptimizerState = Record<'weights' | 'momentum' | 'variance', Weights>;

export const freshState = (weights: Weights): OptimizerState => ({
  weights,
  momentum: new Map(),
  variance: new Map(),
});

const [MOMENTUM, VARIANCE, MAX_NORM] = [0.92, 0.99, 1];

/**
 * Muon for matrices and Adam for the rest, with decoupled weight decay, over weights that get their gradients
 * together. All of them lie in one flat vector, as an operation for each would cost more than the arithmetic.
 */
export class Optimizer {
  private readonly entries: { name: string; shape: number[]; offset: number; size: number }[] = [];
  private readonly orthogonalizer: Orthogonalizer;
  /** Per entry: the factor on Muon's update, the one on Adam's, and whether it decays. */
  private readonly factors: Record<'muon' | 'adam' | 'decay', tf.Tensor>;
  private state: Record<keyof OptimizerState, tf.Tensor>;

  constructor(names: readonly string[], state: OptimizerState) {
    let total = 0;
    for (const [name, { shape, data }] of state.weights) {
      if (!names.includes(name)) continue;
      this.entries.push({ name, shape: [...shape], offset: total, size: data.length });
      total += data.length;
    }
    const matrices: FlatMatrix[] = [];
    const muon = new Float32Array(total);
    for (const { name, shape, offset, size } of this.entries) {
      if (!name.endsWith('.weight') || shape.length !== 2 || Math.min(...shape) < 8) continue;
      matrices.push({ offset, rows: shape[0], cols: shape[1] });
      // Makes the update as large as Adam's usually is, so that one learning rate serves both.
      muon.fill(0.2 * Math.sqrt(Math.max(...shape)), offset, offset + size);
    }
    this.orthogonalizer = new Orthogonalizer(matrices, total);
    this.factors = {
      muon: tf.tensor1d(muon),
      adam: tf.tensor1d(muon.map((factor) => Number(factor === 0))),
      decay: tf.tensor1d(muon.map(Math.sign)),
    };
    const flat = (part: Weights): tf.Tensor =>
      tf.tensor1d(
        concatFloats(this.entries.map(({ name, size }) => part.get(name)?.data ?? new Float32Array(size))),
      );
    this.state = {
      weights: flat(state.weights),
      momentum: flat(state.momentum),
      variance: flat(state.variance),
    };
  }

  /** The current weights, as new tensors. */
  tensors(): [string, tf.Tensor][] {
    const parts = tf.tidy(() => {
      const sizes = this.entries.map(({ size }) => size);
      return tf
        .split(this.state.weights, sizes)
        .map((part, index) => tf.reshape(part, this.entries[index].shape));
    });
    return parts.map((part, index) => [this.entries[index].name, part]);
  }

  /** Takes a step along `scale` times the gradients, unless they hold none for these weights. */
  step(gradients: ReadonlyMap<string, tf.Tensor>, scale: number, rate: number, decay: number): void {
    if (!this.entries.some(({ name }) => gradients.has(name))) return;
    const next = tf.tidy(() => {
      const raw = tf.concat(
        this.entries.map(({ name, size }) => tf.reshape(gradients.get(name) ?? tf.fill([size], 0), [size])),
      );
      const norm = scale * Math.sqrt(tf.sum(tf.square(raw)).dataSync()[0]);
      if (!Number.isFinite(norm)) throw new Error('the gradients are not finite; lower the learning rate');
      const gradient = tf.mul(raw, scale * Math.min(1, MAX_NORM / norm));
      const blend = (old: tf.Tensor, fresh: tf.Tensor, kept: number): tf.Tensor =>
        tf.add(tf.mul(old, kept), tf.mul(fresh, 1 - kept));

      const momentum = blend(this.state.momentum, gradient, MOMENTUM);
      const variance = blend(this.state.variance, tf.square(gradient), VARIANCE);
      // The warm-up stands in for Adam's bias correction.
      const adam = tf.mul(tf.mul(momentum, tf.rsqrt(tf.add(variance, 1e-16))), this.factors.adam);
      const muon = tf.mul(this.orthogonalizer.apply(blend(momentum, gradient, MOMENTUM)), this.factors.muon);
      const shrink = tf.mul(tf.mul(this.state.weights, this.factors.decay), decay);
      return {
        weights: tf.sub(this.state.weights, tf.mul(tf.addN([adam, muon, shrink]), rate)),
        momentum,
        variance,
      };
    });
    tf.dispose(this.state);
    this.state = next;
  }

  read(part: keyof OptimizerState): [string, NdArray<Float32Array>][] {
    const values = this.state[part].dataSync() as Float32Array;
    return this.entries.map(({ name, shape, offset, size }) => [
      name,
      { shape, data: values.slice(offset, offset + size) },
    ]);
  }

  dispose(): void {
    tf.dispose([this.state, this.factors]);
    this.orthogonalizer.dispose();
  }
}
