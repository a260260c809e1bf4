import * as tf from '@tensorflow/tfjs-core';

/** What `tfjs-node` adds to a backend. */
interface NativeBackend {
  binding: Record<'TF_ATTR_TYPE' | 'TF_FLOAT' | 'TF_INT32', number>;
  executeSingleOutput(op: string, attributes: object[], inputs: tf.Tensor[]): tf.Tensor;
}

/** Rows of `x`. On the native backend this skips tfjs's check of each index in JavaScript, most of the cost. */
export function gatherRows(x: tf.Tensor, index: tf.Tensor): tf.Tensor {
  const backend = tf.backend() as Partial<NativeBackend>;
  const { binding } = backend;
  if (!binding || !backend.executeSingleOutput) return tf.gather(x, index);
  const attributes = [
    { name: 'Tparams', type: binding.TF_ATTR_TYPE, value: binding.TF_FLOAT },
    { name: 'Tindices', type: binding.TF_ATTR_TYPE, value: binding.TF_INT32 },
  ];
  return backend.executeSingleOutput('Gather', attributes, [x, index]);
}

/** A batched matrix product. Calling the kernel spares the three reshapes that `tf.matMul` puts round it. */
export function matrixProduct(a: tf.Tensor, b: tf.Tensor, transposeA = false, transposeB = false): tf.Tensor {
  return tf.engine().runKernel(tf.BatchMatMul, { a, b }, { transposeA, transposeB });
}

export function asShape(x: tf.Tensor, shape: readonly number[]): tf.Tensor {
  return tf.util.arraysEqual(x.shape, shape as number[]) ? x : tf.reshape(x, [...shape]);
}

/** `x` as a matrix whose rows run along its last axis. */
export function asRows(x: tf.Tensor): tf.Tensor {
  const width = x.shape[x.rank - 1];
  return asShape(x, [x.size / width, width]);
}

/** Sums `gradient` over the axes along which `shape` was broadcast. */
export function unbroadcast(gradient: tf.Tensor, shape: readonly number[]): tf.Tensor {
  const axes = tf.backend_util.getReductionAxes([...shape], gradient.shape);
  return asShape(axes.length > 0 ? tf.sum(gradient, axes) : gradient, shape);
}

/** `[B·H/size, size, W/size, size·C]` and `[B·H/size, W/size, size, size·C]` are one swap apart. */
const swapped = (x: tf.Tensor, shape: number[]): tf.Tensor =>
  tf.transpose(tf.reshape(x, shape), [0, 2, 1, 3]);

export function fold(map: tf.Tensor, size: number): tf.Tensor {
  const [batch, height, width, depth] = map.shape;
  const squares = swapped(map, [-1, size, width / size, size * depth]);
  return tf.reshape(squares, [batch, height / size, width / size, size * size * depth]);
}

export function unfold(map: tf.Tensor, size: number): tf.Tensor {
  const [batch, height, width, depth] = map.shape;
  const lines = swapped(map, [-1, width, size, depth / size]);
  return tf.reshape(lines, [batch, height * size, width * size, depth / size / size]);
}

/** Grows a map to `shape`, with `before` zeros above and to the left. */
export function padTo(map: tf.Tensor, shape: readonly number[], before: number): tf.Tensor {
  const sides = [1, 2].map((axis): [number, number] => [before, shape[axis] - map.shape[axis] - before]);
  return tf.pad(map, [[0, 0], ...sides, [0, 0]]);
}

export function cropTo(map: tf.Tensor, shape: readonly number[], before: number): tf.Tensor {
  return tf.slice(map, [0, before, before, 0], [-1, shape[1], shape[2], -1]);
}

/** The gradients of a same-size depthwise convolution, for its input or for its kernel. */
export function depthwiseGradient(
  of: 'input' | 'kernel',
  map: tf.Tensor,
  filter: tf.Tensor,
  dy: tf.Tensor,
): tf.Tensor {
  const settings = { strides: 1, dilations: [1, 1], pad: 'same' };
  return of === 'input'
    ? tf
        .engine()
        .runKernel(
          tf.DepthwiseConv2dNativeBackpropInput,
          { dy, filter },
          { ...settings, inputShape: map.shape },
        )
    : tf
        .engine()
        .runKernel(
          tf.DepthwiseConv2dNativeBackpropFilter,
          { x: map, dy },
          { ...settings, filterShape: filter.shape },
        );
}

/**
 * The matrix that sums each run of `classes` entries in a row of `width`. Multiplying by it is many times
 * faster than TensorFlow's reductions along a short axis.
 */
export function runMatrix(width: number, classes: number): tf.Tensor {
  const runs = width / classes;
  const ones = new Float32Array(width * runs);
  for (let entry = 0; entry < width; entry++) ones[entry * runs + Math.floor(entry / classes)] = 1;
  return tf.tensor(ones, [width, runs]);
}
