import { Layers } from '../layers';
import {
  channels,
  elementCount,
  type ConvGeometry,
  type Init,
  type NdArray,
  type Ops,
  type Tensor,
} from '../ops';
import type { Network } from '../runtime';
import { prune, type Attributes, type OnnxConstant, type OnnxGraph } from './graph';

type WeightSource = (name: string, shape: readonly number[], init: Init) => NdArray<Float32Array>;

interface Traced extends Tensor {
  name: string;
  /**
   * The same map as `[batch, channels, height, width]`, which ONNX convolves. Operations that follow a convolution
   * work on this form, so the transposes between them are pruned and the runtime can fuse and block the whole run.
   */
  planes?: Traced;
}

/** Records each operation as ONNX nodes. Sizes that vary are read from the tensors at run time. */
class Tracer implements Ops {
  readonly graph: OnnxGraph = { inputs: {}, outputs: {}, constants: new Map(), nodes: [] };

  constructor(private readonly source: WeightSource) {}

  weight(name: string, shape: readonly number[], init: Init): Traced {
    if (!this.graph.constants.has(name)) this.graph.constants.set(name, this.source(name, shape, init));
    return { name, shape };
  }

  constant(array: OnnxConstant): Traced {
    const name = `c${this.graph.constants.size}`;
    this.graph.constants.set(name, array);
    return { name, shape: array.shape };
  }

  add(a: Traced, b: Traced): Traced {
    return this.elementwise('Add', a, b);
  }

  multiply(a: Traced, b: Traced): Traced {
    return this.elementwise('Mul', a, b);
  }

  relu(x: Traced): Traced {
    return this.elementwise('Relu', x);
  }

  gelu(x: Traced): Traced {
    return this.node('Gelu', [x]);
  }

  softmax(x: Traced): Traced {
    return this.node('Softmax', [x]);
  }

  layerNorm(x: Traced, gain: Traced, bias: Traced): Traced {
    return this.node('LayerNormalization', [x, gain, bias], x.shape, { epsilon: { float: 1e-5 } });
  }

  linear(x: Traced, weight: Traced, bias?: Traced): Traced {
    const shape = x.shape.with(-1, channels(weight));
    if (!bias) return this.node('MatMul', [x, weight], shape);
    if (shape.length === 2) return this.node('Gemm', [x, weight, bias], shape);
    if (shape.lastIndexOf(-1) > 0) return this.add(this.linear(x, weight), bias);
    // Adding a short bias row by row takes longer than the product.
    return this.reshape(this.linear(this.reshape(x, [-1, channels(x)]), weight, bias), shape);
  }

  matmul(a: Traced, b: Traced, transposeB = false): Traced {
    const last = b.shape.length - 1;
    const swapped = [...b.shape.keys()].with(last, last - 1).with(last - 1, last);
    const right = transposeB ? this.transpose(b, swapped) : b;
    return this.node('MatMul', [a, right], a.shape.with(-1, channels(right)));
  }

  depthwise(map: Traced, kernel: Traced): Traced {
    const [height, width, group] = kernel.shape;
    const filters = this.reshape(this.transpose(kernel, [2, 0, 1]), [group, 1, height, width]);
    const planes = this.planesOf(map);
    const pads = [height, width, height, width].map((size) => size >> 1);
    const result = this.node('Conv', [planes, filters], planes.shape, { group, pads });
    return { ...this.fromPlanes(result), planes: map.planes && result };
  }

  conv(map: Traced, kernel: Traced, bias: Traced, { stride, padding }: ConvGeometry): Traced {
    const inputs = [this.planesOf(map), this.transpose(kernel, [3, 2, 0, 1]), bias];
    const attributes = { strides: stride, pads: [...padding, ...padding] };
    return this.fromPlanes(this.node('Conv', inputs, [-1, channels(kernel), -1, -1], attributes));
  }

  upsample(map: Traced): Traced {
    const scales = this.constant({ shape: [4], data: Float32Array.of(1, 1, 2, 2) });
    const inputs = [this.planesOf(map), { name: '', shape: [] }, scales];
    // ONNX Runtime has a kernel in its blocked layout for these settings only.
    const attributes = {
      mode: 'nearest',
      coordinate_transformation_mode: 'asymmetric',
      nearest_mode: 'floor',
    };
    return this.fromPlanes(this.node('Resize', inputs, [-1, channels(map), -1, -1], attributes));
  }

  resize(picture: Traced, scales: Traced): Traced {
    const inputs = [picture, { name: '', shape: [] }, scales];
    return this.node('Resize', inputs, [1, 1, -1, -1], { mode: 'cubic', antialias: 1 });
  }

  gather(x: Traced, index: Traced): Traced {
    return this.node('Gather', [x, index], [...index.shape, channels(x)]);
  }

