import type { Layers } from './layers';
import type { NdArray, Tensor } from './ops';

/** A named size, such as `'nodes'`, is free at run time. */
export interface InputSpec {
  type: 'float32' | 'int32';
  shape: readonly (number | string)[];
}

/** A computation from named inputs to named outputs. */
export interface Network {
  inputs: Record<string, InputSpec>;
  forward(nn: Layers, inputs: Record<string, Tensor>): Record<string, Tensor>;
}

export type Weights = ReadonlyMap<string, NdArray<Float32Array>>;

export interface Session {
  run(inputs: Record<string, NdArray>): Promise<Record<string, NdArray<Float32Array>>>;
  close(): Promise<void>;
}

/** Makes a network runnable: `onnxRuntime` in `@legr/nn/onnx`, `tfjsRuntime` in `@legr/nn/tfjs`. */
export type Runtime = (network: Network, weights: Weights) => Promise<Session>;

/** A weights file that cannot be read, or that does not fit its network. */
export class WeightsError extends Error {
  override name = 'WeightsError';
}

/** The weight called `name`, which must have `shape`. */
export function expectWeight<W extends Tensor>(
  weights: ReadonlyMap<string, W>,
  name: string,
  shape: readonly number[],
): W {
  const found = weights.get(name);
  if (!found) throw new WeightsError(`the weights lack ${name}`);
  if (found.shape.join() !== shape.join()) {
    throw new WeightsError(`the weight ${name} is [${found.shape.join()}], but [${shape.join()}] is needed`);
  }
  return found;
}
