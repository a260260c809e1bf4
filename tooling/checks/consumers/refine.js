import assert from 'node:assert/strict';

export default async (load, name) => {
  const { edgeDecoder, NODE_LOGITS, toTable } = await load(name);
  const { DIFFERENCE_CLASSES, differenceClass, layOut, RELATIONS } = await load('@legr/graph');
  const segments = [
    { text: 'Harbour', box: [0, 0, 42, 12] },
    { text: '12', box: [120, 0, 132, 12] },
  ];
  const { nodes } = layOut(segments);
  // Sure scores for one row, in which each node's neighbour is one column to the right or to the left.
  const edgeLogits = [1, -1].flatMap((step) =>
    RELATIONS.flatMap(([coordinate]) => {
      const right = differenceClass(coordinate.endsWith('Col') ? step : 0);
      return Array.from({ length: DIFFERENCE_CLASSES }, (_, at) => (at === right ? 10 : 0));
    }),
  );
  const structure = edgeDecoder({
    nodes,
    neighbours: Int32Array.of(1, 0),
    edgeLogits: Float32Array.from(edgeLogits),
    nodeLogits: new Float32Array(2 * NODE_LOGITS),
  });
  const { rows, cells } = toTable(structure, nodes, segments);
  assert.deepEqual([rows, ...cells.map(({ text }) => text)], [1, 'Harbour', '12']);
};
