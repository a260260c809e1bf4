import { graphInputSpecs, type GraphTensors } from '@legr/graph';
import type { Layers, Network, Tensor } from '@legr/nn';
import type { FinderConfig } from '../config';
import { embedPairs } from '../legr';
import { graphStages } from '../stages';

/** What a node on a page can be. */
export const ROLES = ['other', 'segments', 'caption', 'notes'] as const;

/** LEGR's graph stage with other heads: `roles` `[N, 4]`, and `links` `[N, K, 2]` for "of the same table". */
export function finderForward(
  { graph }: FinderConfig,
  nn: Layers,
  inputs: GraphTensors,
): Record<'roles' | 'links', Tensor> {
  const { embedding, encoder, edgeLearner } = graphStages(graph);
  const { neighbours } = inputs;
  const geometry = embedPairs(nn, inputs, graph.geometryWidth);
  const nodes = encoder(nn.in('encoder'), {
    nodes: embedding(nn.in('embedding'), inputs),
    neighbours,
    geometry,
  });
  const edges = edgeLearner(nn.in('edges'), { nodes, neighbours, prior: geometry });
  return {
    roles: nn.linear('roles', nn.norm('norm', nodes), ROLES.length, { gain: 0.3 }),
    links: nn.linear('links', edges, 2, { gain: 0.3 }),
  };
}

export function finderNetwork(config: FinderConfig): Network {
  return {
    inputs: graphInputSpecs(config.graph.neighbours),
    forward: (nn, inputs) => finderForward(config, nn, inputs),
  };
}
