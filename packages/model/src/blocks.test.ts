import { describeGraph, LARGE_GRAPH, layOut, nearAndRandom } from '@legr/graph';
import { Random } from '@legr/table/internal';
import { runGraph } from './blocks';

test('a large graph is run in small parts, and each node still sees two edges deep', async () => {
  const segments = Array.from({ length: LARGE_GRAPH + 500 }, (_, slot) => {
    const [x, y] = [40 * (slot % 15), 14 * Math.floor(slot / 15)];
    return { text: String(slot), box: [x, y, x + 24, y + 10] as const };
  });
  const graph = describeGraph(layOut(segments)!, nearAndRandom(8, 2), new Random(1));
  const sizes: number[] = [];
  const network = ({ position, neighbours }) => {
    const spread = (values: Float32Array) =>
      values.map((_, node) =>
        neighbours
          .subarray(8 * node, 8 * node + 8)
          .reduce((sum, other) => sum + Math.round(values[other]), 0),
      );
    const own = new Float32Array(neighbours.length / 8).map((_, node) => 100 * position[16 * node + 8]);
    return spread(spread(own));
  };
  const session = {
    close: async () => {},
    async run({ position, neighbours }) {
      const data = network({ position: position.data, neighbours: neighbours.data });
      sizes.push(data.length);
      return { sums: { shape: [data.length], data } };
    },
  };
  expect([...(await runGraph(session, graph)).sums.data]).toEqual([...network(graph)]);
  expect(Math.max(...sizes)).toBeLessThan(LARGE_GRAPH);
});
