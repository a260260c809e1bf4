import { readSafetensors, WeightsError, type NdArray, type Weights } from '@legr/nn';

type Floats = NdArray<Float32Array>;

/** How ImageNet models expect red, green and blue, each from 0 to 1, to be normalised. */
const [MEAN, DEVIATION] = [
  [0.485, 0.456, 0.406],
  [0.229, 0.224, 0.225],
];

/** timm joins a 2×2 square column by column, and `fold` row by row. */
const SQUARE_ORDER = [0, 2, 1, 3];

/** PyTorch keeps a linear layer as `[out, in]`, and we keep `[in, out]`. */
function transposed({ shape: [rows, cols], data }: Floats): Floats {
  const result = new Float32Array(data.length);
  for (let row = 0; row < rows; row++) {
    for (let col = 0; col < cols; col++) result[col * rows + row] = data[row * cols + col];
  }
  return { shape: [cols, rows], data: result };
}

/** Cuts the first axis into `count` equal parts, and joins those that `order` names. */
function parts({ shape, data }: Floats, count: number, order: readonly number[]): Floats {
  const size = data.length / count;
  const result = new Float32Array(size * order.length);
  order.forEach((part, at) => result.set(data.subarray(part * size, (part + 1) * size), at * size));
  return { shape: shape.with(0, (shape[0] / count) * order.length), data: result };
}

/** A grey pixel is `1 − ink` in every colour, so the colour filters and the normalisation fold into one layer on ink. */
function inkEmbedding(filters: Floats, bias: Floats): [weight: Floats, bias: Floats] {
  const [width, colours, ...patch] = filters.shape; // [C, 3, 4, 4]
  if (colours !== MEAN.length)
    throw new WeightsError(`this Swin takes ${colours} colours, not red, green and blue`);
  const pixels = patch[0] * patch[1];
  const [weight, offset] = [new Float64Array(pixels * width), Float64Array.from(bias.data)];
  filters.data.forEach((value, at) => {
    const [out, colour] = [Math.floor(at / pixels / colours), Math.floor(at / pixels) % colours];
    weight[(at % pixels) * width + out] -= value / DEVIATION[colour];
    offset[out] += (value * (1 - MEAN[colour])) / DEVIATION[colour];
  });
  return [
    { shape: [pixels, width], data: Float32Array.from(weight) },
    { shape: [width], data: Float32Array.from(offset) },
  ];
}

/**
 * Reads the safetensors file of a timm Swin, such as `swin_tiny_patch4_window7_224`, as the `swin.` weights of
 * `swinLkpan`. The classifier and its norm are left out.
 */
export function fromTimm(bytes: Uint8Array): Weights {
  const { tensors } = readSafetensors(bytes);
  const read = (name: string): Floats => {
    const tensor = tensors.get(name);
    if (!tensor) throw new WeightsError(`not a Swin Transformer from timm: it lacks ${name}`);
    return tensor;
  };
  const weights = new Map<string, Floats>();
  const set = (name: string, weight: Floats, bias?: Floats): void => {
    weights.set(`swin.${name}.weight`, weight);
    if (bias) weights.set(`swin.${name}.bias`, bias);
  };
  const copyNorm = (ours: string, theirs: string): void =>
    set(ours, read(`${theirs}.weight`), read(`${theirs}.bias`));
  const copyLinear = (ours: string, theirs: string): void =>
    set(ours, transposed(read(`${theirs}.weight`)), read(`${theirs}.bias`));

  const copyMerge = (ours: string, theirs: string): void => {
    const reordered = (tensor: Floats): Floats => parts(tensor, 4, SQUARE_ORDER);
    set(`${ours}.norm`, reordered(read(`${theirs}.norm.weight`)), reordered(read(`${theirs}.norm.bias`)));
    set(`${ours}.merge`, reordered(transposed(read(`${theirs}.reduction.weight`))));
  };
  const copyBlock = (ours: string, theirs: string): void => {
    copyNorm(`${ours}.norm`, `${theirs}.norm1`);
    ['query', 'key', 'value'].forEach((name, third) => {
      const [weight, bias] = ['weight', 'bias'].map((kind) =>
        parts(read(`${theirs}.attn.qkv.${kind}`), 3, [third]),
      );
      set(`${ours}.${name}`, transposed(weight), bias);
    });
    weights.set(`swin.${ours}.offsets`, read(`${theirs}.attn.relative_position_bias_table`));
    copyLinear(`${ours}.output`, `${theirs}.attn.proj`);
    copyNorm(`${ours}.mlp.norm`, `${theirs}.norm2`);
    for (const name of ['mlp.fc1', 'mlp.fc2']) copyLinear(`${ours}.${name}`, `${theirs}.${name}`);
  };

  set('level0.embed', ...inkEmbedding(read('patch_embed.proj.weight'), read('patch_embed.proj.bias')));
  copyNorm('level0.norm', 'patch_embed.norm');
  // Older files count each merge to the level before it.
  const lag = Number(tensors.has('layers.0.downsample.norm.weight'));
  for (let level = 0; level < 4; level++) {
    if (level > 0) copyMerge(`level${level}`, `layers.${level - lag}.downsample`);
    for (let depth = 0; depth === 0 || tensors.has(`layers.${level}.blocks.${depth}.norm1.weight`); depth++) {
      copyBlock(`level${level}.block${depth}`, `layers.${level}.blocks.${depth}`);
    }
  }
  return weights;
}
