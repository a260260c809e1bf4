import { existsSync, readFileSync } from 'node:fs';
import { adjacency, explainTeds, grits, summarizeAdjacency, teds } from './index';

const folder = new URL('../../../../shared/metrics/', import.meta.url);
const withVectors = existsSync(folder) ? test : test.skip;

const read = (name) =>
  readFileSync(new URL(`${name}.jsonl`, folder), 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

/** Names each value that is off, so that a failure lists them all. */
const misses = (name, actual, expected) =>
  Object.keys(actual)
    .filter((key) => !(Math.abs(actual[key] - expected[key]) <= 1e-9))
    .map((key) => `${name} ${key}: ${actual[key]}, not ${expected[key]}`);

withVectors('TEDS and TEDS-S equal the reference', () => {
  const vectors = read('teds');
  // The bare tables are those of edge/identical without their wrapper.
  const wrapped = vectors.find(({ name }) => name === 'edge/identical');
  const wrong = vectors.flatMap((vector) => {
    const { name, pred, truth, ignoreNodes } = vector;
    const scores = {
      teds: teds(pred, truth, { ignoreNodes }),
      tedsStruct: teds(pred, truth, { ignoreNodes, structureOnly: true }),
    };
    const expected = name.startsWith('edge/bare-') ? wrapped : vector;
    const explained = { teds: explainTeds(pred, truth, { ignoreNodes }).score };
    return [...misses(name, scores, expected), ...misses(`${name} explained`, explained, expected)];
  });
  expect(wrong).toEqual([]);
});

withVectors('adjacency equals the reference, with gaps and without, micro and macro', () => {
  const vectors = read('adjacency');
  const scores = vectors.map(({ pred, truth }) => adjacency(pred, truth));
  const wrong = vectors.flatMap((vector, index) => [
    ...misses(vector.name, scores[index], vector),
    ...misses(vector.name, adjacency(vector.pred, vector.truth, { ignoreGaps: true }), {
      ...vector,
      ...vector.ignoringGaps,
    }),
  ]);
  expect(wrong).toEqual([]);
  expect(summarizeAdjacency(scores).macro.f1).toBeCloseTo(0.6385171397340816, 9);
  expect(summarizeAdjacency(scores).micro.f1).toBeCloseTo(0.6814186117005153, 9);
});

withVectors('GriTS equals the reference', () => {
  const wrong = read('grits').flatMap((vector) => {
    const { topology, content, location } = grits(vector.pred, vector.truth, vector);
    const parts = Object.entries({ top: topology, con: content, ...(vector.predBoxes && { loc: location }) });
    return parts.flatMap(([key, { f1, precision, recall }]) =>
      misses(vector.name, { [key]: f1, [`${key}Precision`]: precision, [`${key}Recall`]: recall }, vector),
    );
  });
  expect(wrong).toEqual([]);
});
