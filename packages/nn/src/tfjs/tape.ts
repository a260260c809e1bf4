import * as tf from '@tensorflow/tfjs-core';
import type { Tensor } from '../ops';

type Backward = (gradient: tf.Tensor) => tf.Tensor;

/** An input of an operation, with the way from the output's gradient to its own. */
export type Dependency = [input: Tensor, backward: Backward];

/**
 * Reverse-mode differentiation. Unlike `tf.grads` it computes no gradient for data, needs no registered
 * gradient kernels, and frees each activation as soon as the backward pass has left it.
 */
export class Tape {
  private readonly steps: { output: tf.Tensor; dependencies: Dependency[] }[] = [];
  private readonly watched = new Set<Tensor>();

  watch(x: Tensor): void {
    this.watched.add(x);
  }

  record(output: tf.Tensor, dependencies: Dependency[]): tf.Tensor {
    const live = dependencies.filter(([input]) => this.watched.has(input));
    if (live.length > 0) {
      this.watched.add(output);
      this.steps.push({ output, dependencies: live });
    }
    return output;
  }

  /** The gradient of the scalar `loss` for each watched tensor that it depends on. Uses the tape up. */
  backward(loss: Tensor): Map<Tensor, tf.Tensor> {
    const gradients = new Map<Tensor, tf.Tensor>([[loss, tf.scalar(1)]]);
    for (const { output, dependencies } of this.steps.splice(0).reverse()) {
      const gradient = gradients.get(output);
      if (!gradient) continue;
      for (const [input, backward] of dependencies) {
        const earlier = gradients.get(input);
        const total = tf.tidy(() => {
          const part = backward(gradient);
          return earlier ? tf.add(earlier, part) : part === gradient ? tf.clone(part) : part;
        });
        earlier?.dispose();
        gradients.set(input, total);
      }
      gradients.delete(output);
      tf.dispose([gradient, output]);
    }
    return gradients;
  }
}
