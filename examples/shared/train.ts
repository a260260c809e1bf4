/** The smallest training loop, on TensorFlow.js's plain CPU backend. `pnpm legr-train` is the real one. */
import type { Sample } from '@legr/datasets';
import {
  buildLegr,
  exampleInputs,
  forward,
  legrLoss,
  legrNetwork,
  prepareExample,
  tableTargets,
  type Legr,
  type Model,
  type RecognizerConfig,
  type Stages,
} from '@legr/model';
import { initialWeights } from '@legr/nn';
import { differentiate, toTensors, type Objective } from '@legr/nn/tfjs';
import { Random } from '@legr/table';
import '@tensorflow/tfjs-backend-cpu';
import * as tf from '@tensorflow/tfjs-core';

const EPOCHS = 4;

tf.env().set('IS_NODE', false); // Keeps the plain backend from advising the native one.
await tf.setBackend('cpu');

async function objectiveOf(legr: Legr, sample: Sample, random: Random): Promise<Objective> {
  const example = prepareExample(legr, { ...sample, image: await sample.image?.() }, random);
  if (!example) throw new Error(`${sample.id} has no text`);
  const arrays = Object.entries(exampleInputs(legr, [example]));
  const targets = tableTargets(example, sample.table, sample.marksHeader);
  return (nn, ops) => {
    const inputs = Object.fromEntries(arrays.map(([name, array]) => [name, ops.constant(array)]));
    return legrLoss(ops, forward(legr, nn, inputs), targets);
  };
}

/** Trains from random weights. `before` and `after` are the mean loss in the first and the last epoch. */
export async function train(
  config: RecognizerConfig,
  replaced: Partial<Stages>,
  samples: readonly Sample[],
): Promise<{ model: Model<RecognizerConfig>; before: number; after: number }> {
  const legr = buildLegr(config, replaced);
  const random = new Random(1);
  const objectives: Objective[] = [];
  for (const sample of samples) objectives.push(await objectiveOf(legr, sample, random));

  const weights = initialWeights(legrNetwork(legr, { image: true }), () => random.normal());
  const variables = new Map<string, tf.Variable>();
  tf.tidy(() =>
    toTensors(weights).forEach((start, name) => variables.set(name, tf.variable(start, true, name))),
  );
  const adam = tf.train.adam(0.01);

  const losses = new Array<number>(EPOCHS).fill(0);
  for (let epoch = 0; epoch < EPOCHS; epoch++) {
    for (const objective of objectives) {
      const { terms, gradients } = differentiate(objective, variables);
      adam.applyGradients([...gradients].map(([name, tensor]) => ({ name, tensor })));
      tf.dispose([...gradients.values()]);
      losses[epoch] += (terms.coord + terms.aux + terms.edge) / objectives.length;
    }
  }

  for (const [name, variable] of variables) weights.get(name)?.data.set(variable.dataSync());
  tf.dispose([...variables.values()]);
  adam.dispose();
  return { model: { config, weights }, before: losses[0], after: losses[EPOCHS - 1] };
}
