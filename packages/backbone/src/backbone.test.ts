import '@tensorflow/tfjs-backend-cpu';
import { initialWeights, type Network } from '@legr/nn';
import { tfjsRuntime } from '@legr/nn/tfjs';
import { Random } from '@legr/table/internal';
import { enableProdMode } from '@tensorflow/tfjs-core';
import { swin, swinLkpan } from '.';

enableProdMode();

const config = { widths: [4, 8, 8, 12], depths: [2, 2, 2, 2], heads: [1, 2, 2, 3], window: 2, mlpRatio: 2 };

async function start(forward: Network['forward']) {
  const network: Network = {
    inputs: { image: { type: 'float32', shape: ['images', 'height', 'width', 1] } },
    forward,
  };
  const random = new Random(1);
  const session = await tfjsRuntime(
    network,
    initialWeights(network, () => random.normal()),
  );
  return (shape: number[], data: Float32Array) => session.run({ image: { shape: [...shape, 1], data } });
}

const noise = (length: number) => {
  const random = new Random(2);
  return Float32Array.from({ length }, () => random.next());
};

test.each([
  [64, 32, [16, 8], [2, 1]],
  [37, 70, [10, 18], [2, 3]],
  [1, 1, [1, 1], [1, 1]],
])('an image of %i by %i gives F at stride 4 and C4 at stride 32', async (height, width, fine, coarse) => {
  const backbone = swinLkpan({ swin: config, neck: { width: 6, kernel: 5 } });
  const run = await start((nn, { image }) => ({ ...backbone(nn, image) }));
  const maps = await run([2, height, width], noise(2 * height * width));
  expect(maps.fine.shape).toEqual([2, ...fine, 6]);
  expect(maps.coarse.shape).toEqual([2, ...coarse, 12]);
  expect(maps.fine.data.every(Number.isFinite)).toBe(true);
});

test.each([
  [1, 2],
  [2, 3],
])(
  'after %i blocks, the corner patch has reached a square of %i tokens, and has not wrapped round',
  async (depth, side) => {
    const run = await start((nn, { image }) => ({
      c1: swin(nn, image, { ...config, depths: [depth, 0, 0, 0] })[0],
    }));
    const image = noise(24 * 24);
    const [before, after] = [
      (await run([1, 24, 24], image)).c1,
      (await run([1, 24, 24], image.with(0, 9))).c1,
    ];
    const tokens = [...Array(36).keys()];
    const changed = tokens.filter((token) => before.data[4 * token] !== after.data[4 * token]);
    expect(changed).toEqual(tokens.filter((token) => token % 6 < side && token < 6 * side));
  },
);
