/** Other implementations of the model's stages, which each take one idea out. */
import {
  DIFFERENCE_CLASSES,
  EDGE_LOGITS,
  layOut,
  MAX_DIFFERENCE,
  nearAndRandom,
  type EdgeLearner,
} from '@legr/graph';
import { buildLegr, tableTargets, type RecognizerConfig, type Stages } from '@legr/model';
import { channels, type Layers, type Tensor } from '@legr/nn';
import { gatCascade } from '@legr/refine';
import type { Segment } from '@legr/table';
import { INDEX_CLASSES, indexDecoder, indexTargets } from './indices';

export type Variant = (config: RecognizerConfig) => Partial<Stages>;

/** The first columns of the `box` input describe the box alone: its size, and its place in the frame. */
const PLAIN_BOX_FEATURES = 12;

const standard = (config: RecognizerConfig): Stages => buildLegr({ ...config, replaced: [] });

/** Zeroes all but the first `count` channels. */
const keep = ({ ops }: Layers, x: Tensor, count: number): Tensor =>
  ops.multiply(
    x,
    ops.constant({ shape: [channels(x)], data: new Float32Array(channels(x)).fill(1, 0, count) }),
  );

/** Edge features from the pair's geometry alone, whatever the nodes have learned. */
const handCrafted =
  (width: number): EdgeLearner =>
  (nn, { prior }) =>
    nn.ops.relu(nn.linear('prior', prior, width, { gain: 2 }));

/** From targets for the differences, two for "shares a row" and "shares a column", of the same total weight. */
export function toAffinity(edges: Float32Array): Float32Array {
  const affinity = new Float32Array(edges.length);
  const perAxis = EDGE_LOGITS / 2;
  const sum = (from: number, count: number): number =>
    edges.subarray(from, from + count).reduce((a, b) => a + b);
  for (let at = 0; at < edges.length; at += perAxis) {
    const startsAfterEnd = sum(at + 2 * DIFFERENCE_CLASSES + MAX_DIFFERENCE + 1, MAX_DIFFERENCE);
    const endsBeforeStart = sum(at + 3 * DIFFERENCE_CLASSES, MAX_DIFFERENCE);
    affinity[at + Number(startsAfterEnd + endsBeforeStart === 0)] = sum(at, perAxis);
  }
  return affinity;
}

const unordered = (segments: readonly Segment[]): Segment[] =>
  segments.map((segment) => ({ ...segment, drawn: undefined }));

const noRules: Variant = () => ({
  layOut: (segments, options) => layOut(segments, { reach: options?.reach }),
});

// Each of the next five takes out one more of this project's additions, down to the method as published.

const plainPage: Variant = () => ({
  layOut: (segments, options) => layOut(unordered(segments), { reach: options?.reach }),
});

const oneEdgeHead: Variant = (config) => ({ ...plainPage(config), lastEdgeLearner: (_, { prior }) => prior });

const plainNodes: Variant = (config) => {
  const { embedding } = standard(config);
  return {
    ...oneEdgeHead(config),
    embedding: (nn, { box, text, ...others }, fine) =>
      embedding(nn, { ...others, box: keep(nn, box, PLAIN_BOX_FEATURES), text: keep(nn, text, 0) }, fine),
  };
};

const noPairGeometry: Variant = (config) => {
  const { encoder, edgeLearner } = standard(config);
  return {
    ...plainNodes(config),
    encoder: (nn, input) => encoder(nn, { ...input, geometry: keep(nn, input.geometry, 0) }),
    edgeLearner: (nn, input) => edgeLearner(nn, { ...input, prior: keep(nn, input.prior, 0) }),
  };
};

const published =
  (stages: number): Variant =>
  (config) => ({
    ...noPairGeometry(config),
    refiner: gatCascade(stages, config.graph, INDEX_CLASSES),
    targets: indexTargets,
    decoder: indexDecoder,
  });

export const VARIANTS = {
  'hand-crafted-edges': (config) => ({
    edgeLearner: handCrafted(config.graph.edgeWidth),
    lastEdgeLearner: standard(config).edgeLearner,
  }),
  'random-adjacency': ({ graph }) => ({ sampler: nearAndRandom(graph.neighbours, graph.neighbours) }),
  'no-gat': ({ graph }) => ({ refiner: gatCascade(0, graph) }),
  'one-gat': ({ graph }) => ({ refiner: gatCascade(1, graph) }),
  affinity: () => ({
    targets(...labelled) {
      const targets = tableTargets(...labelled);
      return { ...targets, firstEdges: toAffinity(targets.edges) };
    },
  }),
  'no-contrast': () => ({
    targets(...labelled) {
      const targets = tableTargets(...labelled);
      return { ...targets, sameCell: targets.sameCell.fill(0) };
    },
  }),
  'no-image': (config) => {
    const { embedding, encoder } = standard(config);
    return {
      ...noRules(config),
      backbone: (_, image) => ({ fine: image, coarse: image }),
      embedding: (nn, inputs) => embedding(nn, inputs),
      encoder: (nn, input) => encoder(nn, { ...input, context: undefined }),
    };
  },
  'no-order': () => ({ layOut: (segments, options) => layOut(unordered(segments), options) }),
  'no-rules': noRules,
  'plain-page': plainPage,
  'one-edge-head': oneEdgeHead,
  'plain-nodes': plainNodes,
  'no-pair-geometry': noPairGeometry,
  published: published(2),
  'published-l1': published(1),
  'published-l0': published(0),
} satisfies Record<string, Variant>;
