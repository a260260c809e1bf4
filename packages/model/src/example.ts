import {
  describeGraph,
  graphInputs,
  imageInputs,
  toInk,
  type GraphArrays,
  type Ink,
  type Layout,
} from '@legr/graph';
import type { NdArray } from '@legr/nn';
import type { GrayImage, Random, Rule, Segment } from '@legr/table';
import type { Legr } from './stages';

/** One table, ready for the network. */
export interface Example {
  layout: Layout;
  graph: GraphArrays;
  ink?: Ink;
}

export interface TableView {
  segments: readonly Segment[];
  image?: GrayImage;
  /** Used in place of the rules in the image. */
  rules?: readonly Rule[];
}

/** Returns `undefined` where no segment has text. Without `pixels`, the image serves only to find rules. */
export function prepareExample(
  legr: Legr,
  { segments, image, rules }: TableView,
  random: Random,
  pixels = true,
): Example | undefined {
  const layout = legr.layOut(segments, { image, rules, reach: legr.config.graph.reach });
  if (!layout) return undefined;
  const boxes = layout.nodes.map(({ box }) => box);
  const ink =
    image && pixels ? toInk(image, boxes, layout.frame, legr.config.textPixels / layout.unit) : undefined;
  return { layout, graph: describeGraph(layout, legr.sampler, random), ink };
}

/** The network's inputs for a batch. It sees the images only if every example has one. */
export function exampleInputs(legr: Legr, examples: readonly Example[]): Record<string, NdArray> {
  const inks = examples.flatMap(({ ink }) => ink ?? []);
  return {
    ...graphInputs(examples.map(({ graph }) => graph)),
    ...(inks.length === examples.length && imageInputs(inks, 0.7 * legr.config.textPixels)),
  };
}
