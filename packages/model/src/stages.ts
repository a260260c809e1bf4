import { swinLkpan, type Backbone } from '@legr/backbone';
import {
  fusedEmbedding,
  layOut,
  learnedEdges,
  nearAndRandom,
  transformerEncoder,
  type ContextEncoder,
  type EdgeLearner,
  type NeighbourSampler,
  type NodeEmbedding,
} from '@legr/graph';
import { WeightsError } from '@legr/nn';
import { edgeDecoder, gatCascade, type Decoder, type Refiner } from '@legr/refine';
import type { GraphConfig, RecognizerConfig } from './config';
import { tableTargets } from './targets';

export interface GraphStages {
  sampler: NeighbourSampler;
  embedding: NodeEmbedding;
  encoder: ContextEncoder;
  edgeLearner: EdgeLearner;
}

/** The parts of LEGR. Any of them can be replaced by another implementation of its interface. */
export interface Stages extends GraphStages {
  /** Makes the nodes, and finds the rules. */
  layOut: typeof layOut;
  backbone: Backbone;
  refiner: Refiner;
  /** Gives the edges that are decoded, from the refined nodes. The default is `edgeLearner`, with its own weights. */
  lastEdgeLearner: EdgeLearner;
  decoder: Decoder;
  /** What training teaches the heads to say. */
  targets: typeof tableTargets;
}

export function graphStages(graph: GraphConfig): GraphStages {
  return {
    sampler: nearAndRandom(graph.neighbours, graph.distant),
    embedding: fusedEmbedding(graph.width),
    encoder: transformerEncoder(graph.depth, graph),
    edgeLearner: learnedEdges(graph.edgeWidth, graph.edgeWidth / 2),
  };
}

/** A recognizer without its weights. */
export interface Legr extends Stages {
  config: RecognizerConfig;
}

/** The stages that `config` describes, but for those in `replaced`. */
export function buildLegr(config: RecognizerConfig, replaced: Partial<Stages> = {}): Legr {
  const missing = config.replaced?.filter((name) => !(name in replaced)) ?? [];
  if (missing.length > 0) {
    throw new WeightsError(
      `these weights were trained with another ${missing.join(', ')}, and run only with the same stages`,
    );
  }
  const standard = graphStages(config.graph);
  return {
    config,
    ...standard,
    layOut,
    backbone: swinLkpan(config.backbone),
    refiner: gatCascade(config.stages, config.graph),
    lastEdgeLearner: replaced.edgeLearner ?? standard.edgeLearner,
    decoder: edgeDecoder,
    targets: tableTargets,
    ...replaced,
  };
}