  reshape(x: Traced, shape: readonly number[]): Traced {
    const free = x.shape.includes(-1) ? -1 : elementCount(x.shape) / -elementCount(shape);
    const known = shape.map((size) => (size === -1 ? free : size));
    return this.node('Reshape', [x, this.integers(shape)], known);
  }

  reshapeLike(x: Traced, like: Traced): Traced {
    return this.node('Reshape', [x, this.node('Shape', [like])], like.shape);
  }

  transpose(x: Traced, axes: readonly number[]): Traced {
    const shape = axes.map((axis) => x.shape[axis]);
    return this.node('Transpose', [x], shape, { perm: axes });
  }

  concat(parts: readonly Traced[]): Traced {
    const width = parts.reduce((sum, part) => sum + channels(part), 0);
    return this.node('Concat', parts, parts[0].shape.with(-1, width), { axis: -1 });
  }

  pad(map: Traced, multiple: number, before = 0): Traced {
    const leading = this.integers([0, before, before, 0]);
    const negated = this.node('Sub', [this.integers([0, -before, -before, 0]), this.node('Shape', [map])]);
    const trailing = this.node('Mod', [negated, this.integers([1, multiple, multiple, 1])]);
    return this.node(
      'Pad',
      [map, this.node('Concat', [leading, trailing], [8], { axis: 0 })],
      mapOf(channels(map)),
    );
  }

  crop(map: Traced, like: Traced, before = 0): Traced {
    const starts = this.integers([before, before]);
    const ends = this.add(this.node('Shape', [like], [2], { start: 1, end: 3 }), starts);
    return this.node('Slice', [map, starts, ends, this.integers([1, 2])]);
  }

  fold(map: Traced, size: number): Traced {
    const across = this.regroup(map, size * channels(map)); // [B, H, W/size, size·C]
    return this.swapSides(this.regroup(this.swapSides(across), size * channels(across)));
  }

  unfold(map: Traced, size: number): Traced {
    const down = this.swapSides(this.regroup(this.swapSides(map), channels(map) / size)); // [B, H·size, W, C/size]
    return this.regroup(down, channels(down) / size);
  }

  ones(map: Traced): Traced {
    const leading = this.node('Shape', [map], [3], { end: 3 });
    const shape = this.node('Concat', [leading, this.integers([1])], [4], { axis: 0 });
    return this.node('Expand', [this.constant({ shape: [], data: Float32Array.of(1) }), shape], mapOf(1));
  }

  output(name: string, x: Traced): void {
    this.graph.nodes.push({ type: 'Identity', inputs: [x.name], output: name, attributes: {} });
    this.graph.outputs[name] = x.shape;
  }

  private node(
    type: string,
    inputs: readonly Traced[],
    shape = inputs[0].shape,
    attributes: Attributes = {},
  ): Traced {
    const name = `t${this.graph.nodes.length}`;
    this.graph.nodes.push({ type, inputs: inputs.map((input) => input.name), output: name, attributes });
    return { name, shape };
  }

  private elementwise(type: string, ...inputs: Traced[]): Traced {
    if (!inputs[0].planes) return this.node(type, inputs);
    return this.fromPlanes(
      this.node(
        type,
        inputs.map((input) => this.planesOf(input)),
      ),
    );
  }

  /** `x` is a map, or broadcasts to one. */
  private planesOf(x: Traced): Traced {
    if (x.planes) return x.planes;
    const map = x.shape.length === 4 ? x : this.reshape(x, [1, 1, 1, 1, ...x.shape].slice(-4));
    return this.transpose(map, [0, 3, 1, 2]);
  }

  private fromPlanes(planes: Traced): Traced {
    return { ...this.transpose(planes, [0, 2, 3, 1]), planes };
  }

  private integers(values: readonly number[]): Traced {
    const [name, shape] = [`[${values.join()}]`, [values.length]];
    this.graph.constants.set(name, { shape, data: BigInt64Array.from(values, BigInt) });
    return { name, shape };
  }

  /** Trades a map's width for channels. In ONNX a size of 0 keeps the old one, so no shape has to be computed. */
  private regroup(map: Traced, width: number): Traced {
    return this.node('Reshape', [map, this.integers([0, 0, -1, width])], mapOf(width));
  }

  private swapSides(map: Traced): Traced {
    return this.transpose(map, [0, 2, 1, 3]);
  }
}

const mapOf = (width: number): number[] => [-1, -1, -1, width];

/** Runs `network` on shapes alone and returns the graph of what it did. */
export function trace(network: Network, source: WeightSource): OnnxGraph {
  const tracer = new Tracer(source);
  const inputs = Object.entries(network.inputs).map(([name, spec]): [string, Traced] => [
    name,
    { name, shape: spec.shape.map((size) => (typeof size === 'string' ? -1 : size)) },
  ]);
  const outputs = network.forward(new Layers(tracer), Object.fromEntries(inputs));
  for (const [name, output] of Object.entries(outputs)) tracer.output(name, output as Traced);
  return prune({ ...tracer.graph, inputs: network.inputs });
}
