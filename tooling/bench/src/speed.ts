import { describeGraph, IMAGE_INPUT_SPECS, layOut, toInk } from '@legr/graph';
import {
  buildLegr,
  exampleInputs,
  legrNetwork,
  readModel,
  Recognizer,
  type Model,
  type RecognizerConfig,
} from '@legr/model';
import { nodeRuntime, readShippedWeights } from '@legr/model/node';
import { initialWeights, type Network } from '@legr/nn';
import { tfjsRuntime } from '@legr/nn/tfjs';
import { toTable } from '@legr/refine';
import { median, Random } from '@legr/table/internal';
import '@tensorflow/tfjs-backend-wasm';
import { setBackend } from '@tensorflow/tfjs-core';
import { countFlops } from './flops';
import { medianTime, milliseconds, report } from './measure';
import { loadTables, type Input } from './tables';

const SIDE = 1024;
/** The WASM backend is slow, so it gets every so many tables. */
const WASM_EVERY = 8;

const ms = (time: number): string => `${time.toFixed(2)} ms`;

/** Each stage alone and the whole, beside a matrix product and TensorFlow.js's WASM backend. */
export async function benchSpeed(folder?: string): Promise<void> {
  const model = readModel(await readShippedWeights('recognizer'), 'recognizer');
  const tables = await loadTables(folder);
  await setBackend('wasm');
  console.log(`${tables.length} ${folder ? 'PubTables' : 'generated'} tables, medians`);

  const native = await wholeTimes(new Recognizer(model, nodeRuntime()), tables);
  const product = await productTime();
  const flopsPerMs = await timeStages(model, tables);
  report('image and segments to table', ms(median(native)));
  report(
    `against a ${SIDE}² matrix product (${ms(product)})`,
    `${(median(native) / product).toFixed(2)}× its time`,
  );
  report(
    "the network's FLOP/s against that product's",
    `${((100 * flopsPerMs * product) / (2 * SIDE ** 3)).toFixed(0)}%`,
  );
  const some = <T>(items: T[]): T[] => items.filter((_, index) => index % WASM_EVERY === 0);
  const wasm = median(await wholeTimes(new Recognizer(model, tfjsRuntime), some(tables), 2));
  report(
    `against tfjs WASM (${ms(wasm)}, every ${WASM_EVERY}th table)`,
    `${(wasm / median(some(native))).toFixed(1)}× faster`,
  );
}

async function wholeTimes(recognizer: Recognizer, tables: readonly Input[], warmUp = 50): Promise<number[]> {
  for (const { segments, image } of tables.slice(0, warmUp)) await recognizer.recognize(segments, image);
  const times: number[] = [];
  for (const { segments, image } of tables)
    times.push(await milliseconds(() => recognizer.recognize(segments, image)));
  await recognizer.close();
  return times;
}

async function productTime(): Promise<number> {
  const network: Network = {
    inputs: { x: { type: 'float32', shape: [SIDE, SIDE] } },
    forward: (nn, { x }) => ({ y: nn.linear('product', x, SIDE, { bias: false }) }),
  };
  const session = await nodeRuntime()(network, initialWeights(network, Math.random));
  const x = { shape: [SIDE, SIDE], data: new Float32Array(SIDE * SIDE).map(Math.random) };
  return medianTime(40, () => session.run({ x }));
}

/** Prints each stage's median time, and returns the network's floating-point operations per millisecond. */
async function timeStages(
  { config, weights }: Model<RecognizerConfig>,
  tables: readonly Input[],
): Promise<number> {
  const legr = buildLegr(config);
  const network = legrNetwork(legr, { image: true });
  const backbone: Network = {
    inputs: { image: IMAGE_INPUT_SPECS.image },
    forward: (nn, { image }) => ({ ...legr.backbone(nn.in('backbone'), image) }),
  };
  const networks = [network, backbone, legrNetwork(legr, { image: false })];
  const [whole, imageOnly, graphOnly] = await Promise.all(
    networks.map((each) => nodeRuntime()(each, weights)),
  );
  const times = new Map<string, number[]>();
  const timed = async <T>(name: string, work: () => T): Promise<Awaited<T>> => {
    const start = performance.now();
    const result = await work();
    times.set(name, [...(times.get(name) ?? []), performance.now() - start]);
    return result;
  };

  const counted: { inputs: ReturnType<typeof exampleInputs>; time: number }[] = [];
  for (const [index, { segments, image }] of tables.entries()) {
    const layout = await timed('graph: rules and nodes', () =>
      layOut(segments, { image, reach: config.graph.reach }),
    );
    if (!layout) continue;
    const graph = await timed('graph: neighbours and features', () =>
      describeGraph(layout, legr.sampler, new Random(0)),
    );
    const inputs = await timed('graph: scaling the image', () => {
      const ink = toInk(
        image,
        layout.nodes.map(({ box }) => box),
        layout.bounds,
        config.textPixels / layout.unit,
      );
      return exampleInputs(legr, [{ layout, graph, ink }]);
    });
    await timed('backbone alone', () => imageOnly.run(inputs));
    await timed('graph and refine networks alone', () => graphOnly.run(inputs));
    const { edges, nodes } = await timed('the whole network', () => whole.run(inputs));
    const prediction = {
      nodes: layout.nodes,
      neighbours: graph.neighbours,
      edgeLogits: edges.data,
      nodeLogits: nodes.data,
    };
    await timed('refine: decoding', () => toTable(legr.decoder(prediction), layout.nodes, segments));
    if (index % WASM_EVERY === 0)
      counted.push({ inputs, time: times.get('the whole network')?.at(-1) ?? NaN });
  }
  for (const [name, values] of times) report(name, ms(median(values)));
  let flops = 0;
  for (const { inputs } of counted) flops += await countFlops(network, weights, inputs);
  return flops / counted.reduce((sum, { time }) => sum + time, 0);
}
