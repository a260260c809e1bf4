/** A custom edge learner, trained for a few steps and benchmarked beside the standard one. */
import type { EdgeLearner } from '@legr/graph';
import { compare } from './shared/compare';

const WIDTH = 24;

/** What is known of a pair, multiplied by a gate that its two nodes set. N nodes have K edges each. */
const gated: EdgeLearner = (nn, { nodes, neighbours, prior }) => {
  const { ops } = nn;
  const h = nn.norm('norm', nodes); // [N, D]
  const source = ops.reshape(nn.linear('source', h, WIDTH), [-1, 1, WIDTH]); // [N, 1, WIDTH]
  const target = ops.gather(nn.linear('target', h, WIDTH), neighbours); // [N, K, WIDTH]
  return ops.multiply(nn.linear('prior', prior, WIDTH), ops.relu(ops.add(target, source))); // [N, K, WIDTH]
};

await compare({ standard: {}, gated: { edgeLearner: gated } });
