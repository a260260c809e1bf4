import { Random } from '@legr/table/internal';
import { describeGraph, differenceClass, EDGE_LOGITS, layOut, nearAndRandom, toLearnedGraph } from '.';
import { grid } from './testing/words';

test.each([
  [6, 6],
  [200, 12],
  [8, 90],
])('in a grid of %i by %i, each node has its four sides among distinct neighbours', (rows, cols) => {
  const edges = nearAndRandom(24, 3).sample(layOut(grid(rows, cols))!, new Random(1));
  for (let node = 0; node < rows * cols; node++) {
    const own = new Set(edges.subarray(24 * node, 24 * node + 24));
    const sides = [
      node - cols,
      node + cols,
      node % cols > 0 ? node - 1 : -1,
      node % cols < cols - 1 ? node + 1 : -1,
    ];
    const missing = sides.filter((side) => side >= 0 && side < rows * cols && !own.has(side));
    expect([own.size, own.has(node), missing]).toEqual([24, false, []]);
  }
});

test('only the distant neighbours change with the seed', () => {
  const [a, b] = [1, 2].map((seed) => nearAndRandom(24, 3).sample(layOut(grid(30, 6))!, new Random(seed)));
  expect(a.subarray(0, 21)).toEqual(b.subarray(0, 21));
  expect(a.subarray(21, 24)).not.toEqual(b.subarray(21, 24));
});

test.each([
  ['one point', [{ text: 'x', box: [5, 5, 5, 5] }]],
  ['identical boxes', Array(5).fill({ text: 'x', box: [0, 0, 6, 10] })],
  ['far-flung boxes', [...grid(2, 2), { text: 'far', box: [9e8, 9e8, 9e8 + 15, 9e8 + 10] }]],
])('%s give finite features', (_, segments) => {
  const { box, text, position, pairs } = describeGraph(layOut(segments)!, nearAndRandom(8, 1), new Random(1));
  for (const values of [box, text, position, pairs])
    expect(values.every((value) => Math.abs(value) <= 2)).toBe(true);
});

test('the learned graph has the likeliest differences and the attention on its edges', () => {
  const logits = new Float32Array(4 * EDGE_LOGITS);
  [0, 0, 0, 0, 1, 2, 1, 2].forEach(
    (difference, relation) => (logits[5 * relation + differenceClass(difference)] = 20),
  );
  const edges = {
    neighbours: Int32Array.of(1, 0, 0, 1),
    logits,
    attention: Float32Array.of(0.75, 0.25, 0.5, 0.5),
  };
  const graph = toLearnedGraph(layOut(grid(1, 2))!.nodes, edges);
  expect([graph.order, graph.size, graph.getNodeAttribute(1, 'label')]).toEqual([2, 2, '101']);
  expect(graph.getEdgeAttributes(0, 1)).toEqual({
    startRow: 0,
    endRow: 0,
    startCol: 1,
    endCol: 2,
    confidence: expect.closeTo(1),
    attention: 0.75,
  });
});
