import { channels, type Layers, type Tensor } from '@legr/nn';
import { roiAlign } from '../image/roi-align';
import { ROI_BINS } from '../inputs';

/** The tensors that `graphInputSpecs` names and, with an image, those of `IMAGE_INPUT_SPECS`. */
export type GraphTensors = Record<string, Tensor>;

/** Gives each node its first features, `[N, D]`. `fine` is F, absent where there is no image. */
export type NodeEmbedding = (nn: Layers, inputs: GraphTensors, fine?: Tensor) => Tensor;

/** Sums a learned embedding of the box and its text, the position code, and RoIAlign on F. */
export function fusedEmbedding(width: number): NodeEmbedding {
  return (nn, inputs, fine) => {
    const { ops } = nn;
    const described = ops.relu(
      nn.linear('describe', ops.concat([inputs.box, inputs.text]), width, { gain: 2 }),
    );
    const placed = ops.add(
      nn.linear('box', described, width),
      nn.linear('position', inputs.position, width, { gain: 0.3 }),
    );
    if (!fine) return placed; // [N, D]
    const pooled = roiAlign(ops, fine, inputs.roiIndex, inputs.roiWeight); // [N·bins², 1, C]
    const seen = ops.reshape(pooled, [-1, ROI_BINS ** 2 * channels(fine)]);
    // Starts at zero, so that the image can join a graph stage that was trained without it.
    return ops.add(placed, nn.linear('roi', seen, width, { gain: 0 }));
  };
}
