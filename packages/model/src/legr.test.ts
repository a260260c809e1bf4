import '@tensorflow/tfjs-backend-cpu';
import { initialWeights } from '@legr/nn';
import { differentiate, tfjsRuntime, toTensors } from '@legr/nn/tfjs';
import { Random } from '@legr/table/internal';
import * as tf from '@tensorflow/tfjs-core';
import {
  buildLegr,
  exampleInputs,
  forward,
  legrLoss,
  legrNetwork,
  prepareExample,
  PRESETS,
  readModel,
  Recognizer,
  tableTargets,
} from '.';
import { modelNetwork } from './export';
import { nodeRuntime, readShippedWeights } from './node';
import { randomModel, ruledGrid } from './testing/tables';

tf.enableProdMode();

const largest = (values: ArrayLike<number>) =>
  Array.from(values).reduce((most, value) => Math.max(most, Math.abs(value)), 0);

test('each term of the loss is live, and gradients reach every weight of every block', () => {
  const [legr, drawn] = [buildLegr(PRESETS.tiny), ruledGrid(6, 5)];
  const example = prepareExample(legr, drawn, new Random(1))!;
  const weights = toTensors(randomModel(PRESETS.tiny).weights);
  const { terms, gradients } = differentiate((nn, ops) => {
    const inputs = Object.entries(exampleInputs(legr, [example])).map(([name, array]) => [
      name,
      ops.constant(array),
    ]);
    return legrLoss(
      ops,
      forward(legr, nn, Object.fromEntries(inputs)),
      tableTargets(example, drawn.table, true),
    );
  }, weights);

  expect(Object.keys(terms).filter((name) => terms[name] > 0)).toEqual(['coord', 'aux', 'edge']);
  const blocks = [
    'backbone.swin.level3',
    'backbone.neck',
    'embedding.roi',
    'encoder.cross',
    'encoder.block0',
    'edges',
    'refiner.stage2',
    'contrast',
  ];
  expect(blocks.filter((block) => ![...weights.keys()].some((name) => name.startsWith(block)))).toEqual([]);
  // A bias on attention's keys shifts all scores alike, so its gradient is zero by nature.
  const unreached = [...weights.keys()].filter(
    (name) => !name.endsWith('key.bias') && !(largest(gradients.get(name)?.dataSync() ?? []) > 0),
  );
  expect(unreached).toEqual([]);
});

describe.each([
  ['random', async () => randomModel(PRESETS.small)],
  ['the shipped', async () => readModel(await readShippedWeights('recognizer'), 'recognizer')],
])('with %s weights, ONNX Runtime and TensorFlow.js', (_, load) => {
  test('agree on the logits to 1e-3, in one session for two image sizes and segment counts', async () => {
    const { config, weights } = await load();
    const legr = buildLegr(config);
    const sessions = await Promise.all(
      [tfjsRuntime, nodeRuntime(1)].map((runtime) => runtime(legrNetwork(legr, { image: true }), weights)),
    );
    for (const drawn of [ruledGrid(3, 2), ruledGrid(7, 5)]) {
      const inputs = exampleInputs(legr, [prepareExample(legr, drawn, new Random(1))!]);
      const [a, b] = await Promise.all(sessions.map((session) => session.run(inputs)));
      for (const name of ['nodes', 'edges']) {
        expect(largest(a[name].data)).toBeGreaterThan(0.5);
        expect(largest(a[name].data.map((value, at) => value - b[name].data[at]))).toBeLessThan(1e-3);
      }
    }
  });
});

test('the two runtimes give equal tables, and TensorFlow.js is left with no tensor', async () => {
  const model = readModel(await readShippedWeights('recognizer'), 'recognizer');
  const { segments, image, table } = ruledGrid(4, 3);
  const before = tf.memory().numTensors;
  for (const runtime of [tfjsRuntime, nodeRuntime(1)]) {
    const recognizer = new Recognizer(model, runtime);
    expect(await recognizer.recognize(segments, image)).toMatchObject(table);
    await recognizer.close();
  }
  expect(tf.memory().numTensors).toBe(before);
});

test('a table in a batch gets the logits that it gets alone', async () => {
  const [legr, { weights }] = [buildLegr(PRESETS.tiny), randomModel(PRESETS.tiny)];
  const session = await nodeRuntime(1)(legrNetwork(legr, { image: true }), weights);
  const [small, large] = [ruledGrid(3, 2), ruledGrid(6, 4)].map((drawn) =>
    prepareExample(legr, drawn, new Random(1))!,
  );
  const alone = (await session.run(exampleInputs(legr, [large]))).nodes.data;
  const batched = (await session.run(exampleInputs(legr, [small, large]))).nodes.data.subarray(-alone.length);
  expect(largest(alone.map((value, at) => value - batched[at]))).toBeLessThan(1e-4);
});

test('the paper-scale preset has a Swin-T and runs', async () => {
  const random = new Random(1);
  const model = {
    config: PRESETS.paper,
    weights: initialWeights(modelNetwork(PRESETS.paper), () => random.between(-1, 1)),
  };
  const swin = [...model.weights]
    .filter(([name]) => name.startsWith('backbone.swin'))
    .reduce((sum, [, { data }]) => sum + data.length, 0);
  expect(swin / 1e6).toBeCloseTo(27.5, 1);
  const { segments, image } = ruledGrid(2, 2);
  const table = await new Recognizer(model, nodeRuntime(1)).recognize(segments, image);
  expect(table!.cells.flatMap((cell) => cell.segments)).toHaveLength(segments.length);
});
