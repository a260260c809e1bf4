import { channels, type Init, type Ops, type Tensor } from './ops';

export interface LinearOptions {
  bias?: boolean;
  /** Scales the starting weights. 0 makes a residual branch start as no change. */
  gain?: number;
  /** How the bias starts. The default is zero. */
  biasInit?: Init;
}

/** Layers over `ops` whose weights are named under one path. A weight comes into being on first use. */
export class Layers {
  constructor(
    readonly ops: Ops,
    private readonly path = '',
  ) {}

  /** The layers under a further name. */
  in(name: string): Layers {
    return new Layers(this.ops, `${this.path}${name}.`);
  }

  weight(name: string, shape: readonly number[], init: Init): Tensor {
    return this.ops.weight(this.path + name, shape, init);
  }

  linear(
    name: string,
    x: Tensor,
    width: number,
    { bias = true, gain = 1, biasInit = { fill: 0 } }: LinearOptions = {},
  ): Tensor {
    const inputs = channels(x);
    const weight = this.weight(`${name}.weight`, [inputs, width], { deviation: gain / Math.sqrt(inputs) });
    return this.ops.linear(x, weight, bias ? this.weight(`${name}.bias`, [width], biasInit) : undefined);
  }

  norm(name: string, x: Tensor): Tensor {
    const shape = [channels(x)];
    const gain = this.weight(`${name}.weight`, shape, { fill: 1 });
    return this.ops.layerNorm(x, gain, this.weight(`${name}.bias`, shape, { fill: 0 }));
  }

  depthwise(name: string, map: Tensor, size: number): Tensor {
    const kernel = this.weight(`${name}.kernel`, [size, size, channels(map)], { deviation: 1 / size });
    return this.ops.depthwise(map, kernel);
  }

  scale(x: Tensor, factor: number): Tensor {
    return this.ops.multiply(x, this.ops.constant({ shape: [], data: Float32Array.of(factor) }));
  }

  /** A pre-norm residual MLP. */
  feedForward(name: string, x: Tensor, hidden: number, activation: 'relu' | 'gelu' = 'relu'): Tensor {
    const nn = this.in(name);
    const inner = this.ops[activation](nn.linear('fc1', nn.norm('norm', x), hidden));
    return this.ops.add(x, nn.linear('fc2', inner, channels(x), { gain: 0.3 }));
  }

  /**
   * Each of N rows attends to its own K memories, which serve all heads as both keys and values.
   * The cost is linear in N, and the memories, the largest tensor, are never projected or split.
   */
  attend(name: string, x: Tensor, memory: Tensor, heads: number, gain = 0.3): Attention {
    const { ops } = this;
    const nn = this.in(name);
    const width = channels(memory); // x [N, D], memory [N, K, C]
    const query = ops.reshape(nn.linear('query', x, heads * width), [-1, heads, width]); // [N, heads, C]
    const weights = ops.softmax(nn.scale(ops.matmul(query, memory, true), width ** -0.5)); // [N, heads, K]
    const read = ops.reshape(ops.matmul(weights, memory), [-1, heads * width]);
    return { output: nn.linear('output', read, channels(x), { gain }), weights };
  }
}

export interface Attention {
  /** `[N, D]` */
  output: Tensor;
  /** `[N, heads, K]` */
  weights: Tensor;
}
