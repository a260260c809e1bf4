import '../testing/cpu';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { DIFFERENCE_CLASSES, EDGE_LOGITS } from '@legr/graph';
import {
  buildLegr,
  legrNetwork,
  prepareExample,
  PRESETS,
  readModel,
  Recognizer,
  tableTargets,
} from '@legr/model';
import { nodeRuntime } from '@legr/model/node';
import { initialWeights } from '@legr/nn';
import { toTable } from '@legr/refine';
import { Random, tile, toHtml } from '@legr/table/internal';
import { narrowModel, newFolder, tinyConfig, writeTables } from '../testing/runs';
import { WEIGHTS_FILE } from '../course';
import { train } from '../train';
import { loadStages } from '../variant';
import { indexDecoder, indexTargets } from './indices';
import { resultPlot, resultTable } from './report';
import { runStudy } from './study';
import { toAffinity, VARIANTS } from './variants';

// "Port" spans both header rows, and "Ships" both figures' columns.
const CELLS = [
  ['Port', 0, 0, 2, 1],
  ['Ships', 0, 1, 1, 2],
  ['In', 1, 1, 1, 1],
  ['Out', 1, 2, 1, 1],
  ['Leith', 2, 0, 1, 1],
  ['412', 2, 1, 1, 1],
  ['398', 2, 2, 1, 1],
];
const segments = CELLS.map(([text, row, col]) => ({
  text,
  box: [80 * col, 20 * row, 80 * col + 30, 20 * row + 10],
}));
const table = tile(
  3,
  3,
  2,
  CELLS.map(([text, row, col, rowSpan, colSpan], index) => ({
    text,
    row,
    col,
    rowSpan,
    colSpan,
    segments: [index],
  })),
);
const example = prepareExample(buildLegr(PRESETS.tiny), { segments }, new Random(1));
const { nodes } = example.layout;
const quiet = { data: '.', workers: 0, log: () => undefined };

test("the paper's indices decode to the table that they were taught", () => {
  const nodeLogits = indexTargets(example, table, true).nodes.map((weight) => (weight > 0 ? 9 : 0));
  expect(toHtml(toTable(indexDecoder({ nodes, nodeLogits }), nodes, segments))).toBe(toHtml(table));
});

test('affinity says which cells share a row, spans included', () => {
  const { neighbours } = example.graph;
  const count = neighbours.length / nodes.length;
  const affinity = toAffinity(tableTargets(example, table, true).edges);
  const name = (node) => nodes[node].pieces[0].text;
  const port = nodes.findIndex((_, node) => name(node) === 'Port');
  const sharing = new Set();
  for (let edge = port * count; edge < (port + 1) * count; edge++) {
    const [apart, together] = affinity.subarray(edge * EDGE_LOGITS, edge * EDGE_LOGITS + DIFFERENCE_CLASSES);
    if (together > apart) sharing.add(name(neighbours[edge]));
  }
  expect([...sharing].sort()).toEqual(['In', 'Out', 'Ships']);
});

test.each(Object.keys(VARIANTS))('%s runs, and loses no word', async (variant) => {
  const { config } = narrowModel();
  const [stages, random] = [await loadStages(variant, config), new Random(1)];
  const weights = initialWeights(legrNetwork(buildLegr(config, stages), { image: true }), () =>
    random.normal(),
  );
  const recognizer = new Recognizer({ config, weights }, nodeRuntime(1), stages);
  const image = { width: 200, height: 60, data: new Uint8Array(200 * 60).fill(255) };
  const { cells } = await recognizer.recognize(segments, image);
  await recognizer.close();
  expect(cells.flatMap((cell) => cell.segments).sort()).toEqual([0, 1, 2, 3, 4, 5, 6]);
});

test('weights trained with a variant are refused without it', async () => {
  const out = newFolder();
  const config = tinyConfig(await writeTables(2), { steps: 1, variant: 'one-gat' });
  await train(config, { ...quiet, out, init: narrowModel() });
  const model = readModel(readFileSync(join(out, WEIGHTS_FILE)), 'recognizer');
  expect([...model.weights.keys()].filter((name) => name.includes('stage2'))).toEqual([]);
  expect(() => new Recognizer(model, nodeRuntime(1))).toThrow('trained with another refiner');
  await expect(train({ ...config, variant: undefined }, { ...quiet, out })).rejects.toThrow(
    'another variant',
  );
});

test('a variant may be a module, and a wrong one is named', async () => {
  const folder = newFolder();
  writeFileSync(join(folder, 'mine.mjs'), 'export default (config) => ({ decoder: () => config.stages });');
  writeFileSync(join(folder, 'none.mjs'), 'export const stages = {};');
  expect((await loadStages(join(folder, 'mine.mjs'), PRESETS.tiny)).decoder()).toBe(PRESETS.tiny.stages);
  await expect(loadStages(join(folder, 'none.mjs'), PRESETS.tiny)).rejects.toThrow('must export by default');
  await expect(loadStages('no-gats', PRESETS.tiny)).rejects.toThrow(/neither a file nor one of .*no-gat,/);
});

test('a study scores every trial on the same tables', async () => {
  const path = await writeTables(4, { hasImage: () => false });
  const study = {
    train: tinyConfig(path, { steps: 1, imageShare: 0 }),
    tests: { Mine: { format: 'pubtabnet', path, limit: 3 } },
  };
  const trials = [
    { title: 'Standard' },
    { title: 'No GAT', variant: 'no-gat' },
    { title: 'At L0', variant: 'published-l0', weightsOf: 'published' },
  ];
  const results = await runStudy(study, trials, { ...quiet, out: newFolder() });
  expect(results.map(({ title, scores }) => [title, scores.Mine.length])).toEqual([
    ['Standard', 3],
    ['No GAT', 3],
    ['At L0', 3],
  ]);
});

test('the report marks a difference only where its interval leaves out zero', async () => {
  const result = (title, values) => ({
    title,
    scores: { Set: values.map((value) => ({ 'TEDS-S': value, 'adjacency F1': 1 })) },
  });
  const results = [
    result('Ours', [0.9, 0.8, 0.7, 0.6]),
    result('Shuffled', [0.6, 0.7, 0.8, 0.9]),
    result('Worse', [0.8, 0.7, 0.6, 0.5]),
  ];
  expect(resultTable(results).split('\n').slice(2, 5)).toEqual([
    '| Ours | 75.0 | 100.0 |',
    '| Shuffled | 75.0 | 100.0 |',
    '| Worse | 65.0 \\* | 100.0 |',
  ]);
  expect(await resultPlot(results)).toMatch(/^<svg.*>Shuffled<.*>Worse</s);
});
