import { Layers } from '../layers';
import { channels, elementCount, type Init, type NdArray, type Ops, type Tensor } from '../ops';
import type { Network } from '../runtime';
import { prune, type Attributes, type OnnxConstant, type OnnxGraph } from './graph';

type WeightSource = (name: string, shape: readonly number[], init: Init) => NdArray<Float32Array>;

interface Traced extends Tensor {
  name: string;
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
    return this.node('Add', [a, b]);
  }

  multiply(a: Traced, b: Traced): Traced {
    return this.node('Mul', [a, b]);
  }

  relu(x: Traced): Traced {
    return this.node('Relu', [x]);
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
    if (bias && shape.length === 2) return this.node('Gemm', [x, weight, bias], shape);
    const product = this.node('MatMul', [x, weight], shape);
    return bias ? this.add(product, bias) : product;
  }

  matmul(a: Traced, b: Traced, transposeB = false): Traced {
    const last = b.shape.length - 1;
    const swapped = [...b.shape.keys()].with(last, last - 1).with(last - 1, last);
    const right = transposeB ? this.transpose(b, swapped) : b;
    return this.node('MatMul', [a, right], a.shape.with(-1, channels(right)));
  }

  depthwise(map: Traced, kernel: Traced): Traced {
    const [size, , group] = kernel.shape;
    const filters = this.reshape(this.transpose(kernel, [2, 0, 1]), [group, 1, size, size]);
    const planes = this.transpose(map, [0, 3, 1, 2]);
    const pads = Array<number>(4).fill((size - 1) / 2);
    return this.transpose(this.node('Conv', [planes, filters], planes.shape, { group, pads }), [0, 2, 3, 1]);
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
