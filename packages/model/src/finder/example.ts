import { describeGraph, findGraphics, findRules } from '@legr/graph';
import type { Graphic, Random } from '@legr/table/internal';
import type { Example, TableView } from '../types';
import type { FinderModel } from './stages';

export interface PageView extends TableView {
  /** Used in place of the graphics in the image. */
  graphics?: readonly Graphic[];
}

/** The finder takes a page's rules and graphics, or reads them from its image. It has no backbone. */
export function preparePage(
  finder: FinderModel,
  { segments, image, rules, graphics }: PageView,
  random: Random,
): Example | undefined {
  const text = finder.layOut(segments, { image, rules, reach: finder.config.graph.reach });
  if (!text) return undefined;
  const layout = {
    ...text,
    graphics: graphics ?? (image && findGraphics(image, segments, rules ?? findRules(image, segments))),
  };
  return { layout, graph: describeGraph(layout, finder.sampler, random, finder.features) };
}
