import type { VARIANTS } from './variants';

/** One row of the results. */
export interface Trial {
  title: string;
  variant?: keyof typeof VARIANTS;
  /** Added to the config's seed. */
  seed?: number;
  /** The variant whose weights are scored, if this one has no run of its own. */
  weightsOf?: keyof typeof VARIANTS;
}

/** The first is what the others are compared with. */
export const TRIALS: Trial[] = [
  { title: 'LEGR as built here' },
  { title: 'The same, with another seed', seed: 1 },
  { title: 'Hand-crafted edges for the GATs', variant: 'hand-crafted-edges' },
  { title: 'Random adjacency', variant: 'random-adjacency' },
  { title: 'No GAT stage', variant: 'no-gat' },
  { title: 'One GAT stage', variant: 'one-gat' },
  { title: 'Affinity in place of differences', variant: 'affinity' },
  { title: 'No contrastive term', variant: 'no-contrast' },
  { title: 'No image', variant: 'no-image' },
  { title: 'No order of drawing', variant: 'no-order' },
  { title: 'As published, read at L0', variant: 'published-l0', weightsOf: 'published' },
  { title: 'As published, read at L1', variant: 'published-l1', weightsOf: 'published' },
  { title: 'As published', variant: 'published' },
  { title: '+ decoding from the edges', variant: 'no-pair-geometry' },
  { title: '+ pair geometry', variant: 'plain-nodes' },
  { title: '+ text and line features', variant: 'one-edge-head' },
  { title: '+ second edge head', variant: 'plain-page' },
];
