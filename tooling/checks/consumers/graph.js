import assert from 'node:assert/strict';

export default async (load, name) => {
  const { layOut, nearAndRandom } = await load(name);
  const { Random } = await load('@legr/table/internal');
  const layout = layOut([
    { text: 'Mill', box: [0, 0, 24, 12] },
    { text: 'Valley', box: [27, 0, 63, 12] },
    { text: '310', box: [120, 0, 138, 12] },
  ]);
  assert.deepEqual(
    layout.nodes.map(({ text }) => text),
    ['Mill Valley', '310'],
  );
  assert.deepEqual([...nearAndRandom(1, 0).sample(layout, new Random(1))], [1, 0]);
};
