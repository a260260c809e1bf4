import { channels, type Layers, type Network, type Tensor } from '@legr/nn';
import { FRAME, LINE_HEIGHT } from './line';

/** The sides of the spotter's input are multiples of this. */
export const SPOTTER_STRIDE = 32;
/** The text height, in pixels, for which the spotter's third channel is 0. */
export const BASE_HEIGHT = 16;

const HALVE = { stride: [2, 2] } as const;
const POINTWISE = { size: [1, 1] } as const;
const READER_DEPTH = 5;

/** What the sizes of the reader and its rare head follow from. */
export interface ReaderShape {
  /** The character of each class. Class 0, the CTC blank, is the empty string, and class 1 is the space. */
  alphabet: readonly string[];
  /** The characters that the alphabet's last class stands for. The first is `�`, a letter of a script that is not read. */
  rare: readonly string[];
  /** The number of features at each frame. */
  width: number;
}

/**
 * Finds phrases. `ink` `[B, H, W, 1]`, where 0 is white and 1 black, gives `cores` `[B, H/2, W/2, 3]`: the logit of
 * the core of a phrase that runs across, that of one that runs down, and log2(text height / `BASE_HEIGHT`).
 */
export const spotterNetwork: Network = {
  inputs: { ink: { type: 'float32', shape: ['batch', 'height', 'width', 1] } },
  forward(root, { ink }) {
    const nn = root.in('spotter');
    const { ops } = nn;
    const stem = ops.relu(nn.conv('stem', ink, 16, HALVE));
    const levels = [ops.relu(nn.conv('down.0', stem, 32, HALVE))]; // strides 4, 8, 16 and 32
    [48, 64, 96].forEach((width, level) => {
      const x = ops.relu(nn.conv(`down.${level + 1}`, levels[level], width, HALVE));
      levels.push(ops.relu(ops.add(x, nn.conv(`mix.${level}`, x, width, { gain: 0.5 }))));
    });
    let x = levels[3];
    for (const level of [2, 1, 0]) {
      const coarse = nn.conv(`up.${level}`, x, channels(levels[level]), level === 2 ? POINTWISE : {});
      x = ops.relu(ops.add(levels[level], ops.upsample(coarse)));
    }
    const head = nn.conv('head', ops.relu(nn.conv('fuse', x, 32)), 12, { ...POINTWISE, gain: 0.3 }); // [B, H/4, W/4, 12]
    return { cores: ops.unfold(head, 2) };
  },
};

/**
 * Reads lines that stand side by side in a `strip` `[B, 32, W, 1]`. `inLine` `[B, 1, W/4, 1]` is 1 at the frames that
 * hold a line. `frames` `[B, 1, W/4, classes + 4]` has each frame's CTC logits, with the blank first, then for each of
 * its four columns the logit of lying in a word. `features` `[B, 1, W/4, width]` are what the rare head reads.
 */
export function readerNetwork({ alphabet, width }: ReaderShape): Network {
  return {
    inputs: {
      strip: { type: 'float32', shape: ['batch', LINE_HEIGHT, 'width', 1] },
      inLine: { type: 'float32', shape: ['batch', 1, 'frames', 1] },
    },
    forward(root, { strip, inLine }) {
      const nn = root.in('reader');
      const { ops } = nn;
      let x = ops.relu(nn.conv('stem.0', strip, 32, HALVE));
      x = ops.relu(nn.conv('stem.1', x, 48, HALVE));
      x = ops.relu(nn.conv('stem.2', x, 48));
      x = ops.relu(nn.conv('stem.3', x, 96, { stride: [2, 1] })); // [B, 4, W/4, 96]
      x = ops.relu(nn.conv('stem.4', x, width, { size: [4, 1], padding: [0, 0] })); // [B, 1, W/4, width]
      for (let block = 0; block < READER_DEPTH; block++) x = mixFrames(nn.in(`blocks.${block}`), x, inLine);
      return {
        frames: nn.conv('head', x, alphabet.length + FRAME, { ...POINTWISE, gain: 0.3 }),
        features: x,
      };
    },
  };
}

/** Names the character at frames where the reader writes its last class: `features` `[F, width]` give `logits` `[F, rare]`. */
export function rareNetwork({ rare, width }: ReaderShape): Network {
  return {
    inputs: { features: { type: 'float32', shape: ['frames', width] } },
    forward(root, { features }) {
      const nn = root.in('reader').in('rare');
      const hidden = nn.ops.relu(nn.linear('widen', features, 512));
      return { logits: nn.linear('head', nn.linear('narrow', hidden, 128), rare.length) };
    },
  };
}

/** A residual block over nine frames. With the mask and the gaps, no line sees its neighbours in the strip. */
function mixFrames(nn: Layers, x: Tensor, inLine: Tensor): Tensor {
  const { ops } = nn;
  const width = channels(x);
  const kernel = nn.weight('along.kernel', [1, 9, width], { deviation: 1 / 3 });
  const bias = nn.weight('along.bias', [width], { fill: 0 });
  const along = ops.add(ops.depthwise(ops.multiply(x, inLine), kernel), bias);
  const wide = ops.relu(nn.conv('widen', along, 2 * width, POINTWISE));
  return ops.add(x, nn.conv('narrow', wide, width, { ...POINTWISE, gain: 0.3 }));
}
