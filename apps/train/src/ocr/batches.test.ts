/** The shipped weights were trained on samples of the same kinds, so they must agree with the labels made here. */
import { nodeRuntime } from '@legr/nn/node';
import { readShippedWeights } from '@legr/ocr/node';
import { decodeLine, FRAME, readerNetwork, readOcrModel, softmax, spotterNetwork } from '@legr/ocr/training';
import { drawTile, Typefaces } from '@legr/synth';
import { median, Random } from '@legr/table/internal';
import { parseOcrConfig } from '../config';
import { rounds } from '../data/batches';
import { newFolder, take } from '../testing/runs';
import { linesOf } from './lines';
import { labelledPhrases } from './phrases';
import { proofreader } from './proofread';
import { quarterTurn, spotterBatch } from './spotter-batch';
import { trainOcr } from './train';

const { weights, ...shape } = readOcrModel(await readShippedWeights());
const { alphabet } = shape;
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

test("the reader's lines say what their labels do, where they do, for any number of workers", async () => {
  const plan = planOf({ spotterShare: 0 });
  const [first, second] = await take(rounds(plan, 0, 1), 2);
  expect((await take(rounds(plan, 1, 2), 1))[0]).toEqual(second);

  const [exact, inWords] = [[], []];
  for (const { inputs } of [...first, ...second]) {
    const { frames } = await runOn(readerNetwork(shape), {
      strip: inputs.strip,
      inLine: inputs.inLine,
    });
    const size = alphabet.length + FRAME;
    for (let line = 0; line < inputs.lines.data.length; line += 4) {
      const [start, count, from, length] = inputs.lines.data.subarray(line);
      const label = [...inputs.letters.data.subarray(from, from + length)].map((letter) => alphabet[letter]);
      const words = decodeLine({
        chances: Array.from({ length: count }, (_, frame) =>
          softmax(frames.data.subarray((start + frame) * size, (start + frame + 1) * size - FRAME), alphabet),
        ),
        inWord: () => true,
      });
      exact.push(words.map(({ text }) => text).join(' ') === label.join(''));
      for (let frame = start; frame < start + count; frame++)
        inWords.push(
          frames.data[frame * size + alphabet.length] > 0 === inputs.inWord.data[frame * FRAME] > 0,
        );
    }
  }
  const share = (flags) => flags.filter(Boolean).length / flags.length;
  expect(exact.length).toBeGreaterThan(60);
  expect(share(exact)).toBeGreaterThan(0.6);
  expect(share(inWords)).toBeGreaterThan(0.95);
});

test.each([0, 1])(
  "the spotter's targets lie where it finds text, in tiles turned by %d quarters",
  async (turns) => {
    const options = { typefaces: new Typefaces(), cells: [], languages: [], alphabet, otherScripts: false };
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
    ['Жук', 10],
    ['7.5', 10],
  ];
  const segments = words.map(([text, height], at) => ({
    text,
    box: [22 * at, 20 - height, 22 * at + 20, 20],
  }));
  const table = { cells: [[0, 1], [2], [3], [4], [5]].map((indices) => ({ segments: indices })) };
  expect(labelledPhrases({ segments, table }, alphabet)).toMatchObject([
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
  const options = { typefaces: new Typefaces(), cells: [], languages: [], alphabet, otherScripts: false };
  const tile = await drawTile(
    { ...options, medium: 'render', extent: (size) => [60 * size, 30 * size] },
    new Random(2),
  );
  const lines = linesOf(tile, 12, alphabet, new Random(1));
  const proofread = await proofreader(alphabet);
  expect((await proofread(lines)).length).toBeGreaterThan(8);
  const shifted = lines.map((line, at) => ({ ...line, letters: lines.at(at - 1).letters }));
  expect((await proofread(shifted)).length).toBeLessThan(3);
});

test('one network alone is not trained from random weights, which would leave the other useless', async () => {
  const run = trainOcr(configOf({ spotterShare: 1 }), {
    out: newFolder(),
    data: '.',
    workers: 0,
    log: () => undefined,
  });
  await expect(run).rejects.toThrow('--init');
});
