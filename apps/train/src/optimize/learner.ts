import { initialWeights, type Weights } from '@legr/nn';
import { differentiate, type Objective } from '@legr/nn/tfjs';
import * as tf from '@tensorflow/tfjs-core';
import type { Batch } from '../data/collate';
import type { Task } from '../tasks';
import { Optimizer, type OptimizerState } from './optimizer';

export function objectiveOf(task: Task, { inputs, targets }: Batch): Objective {
  return (nn, ops) => {
    const tensors = Object.entries(inputs).map(([name, array]) => [name, ops.constant(array)]);
    return task.loss(nn, ops, Object.fromEntries(tensors), targets);
  };
}

/** A model being trained: its weights on the device, and the step that improves them. */
export class Learner {
  private readonly optimizers: Optimizer[];

  constructor(
    private readonly task: Task,
    state: OptimizerState,
  ) {
    // The image's weights have their own optimizer, which rests during batches without images.
    const graph = [...initialWeights(task.network(false), () => 0).keys()];
    const image = [...state.weights.keys()].filter((name) => !graph.includes(name));
    this.optimizers = [graph, image]
      .filter((names) => names.length > 0)
      .map((names) => new Optimizer(names, state));
  }

  /** One update from the mean gradient of `batches`. Returns each term of the loss, per table. */
  step(batches: readonly Batch[], rate: number, decay: number): Record<string, number> {
    const scale = 1 / batches.reduce((sum, { size }) => sum + size, 0);
    const weights = new Map(this.optimizers.flatMap((optimizer) => optimizer.tensors()));
    const sums = new Map<string, tf.Tensor>();
    const losses: Record<string, number> = {};
    try {
      for (const batch of batches) {
        const { terms, gradients } = differentiate(objectiveOf(this.task, batch), weights);
        for (const [name, value] of Object.entries(terms)) losses[name] = (losses[name] ?? 0) + scale * value;
        for (const [name, gradient] of gradients) {
          const earlier = sums.get(name);
          sums.set(name, earlier ? tf.add(earlier, gradient) : gradient);
          if (earlier) tf.dispose([earlier, gradient]);
        }
      }
      if (!Object.values(losses).every(Number.isFinite)) {
        throw new Error(
          `the loss is not finite: ${Object.entries(losses)
            .map((term) => term.join(' '))
            .join(', ')}`,
        );
      }
      for (const optimizer of this.optimizers) optimizer.step(sums, scale, rate, decay);
      return losses;
    } finally {
      tf.dispose([...weights.values(), ...sums.values()]);
    }
  }

  read(part: keyof OptimizerState): Weights {
    return new Map(this.optimizers.flatMap((optimizer) => optimizer.read(part)));
  }

  dispose(): void {
    for (const optimizer of this.optimizers) optimizer.dispose();
  }
}
