/** The shipped weights were trained on samples of the same kinds, so they must agree with the labels made here. */
import { nodeRuntime } from '@legr/nn/node';
import { readShippedWeights } from '@legr/ocr/node';
import { FRAME, rareNetwork, readerNetwork, readOcrModel, spotterNetwork } from '@legr/ocr/training';
import { drawTile, pageSource } from '@legr/synth';
import { median, Random } from '@legr/table/internal';
import { parseOcrConfig } from '../config';
import { rounds } from '../data/batches';
import { take } from '../testing/runs';
import { classesOf, linesOf } from './lines';
import { labelledPhrases } from './phrases';
import { Proofreader } from './proofread';
import { quarterTurn, spotterBatch } from './spotter-batch';

const { weights, ...shape } = readOcrModel(await readShippedWeights());
const { alphabet } = shape;
const classes = classesOf(shape);
const options = { source: pageSource(), characters: [], languages: [], otherScripts: 0 };
const configOf = (settings) =>
  parseOcrConfig({
    preset: 'ocr',
    steps: 1,
    batchSize: 2,
    shuffleBuffer: 20,
    sources: [{ format: 'generated' }],
    ...settings,
  });
const planOf = (settings) => ({ model: { kind: 'ocr', ...shape }, config: configOf(settings), heldOut: [] });

async function runOn(network, inputs) {
  const session = await nodeRuntime(1)(network, weights);
  return session.run(inputs).finally(() => session.close());
}

function bestOf(data, row, size, count = size) {
  const values = data.subarray(row * size, row * size + count);
  return values.indexOf(Math.max(...values));
}

test("the reader's lines say what their labels do, where they do, for any number of workers", async () => {
  const plan = planOf({ spotterShare: 0 });
  const [first, second] = await take(rounds(plan, 0, 1), 2);
  expect((await take(rounds(plan, 1, 2), 1))[0]).toEqual(second);

  const [exact, inWords, rightNames] = [[], [], []];
  for (const { inputs, targets } of [...first, ...second]) {
    const { frames, features } = await runOn(readerNetwork(shape), {
      strip: inputs.strip,
      inLine: inputs.inLine,
    });
    const size = alphabet.length + FRAME;
    if (inputs.named) {
      const [{ width, rare }, frameList] = [shape, [...inputs.named.data]];
      const data = Float32Array.from(
        frameList.flatMap((at) => [...features.data.subarray(at * width, (at + 1) * width)]),
      );
      const { logits } = await runOn(rareNetwork(shape), {
        features: { shape: [frameList.length, width], data },
      });
      for (const row of frameList.keys())
        rightNames.push(bestOf(logits.data, row, rare.length) === bestOf(targets.names, row, rare.length));
    }
    for (let line = 0; line < inputs.lines.data.length; line += 4) {
      const [start, count, from, length] = inputs.lines.data.subarray(line);
      const path = Array.from({ length: count }, (_, frame) =>
        bestOf(frames.data, start + frame, size, alphabet.length),
      );
      const read = path.filter((letter, at) => letter > 0 && letter !== path[at - 1]);
      exact.push(read.join() === inputs.letters.data.subarray(from, from + length).join());
      for (let frame = start; frame < start + count; frame++)
        inWords.push(
          frames.data[frame * size + alphabet.length] > 0 === inputs.inWord.data[frame * FRAME] > 0,
        );
    }
  }
  const share = (flags) => flags.filter(Boolean).length / flags.length;
  expect(exact.length).toBeGreaterThan(60);
  expect(share(exact)).toBeGreaterThan(0.6);
  expect(rightNames.length).toBeGreaterThan(20);
  expect(share(rightNames)).toBeGreaterThan(0.7);
  expect(share(inWords)).toBeGreaterThan(0.95);
});

test.each([0, 1])(
  "the spotter's targets lie where it finds text, in tiles turned by %d quarters",
  async (turns) => {
    const tiles = [];
    for (let seed = 0; seed < 6; seed++) {
      const tile = await drawTile(
        { ...options, medium: 'screen', extent: () => [192, 192] },
        new Random(seed),
      );
      tiles.push(turns ? quarterTurn(tile) : tile);
    }
    const { ink, wanted, heightWeight } = spotterBatch(tiles).inputs;
    const { data } = (await runOn(spotterNetwork, { ink })).cores;
    const cores = [...data.keys()].filter((at) => at % 3 < 2);
    const count = (holds) => cores.filter((at) => holds(data[at] > 0, wanted.data[at] > 0.5)).length;
    // The spotter has seen far less turned text.
    expect(
      count((found, marked) => found && marked) / count((found, marked) => found || marked),
    ).toBeGreaterThan(turns ? 0.7 : 0.75);
    const errors = [...data.keys()]
      .filter((at) => heightWeight.data[at] > 0)
      .map((at) => data[at] - wanted.data[at]);
    expect(median(errors.map(Math.abs))).toBeLessThan(turns ? 0.25 : 0.1);
  },
);

test('real phrases leave out raised signs, leaders and characters that the reader cannot write', () => {
  const words = [
    ['Net', 10],
    ['sales', 10],
    ['12a', 12],
    ['Cash....', 10],
    ['שלום', 10],
    ['7.5', 10],
  ];
  const segments = words.map(([text, height], at) => ({
    text,
    box: [22 * at, 20 - height, 22 * at + 20, 20],
  }));
  const table = { cells: [[0, 1], [2], [3], [4], [5]].map((indices) => ({ segments: indices })) };
  expect(labelledPhrases({ segments, table }, classes)).toMatchObject([
    {
      text: 'Net sales',
      start: [0, 16],
      end: [42, 16],
      words: [
        [0, 20 / 42],
        [22 / 42, 1],
      ],
    },
    { text: '7.5' },
  ]);
});

test('lines whose labels belong to other lines are not trained on', async () => {
  const lines: ReturnType<typeof linesOf> = [];
  // How many lines a tile has depends on the page that it is cut from.
  for (let seed = 2; lines.length < 14; seed++) {
    const tile = await drawTile(
      { ...options, medium: 'render', extent: (size) => [60 * size, 30 * size] },
      new Random(seed),
    );
    lines.push(...linesOf(tile, 14 - lines.length, classes, new Random(1)));
  }
  const proofreader = new Proofreader();
  expect((await proofreader.trusted(lines)).length).toBeGreaterThan(8);
  const shifted = lines.map((line, at) => ({ ...line, text: lines.at(at - 1).text }));
  expect((await proofreader.trusted(shifted)).length).toBeLessThan(3);
});
