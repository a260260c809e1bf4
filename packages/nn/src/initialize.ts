import { trace } from './onnx/trace';
import { elementCount, type NdArray } from './ops';
import type { Network, Weights } from './runtime';

/** Starting weights for `network`. `normal` draws from a standard normal distribution. */
export function initialWeights(network: Network, normal: () => number): Weights {
  const weights = new Map<string, NdArray<Float32Array>>();
  trace(network, (name, shape, init) => {
    const draw = (): number => ('fill' in init ? init.fill : init.deviation * normal());
    const weight = { shape, data: Float32Array.from({ length: elementCount(shape) }, draw) };
    weights.set(name, weight);
    return weight;
  });
  return weights;
}
