import { elementCount, initialWeights, writeSafetensors } from '@legr/nn';
import { swin } from './swin';
import { fromTimm } from './timm';

const CONFIG = { widths: [2, 4, 8, 16], depths: [1, 1, 2, 1], heads: [1, 1, 2, 2], window: 2, mlpRatio: 4 };

/** A timm Swin of that size, in which each tensor holds 0, 1, 2 and so on. */
function timmTensors() {
  const tensors = new Map();
  const add = (name, ...shape) =>
    tensors.set(name, { shape, data: Float32Array.from({ length: elementCount(shape) }, (_, at) => at) });
  const layer = (name, ...shape) => [add(`${name}.weight`, ...shape), add(`${name}.bias`, shape[0])];
  layer('patch_embed.proj', 2, 3, 4, 4);
  layer('patch_embed.norm', 2);
  layer('head.fc', 10, 16);
  CONFIG.widths.forEach((width, level) => {
    if (level > 0) {
      layer(`layers.${level}.downsample.norm`, 2 * width);
      add(`layers.${level}.downsample.reduction.weight`, width, 2 * width);
    }
    for (let depth = 0; depth < CONFIG.depths[level]; depth++) {
      const block = `layers.${level}.blocks.${depth}`;
      for (const norm of ['norm1', 'norm2']) layer(`${block}.${norm}`, width);
      layer(`${block}.attn.qkv`, 3 * width, width);
      layer(`${block}.attn.proj`, width, width);
      add(`${block}.attn.relative_position_bias_table`, 9, CONFIG.heads[level]);
      layer(`${block}.mlp.fc1`, 4 * width, width);
      layer(`${block}.mlp.fc2`, width, 4 * width);
    }
  });
  return tensors;
}

const convert = (tensors) => fromTimm(writeSafetensors({ tensors: new Map(tensors), metadata: {} }));
const weights = convert(timmTensors());
const values = (name) => [...weights.get(`swin.${name}`).data];

test('gives exactly the weights that swin asks for', () => {
  const network = {
    inputs: { image: { type: 'float32', shape: ['images', 'height', 'width', 1] } },
    forward: (nn, { image }) => ({ last: swin(nn.in('swin'), image, CONFIG)[3] }),
  };
  const shapes = (all) => Object.fromEntries([...all].map(([name, { shape }]) => [name, [...shape]]));
  expect(shapes(weights)).toEqual(shapes(initialWeights(network, () => 0)));
});

test('splits and transposes qkv, and reorders the merged square', () => {
  expect(values('level0.block0.key.weight')).toEqual([4, 6, 5, 7]);
  expect(values('level0.block0.value.bias')).toEqual([4, 5]);
  expect(values('level1.norm.weight')).toEqual([0, 1, 4, 5, 2, 3, 6, 7]);
  expect(values('level1.merge.weight').filter((_, at) => at % 4 === 0)).toEqual([0, 1, 4, 5, 2, 3, 6, 7]);
});

test('the embedding of ink equals that of the normalised grey patch', () => {
  const ink = Array.from({ length: 16 }, (_, pixel) => ((pixel * 7) % 5) / 4);
  const colours = [
    [0.485, 0.229],
    [0.456, 0.224],
    [0.406, 0.225],
  ].flatMap(([mean, deviation]) => ink.map((value) => (1 - value - mean) / deviation));
  for (const out of [0, 1]) {
    const theirs = colours.reduce((sum, value, at) => sum + value * (48 * out + at), out);
    const weight = values('level0.embed.weight');
    const ours = ink.reduce(
      (sum, value, pixel) => sum + value * weight[2 * pixel + out],
      values('level0.embed.bias')[out],
    );
    expect(ours).toBeCloseTo(theirs, 2);
  }
});

test('reads the older numbering of merges, and refuses another model', () => {
  const older = [...timmTensors()].map(([name, tensor]) => [
    name.replace(/\d(?=\.downsample)/, (level) => level - 1),
    tensor,
  ]);
  expect(convert(older)).toEqual(weights);
  expect(() => convert(older.slice(2))).toThrow(
    'not a Swin Transformer from timm: it lacks patch_embed.proj.weight',
  );
});
