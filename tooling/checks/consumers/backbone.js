import assert from 'node:assert/strict';

export default async (load, name) => {
  const { swinLkpan } = await load(name);
  const { initialWeights } = await load('@legr/nn');
  const backbone = swinLkpan({
    swin: { widths: [4, 8, 8, 16], depths: [1, 1, 1, 1], heads: [1, 1, 1, 1], window: 2, mlpRatio: 1 },
    neck: { width: 6, kernel: 3 },
  });
  let maps;
  const network = {
    inputs: { image: { type: 'float32', shape: ['images', 'height', 'width', 1] } },
    forward: (nn, { image }) => (maps = backbone(nn, image)),
  };
  assert(initialWeights(network, Math.random).size > 0);
  assert.deepEqual([maps.fine.shape[3], maps.coarse.shape[3]], [6, 16]);
};
