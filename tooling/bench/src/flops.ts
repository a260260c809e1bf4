import {
  channels,
  elementCount,
  Layers,
  type NdArray,
  type Network,
  type Ops,
  type Tensor,
  type Weights,
} from '@legr/nn';
import { tfjsRuntime } from '@legr/nn/tfjs';

/** The floating-point operations of a network's matrix products and convolutions, counted while it runs. */
export async function countFlops(
  network: Network,
  weights: Weights,
  inputs: Record<string, NdArray>,
): Promise<number> {
  let flops = 0;
  const counted = (result: Tensor, perValue: number): Tensor => {
    flops += 2 * perValue * elementCount(result.shape);
    return result;
  };
  const forward: Network['forward'] = ({ ops }, tensors) => {
    const counting: Partial<Ops> = {
      linear: (x, weight, bias) => counted(ops.linear(x, weight, bias), channels(x)),
      matmul: (a, b, transposeB) => counted(ops.matmul(a, b, transposeB), channels(a)),
      depthwise: (map, kernel) => counted(ops.depthwise(map, kernel), kernel.shape[0] ** 2),
    };
    return network.forward(new Layers(Object.assign(Object.create(ops), counting)), tensors);
  };
  const session = await tfjsRuntime({ ...network, forward }, weights);
  await session.run(inputs);
  await session.close();
  return flops;
}
