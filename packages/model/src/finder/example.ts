import { describeGraph } from '@legr/graph';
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
  const layout = finder.layOut(segments, {
    image,
    rules,
    graphics: graphics ?? true,
    reach: finder.config.graph.reach,
  });
  return layout && { layout, graph: describeGraph(layout, finder.sampler, random, finder.features) };
}
