import { describeGraph, graphInputs, imageInputs, LARGE_GRAPH, toInk } from '@legr/graph';
import type { NdArray } from '@legr/nn';
import type { Random } from '@legr/table/internal';
import type { Legr } from './stages';
import type { Example, TableView } from './types';

/** Returns `undefined` where there is no segment. Without `pixels`, or for a large graph, the image serves only to find rules. */
export function prepareExample(
  legr: Legr,
  { segments, image, rules, pageText }: TableView,
  random: Random,
  pixels = true,
): Example | undefined {
  const layout = legr.layOut(segments, { image, rules, pageText, reach: legr.config.graph.reach });
  if (!layout) return undefined;
  const boxes = layout.nodes.map(({ box }) => box);
  const ink =
    image && pixels && boxes.length <= LARGE_GRAPH
      ? toInk(image, boxes, layout.bounds, legr.config.textPixels / layout.unit)
      : undefined;
  return { layout, graph: describeGraph(layout, legr.sampler, random, legr.features), ink };
}

/** The network's inputs for a batch. It sees the images only if every example has one. */
export function exampleInputs(legr: Legr, examples: readonly Example[]): Record<string, NdArray> {
  const inks = examples.flatMap(({ ink }) => ink ?? []);
  return {
    ...graphInputs(examples.map(({ graph }) => graph)),
    ...(inks.length === examples.length && imageInputs(inks, 0.7 * legr.config.textPixels)),
  };
}
