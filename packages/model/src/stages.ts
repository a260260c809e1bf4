import { swinLkpan, type Backbone } from '@legr/backbone';
import {
  fusedEmbedding,
  learnedEdges,
  nearAndRandom,
  transformerEncoder,
  type ContextEncoder,
  type EdgeLearner,
  type NeighbourSampler,
  type NodeEmbedding,
} from '@legr/graph';
import { edgeDecoder, gatCascade, type Decoder, type Refiner } from '@legr/refine';
import type { GraphConfig, RecognizerConfig } from './config';

export interface GraphStages {
  sampler: NeighbourSampler;
  embedding: NodeEmbedding;
  encoder: ContextEncoder;
  edgeLearner: EdgeLearner;
}

/** The parts of LEGR. Any of them can be replaced by another implementation of its interface. */
export interface Stages extends GraphStages {
  backbone: Backbone;
  refiner: Refiner;
  decoder: Decoder;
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
  return {
    config,
    ...graphStages(config.graph),
    backbone: swinLkpan(config.backbone),
    refiner: gatCascade(config.stages, config.graph),
    decoder: edgeDecoder,
    ...replaced,
  };
}
