import { channels, type Layers, type Tensor } from '@legr/nn';

/** The lists have one entry for each of the four levels. */
export interface SwinConfig {
  widths: number[];
  depths: number[];
  heads: number[];
  window: number;
  mlpRatio: number;
}

const PATCH = 4;
/** Blank paper must not start as all zeros: each layer norm would multiply its gradient by 1/√ε. */
const BLANK_PAPER = { deviation: 0.3 };
/** Added to the scores of keys that are padding. */
const MASKED = -1e4;

/** C1 to C4, at strides 4, 8, 16 and 32. */
export function swin(nn: Layers, image: Tensor, config: SwinConfig): Tensor[] {
  const { ops } = nn;
  let map = image;
  return config.widths.map((width, level) => {
    const stage = nn.in(`level${level}`);
    const size = level === 0 ? PATCH : 2;
    const patches = ops.fold(ops.pad(map, size), size); // [B, H/size, W/size, size²·C]
    map =
      level === 0
        ? stage.norm('norm', stage.linear('embed', patches, width, { biasInit: BLANK_PAPER }))
        : stage.linear('merge', stage.norm('norm', patches), width, { bias: false });
    for (let depth = 0; depth < config.depths[level]; depth++) {
      const block = stage.in(`block${depth}`);
      const shift = depth % 2 === 0 ? 0 : Math.ceil(config.window / 2);
      const attended = windowAttention(
        block,
        block.norm('norm', map),
        config.heads[level],
        config.window,
        shift,
      );
      map = block.feedForward('mlp', ops.add(map, attended), config.mlpRatio * width, 'gelu');
    }
    return map;
  });
}

/**
 * Self-attention within windows. They are shifted by padding the map, with the padding masked, which
 * groups the same tokens as Swin's cyclic shift and its masks do, and serves any size.
 */
function windowAttention(nn: Layers, map: Tensor, heads: number, size: number, shift: number): Tensor {
  const { ops } = nn;
  const [width, tokens] = [channels(map), size * size];
  const partition = (x: Tensor): Tensor => ops.fold(ops.pad(x, size, shift), size);
  const folded = partition(map); // [B, H/size, W/size, T·C]
  const windows = ops.reshape(folded, [-1, width]); // [windows·T, C]
  const [query, key, value] = ['query', 'key', 'value'].map((name) => {
    const split = ops.reshape(nn.linear(name, windows, width), [-1, tokens, heads, width / heads]);
    return ops.transpose(split, [0, 2, 1, 3]); // [windows, heads, T, C/heads]
  });

  const minusOne = ops.constant({ shape: [], data: Float32Array.of(-1) });
  const mask = nn.scale(
    ops.add(ops.reshape(partition(ops.ones(map)), [-1, 1, 1, tokens]), minusOne),
    -MASKED,
  );
  const scores = nn.scale(ops.matmul(query, key, true), (width / heads) ** -0.5); // [windows, heads, T, T]
  const weights = ops.softmax(ops.add(ops.add(scores, positionBias(nn, heads, size)), mask));

  const read = ops.reshape(ops.transpose(ops.matmul(weights, value), [0, 2, 1, 3]), [-1, width]);
  const output = ops.reshapeLike(nn.linear('output', read, width, { gain: 0.3 }), folded);
  return ops.crop(ops.unfold(output, size), map, shift); // [B, H, W, C]
}

/** `[heads, T, T]`: a learned bias for each offset between two tokens of a window. */
function positionBias(nn: Layers, heads: number, size: number): Tensor {
  const [tokens, span] = [size * size, 2 * size - 1];
  const code = (token: number): number => Math.floor(token / size) * span + (token % size);
  const offsets = Int32Array.from({ length: tokens * tokens }, (_, pair) => {
    return code(Math.floor(pair / tokens)) - code(pair % tokens) + code(tokens - 1);
  });
  const table = nn.weight('offsets', [span * span, heads], { deviation: 0.02 });
  const bias = nn.ops.gather(table, nn.ops.constant({ shape: [tokens, tokens], data: offsets }));
  return nn.ops.transpose(bias, [2, 0, 1]);
}
