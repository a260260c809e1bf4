/** The smallest training loop, on TensorFlow.js's plain CPU backend. `pnpm legr-train` is the real one. */
import type { Sample } from '@legr/datasets';
import {
  allLosses,
  allTargets,
  buildLegr,
  exampleInputs,
  forward,
  legrNetwork,
  prepareExample,
  type Legr,
  type Model,
  type RecognizerConfig,
  type Stages,
} from '@legr/model';
import { initialWeights, type Weights } from '@legr/nn';
import { differentiate, toTensors, type Objective } from '@legr/nn/tfjs';
import { Random } from '@legr/table/internal';
import '@tensorflow/tfjs-backend-cpu';
import * as tf from '@tensorflow/tfjs-core';

const EPOCHS = 4;

tf.env().set('IS_NODE', false); // Keeps the plain backend from advising the native one.
await tf.setBackend('cpu');

async function objectiveOf(legr: Legr, sample: Sample, random: Random): Promise<Objective> {
  const example = prepareExample(legr, { ...sample, image: await sample.image?.() }, random);
  if (!example) throw new Error(`${sample.id} has no text`);
  const arrays = Object.entries(exampleInputs(legr, [example]));
  const targets = allTargets(legr, example, sample.table, sample.marksHeader);
  return (nn, ops) => {
    const inputs = Object.fromEntries(arrays.map(([name, array]) => [name, ops.constant(array)]));
    return allLosses(legr, ops, forward(legr, nn, inputs), targets);
  };
}

/** Trains from `start`, or else from random weights. `before` and `after` are the mean loss in the first and the last epoch. */
export async function train(
  config: RecognizerConfig,
  replaced: Partial<Stages>,
  samples: readonly Sample[],
  start?: Weights,
): Promise<{ model: Model<RecognizerConfig>; before: number; after: number }> {
  const legr = buildLegr(config, replaced);
  const random = new Random(1);
  const objectives: Objective[] = [];
  for (const sample of samples) objectives.push(await objectiveOf(legr, sample, random));

  const fresh = initialWeights(legrNetwork(legr, { image: true }), () => random.normal());
  const weights = new Map([...fresh, ...structuredClone(start ?? fresh)]);
  const variables = new Map<string, tf.Variable>();
  tf.tidy(() =>
    toTensors(weights).forEach((value, name) => variables.set(name, tf.variable(value, true, name))),
  );
  const adam = tf.train.adam(0.01);

  const losses = new Array<number>(EPOCHS).fill(0);
  for (let epoch = 0; epoch < EPOCHS; epoch++) {
    for (const objective of objectives) {
      const { terms, gradients } = differentiate(objective, variables);
      adam.applyGradients([...gradients].map(([name, tensor]) => ({ name, tensor })));
      tf.dispose([...gradients.values()]);
      losses[epoch] += Object.values(terms).reduce((sum, term) => sum + term) / objectives.length;
    }
  }

  for (const [name, variable] of variables) weights.get(name)?.data.set(variable.dataSync());
  tf.dispose([...variables.values()]);
  adam.dispose();
  return { model: { config, weights }, before: losses[0], after: losses[EPOCHS - 1] };
}
