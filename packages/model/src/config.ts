import type { BackboneConfig } from '@legr/backbone';
import { PAGE_FEATURES, STANDARD_FEATURES } from '@legr/graph';

/** The sizes of the stages that work on the graph. */
export interface GraphConfig {
  /** D, the width of a node. */
  width: number;
  /** The width of the feed-forward layers. */
  hidden: number;
  /** Blocks of the context encoder. */
  depth: number;
  heads: number;
  /** The width of a pair's embedded geometry. */
  geometryWidth: number;
  edgeWidth: number;
  /** K, the edges of each node, of which `distant` are random. */
  neighbours: number;
  distant: number;
  /** Words closer than this many text heights are one node. */
  reach: number;
}

interface GraphModelConfig {
  graph: GraphConfig;
  /** The names of the feature columns that the weights were trained on, in order. Absent in version 1. */
  features?: string[];
  /** The stages that were replaced in training, without which the weights mean nothing. */
  replaced?: string[];
  /** The logistic regression from a table's doubts to its confidence. */
  calibration?: number[];
}

/** Everything that defines a model which recognizes structure. A weights file carries it. */
export interface RecognizerConfig extends GraphModelConfig {
  kind: 'recognizer';
  backbone: BackboneConfig;
  /** The image is scaled so that a line of text is this many pixels high. */
  textPixels: number;
  /** Where a PDF gives its rules, the backbone is left out and nothing is drawn. Absent in weights that always look. */
  rulesSuffice?: boolean;
  /** GAT stages after the node head. */
  stages: number;
}

/** Everything that defines a model which finds tables on a page. */
export interface FinderConfig extends GraphModelConfig {
  kind: 'finder';
}

export type ModelConfig = RecognizerConfig | FinderConfig;

const features = STANDARD_FEATURES.flatMap(({ columns }) => columns);

/** The paper gives no widths, depths or neighbour counts beyond Swin-T, so all others are this project's. */
export const PRESETS = {
  /** Ships with the package. */
  small: {
    kind: 'recognizer',
    features,
    backbone: {
      swin: { widths: [16, 32, 48, 64], depths: [1, 2, 2, 1], heads: [1, 1, 2, 2], window: 4, mlpRatio: 2 },
      neck: { width: 16, kernel: 7 },
    },
    textPixels: 5,
    rulesSuffice: true,
    graph: {
      width: 128,
      hidden: 256,
      depth: 4,
      heads: 5,
      geometryWidth: 48,
      edgeWidth: 64,
      neighbours: 24,
      distant: 3,
      reach: 0.33,
    },
    stages: 2,
  },
  /** Between `small` and `paper`, for a GPU and an hour. */
  medium: {
    kind: 'recognizer',
    features,
    backbone: {
      swin: { widths: [32, 64, 96, 128], depths: [2, 2, 2, 2], heads: [1, 2, 3, 4], window: 4, mlpRatio: 2 },
      neck: { width: 32, kernel: 7 },
    },
    textPixels: 6,
    graph: {
      width: 192,
      hidden: 512,
      depth: 6,
      heads: 6,
      geometryWidth: 64,
      edgeWidth: 96,
      neighbours: 24,
      distant: 3,
      reach: 0.33,
    },
    stages: 2,
  },
  /** The paper's scale, for a GPU. */
  paper: {
    kind: 'recognizer',
    features,
    backbone: {
      swin: {
        widths: [96, 192, 384, 768],
        depths: [2, 2, 6, 2],
        heads: [3, 6, 12, 24],
        window: 7,
        mlpRatio: 4,
      },
      neck: { width: 256, kernel: 9 },
    },
    textPixels: 12,
    graph: {
      width: 256,
      hidden: 1024,
      depth: 6,
      heads: 8,
      geometryWidth: 96,
      edgeWidth: 192,
      neighbours: 32,
      distant: 6,
      reach: 0.33,
    },
    stages: 2,
  },
  /** For the ablations, which train many models. */
  narrow: {
    kind: 'recognizer',
    features,
    backbone: {
      swin: { widths: [8, 16, 16, 32], depths: [1, 2, 1, 1], heads: [1, 1, 1, 1], window: 4, mlpRatio: 2 },
      neck: { width: 8, kernel: 7 },
    },
    textPixels: 4,
    graph: {
      width: 64,
      hidden: 96,
      depth: 2,
      heads: 4,
      geometryWidth: 32,
      edgeWidth: 32,
      neighbours: 20,
      distant: 3,
      reach: 0.33,
    },
    stages: 2,
  },
  /** For tests and trial runs. */
  tiny: {
    kind: 'recognizer',
    features,
    backbone: {
      swin: { widths: [4, 8, 8, 8], depths: [1, 2, 1, 1], heads: [1, 2, 1, 1], window: 2, mlpRatio: 1 },
      neck: { width: 4, kernel: 3 },
    },
    textPixels: 3,
    graph: {
      width: 24,
      hidden: 24,
      depth: 1,
      heads: 2,
      geometryWidth: 16,
      edgeWidth: 24,
      neighbours: 12,
      distant: 2,
      reach: 0.33,
    },
    stages: 2,
  },
  /** The table finder that ships with the package. */
  finder: {
    kind: 'finder',
    features: PAGE_FEATURES.flatMap(({ columns }) => columns),
    graph: {
      width: 64,
      hidden: 128,
      depth: 5,
      heads: 4,
      geometryWidth: 32,
      edgeWidth: 32,
      neighbours: 20,
      distant: 1,
      reach: 0.6,
    },
  },
} satisfies Record<string, ModelConfig>;
