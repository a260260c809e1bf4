/** A value inside a network. A size of -1 is known only at run time. */
export interface Tensor {
  readonly shape: readonly number[];
}

/** A value outside a network: its input, its output or a weight. */
export interface NdArray<Data extends Float32Array | Int32Array = Float32Array | Int32Array> {
  shape: readonly number[];
  data: Data;
}

/** How a weight starts: drawn with a standard deviation, or filled with one value. */
export type Init = { deviation: number } | { fill: number };

/** Each pair is vertical, then horizontal. */
export interface ConvGeometry {
  stride: readonly [number, number];
  /** Zeros added on both sides, as in PyTorch. */
  padding: readonly [number, number];
}

/**
 * The operations that every block is written against. TensorFlow.js implements them with gradients for
 * training, and a tracer turns them into ONNX nodes. None bakes in a segment count or an image size.
 * Maps are `[batch, height, width, channels]`.
 */
export interface Ops {
  /** The learned weight called `name`. */
  weight(name: string, shape: readonly number[], init: Init): Tensor;
  constant(array: NdArray): Tensor;

  /** Broadcasts `b` to the shape of `a`. */
  add(a: Tensor, b: Tensor): Tensor;
  /** Broadcasts `b` to the shape of `a`. */
  multiply(a: Tensor, b: Tensor): Tensor;
  relu(x: Tensor): Tensor;
  gelu(x: Tensor): Tensor;
  /** Over the last axis. */
  softmax(x: Tensor): Tensor;
  /** Over the last axis. */
  layerNorm(x: Tensor, gain: Tensor, bias: Tensor): Tensor;

  /** `[…, in] × [in, out] + [out]`. */
  linear(x: Tensor, weight: Tensor, bias?: Tensor): Tensor;
  /** Matrix product over the last two axes; the leading axes are equal. */
  matmul(a: Tensor, b: Tensor, transposeB?: boolean): Tensor;
  /** Same-size convolution of each channel of a map with its own `[height, width, channels]` kernel. */
  depthwise(map: Tensor, kernel: Tensor): Tensor;
  /** Convolution of a map with a `[height, width, in, out]` kernel, plus a bias `[out]`. */
  conv(map: Tensor, kernel: Tensor, bias: Tensor, geometry: ConvGeometry): Tensor;
  /** Doubles a map's height and width by repeating each value. */
  upsample(map: Tensor): Tensor;
  /**
   * Scales a picture `[1, 1, H, W]` by `scales` `[1, 1, down, across]`, rounding its sizes down. It has no gradient.
   * ONNX Runtime interpolates cubically and without aliasing, and TensorFlow.js linearly.
   */
  resize(picture: Tensor, scales: Tensor): Tensor;

  /** Rows of `x` `[R, C]`, giving `[…index.shape, C]`. */
  gather(x: Tensor, index: Tensor): Tensor;
  /** At most one size may be -1. */
  reshape(x: Tensor, shape: readonly number[]): Tensor;
  /** To the whole shape of `like`. */
  reshapeLike(x: Tensor, like: Tensor): Tensor;
  transpose(x: Tensor, axes: readonly number[]): Tensor;
  /** Along the last axis. */
  concat(parts: readonly Tensor[]): Tensor;

  /** Puts `before` zeros above and left of a map, then pads below and right up to a multiple. */
  pad(map: Tensor, multiple: number, before?: number): Tensor;
  /** Undoes `pad`: the part of `map` from `before` on that is as high and wide as `like`. */
  crop(map: Tensor, like: Tensor, before?: number): Tensor;
  /** Folds each square of a map, row by row, into the channels: `[B, H/size, W/size, size²·C]`. */
  fold(map: Tensor, size: number): Tensor;
  /** The inverse of `fold`. */
  unfold(map: Tensor, size: number): Tensor;
  /** Ones, `[B, H, W, 1]`, for a map. */
  ones(map: Tensor): Tensor;
}

/** What training needs beyond the forward pass. */
export interface TrainingOps extends Ops {
  /**
   * The scalar `−Σ target · log softmax(logits)`, where the last axis is a run of softmaxes of `classes`
   * entries each. The target carries the weights: it need not sum to one, and zeros leave a softmax out.
   */
  crossEntropy(logits: Tensor, target: Float32Array, classes: number): Tensor;
}

/** The size of the last axis. */
export function channels(x: Tensor): number {
  return x.shape[x.shape.length - 1];
}

export function elementCount(shape: readonly number[]): number {
  return shape.reduce((product, size) => product * size, 1);
}
