import type { NdArray } from '../ops';
import { expectWeight, type Network, type Runtime, type Weights } from '../runtime';
import { encode } from './encode';
import { trace } from './trace';

/** The part of `onnxruntime-node` and `onnxruntime-web` that is used. */
export interface OnnxModule<Value> {
  Tensor: new (data: never, dims: readonly number[]) => Value;
  InferenceSession: {
    create(
      model: Uint8Array,
      options: object,
    ): Promise<{
      run(feeds: Record<string, Value>): Promise<Record<string, { dims: readonly number[]; data: unknown }>>;
      release(): Promise<void>;
    }>;
  };
}

/** `network` with `weights` as the bytes of an `.onnx` file. */
export function toOnnx(
  network: Network,
  weights: Weights,
  metadata: Record<string, string> = {},
): Uint8Array {
  const graph = trace(network, (name, shape) => expectWeight(weights, name, shape));
  return encode(graph, metadata);
}

/** Runs networks on ONNX Runtime. `options` are its session options. */
export function onnxRuntime<Value>(ort: OnnxModule<Value>, options: object = {}): Runtime {
  return async (network, weights) => {
    const session = await ort.InferenceSession.create(toOnnx(network, weights), {
      logSeverityLevel: 3,
      ...options,
    });
    return {
      async run(inputs) {
        const feeds = Object.keys(network.inputs).map((name) => {
          return [name, new ort.Tensor(inputs[name].data as never, inputs[name].shape)];
        });
        const outputs: Record<string, NdArray<Float32Array>> = {};
        for (const [name, { dims, data }] of Object.entries(await session.run(Object.fromEntries(feeds)))) {
          outputs[name] = { shape: dims, data: data as Float32Array };
        }
        return outputs;
      },
      close: () => session.release(),
    };
  };
}
