import { readFileSync } from 'node:fs';
import { writeSafetensors } from '@legr/nn';
import { nodeRuntime } from '@legr/nn/node';
import { Random } from '@legr/table/internal';
import { LINE_HEIGHT } from './line';
import { readOcrModel, writeOcrModel } from './model';
import { readerNetwork, spotterNetwork } from './networks';
import { readShippedWeights } from './node';
import { packStrip, Reader } from './reader';

const bytes = await readShippedWeights();
const model = readOcrModel(bytes);

test('a weights file keeps its alphabet, and other files are refused', () => {
  expect(readOcrModel(writeOcrModel(model))).toMatchObject({ alphabet: model.alphabet, rare: model.rare });
  const file = (metadata) => writeSafetensors({ tensors: new Map(), metadata });
  expect(() => readOcrModel(file({ format: 'legr-weights' }))).toThrow('no weights for');
  expect(() => readOcrModel(file({ format: 'legr-ocr', version: '3' }))).toThrow('upgrade LEGR');
});

test('a file of version 1, with a narrower reader and no rare head, gives the outputs recorded for it', async () => {
  const version1 = JSON.parse(readFileSync(new URL('./version-1.json', import.meta.url), 'utf8'));
  const wave = (length, scale = 1) => Float32Array.from({ length }, (_, at) => scale * Math.sin(at * at));
  const tensors = new Map(
    Object.entries(version1.shapes).map(([name, shape]) => {
      const size = shape.reduce((a, b) => a * b);
      return [name, { shape, data: wave(size, 1.5 * Math.sqrt(shape.at(-1) / size)) }];
    }),
  );
  const metadata = { format: 'legr-ocr', version: '1', alphabet: version1.alphabet };
  const old = readOcrModel(writeSafetensors({ tensors, metadata }));
  const run = async (network, inputs) => {
    const session = await nodeRuntime(1)(network, old.weights);
    return session.run(inputs).finally(() => session.close());
  };
  const line = { width: 32, ink: wave(1024) };
  const { frames } = await run(readerNetwork(old), packStrip([line]).inputs);
  const { cores } = await run(spotterNetwork, { ink: { shape: [1, 32, 32, 1], data: line.ink } });
  version1.frames.forEach((value, at) => expect(frames.data[4 * 324 + 61 * at] / value).toBeCloseTo(1));
  version1.cores.forEach((value, at) => expect(cores.data[61 * at] / value).toBeCloseTo(1));

  tensors.get('reader.head.bias').data[old.alphabet.length - 1] = 1e4;
  const reader = await Reader.load(readOcrModel(writeSafetensors({ tensors, metadata })), nodeRuntime(1));
  const { value } = await reader.score([line]).next();
  await reader.close();
  expect(value.chances[0]).toEqual(new Map([['\uFFFD', 1]]));
});

test('no line sees its neighbours in a strip', async () => {
  const reader = await nodeRuntime(1)(readerNetwork(model), model.weights);
  const random = new Random(1);
  const [a, b, c] = [40, 24, 64].map((width) => ({
    width,
    ink: Float32Array.from({ length: width * LINE_HEIGHT }, () => random.next()),
  }));
  const framesOf = async (lines, index) => {
    const { inputs, starts } = packStrip(lines);
    const { shape, data } = (await reader.run(inputs)).frames;
    return data.subarray(starts[index] * shape[3], (starts[index] + b.width / 4) * shape[3]);
  };
  const [alone, among] = [await framesOf([b], 0), await framesOf([a, b, c], 1)];
  await reader.close();
  expect(Math.max(...alone.map((value, at) => Math.abs(value - among[at])))).toBeLessThan(1e-3);
});
