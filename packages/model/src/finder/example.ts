import { describeGraph } from '@legr/graph';
import type { Random } from '@legr/table/internal';
import type { Example, TableView } from '../types';
import type { FinderModel } from './stages';

/** The finder takes a page's rules, or reads them from its image, but has no backbone: pages are too large for one. */
export function preparePage(
  finder: FinderModel,
  { segments, image, rules }: TableView,
  random: Random,
): Example | undefined {
  const layout = finder.layOut(segments, { image, rules, reach: finder.config.graph.reach });
  return layout && { layout, graph: describeGraph(layout, finder.sampler, random, finder.features) };
}
