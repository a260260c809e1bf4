import { choose } from '../../chance';
import { emptyBlock, put, type Block } from '../block';
import { Flow } from '../flow';
import { articleFront, patentFront } from '../front-matter';
import { footnotes } from '../lists';
import { masthead } from '../stationery';
import type { Theme } from '../theme';

/** A page of a report, an article or a law, in `wanted` columns if they fit. */
export function reportPage(theme: Theme, width: number, height: number, wanted: number): Block {
  const { random, em } = theme;
  const columns = Math.min(wanted, Math.floor(width / (16 * em)));
  const mixture = choose(random, {
    report: 8,
    paper: 5 * columns ** 2,
    legal: 2.3,
    charts: 2,
    front: 1,
    back: 0.7,
  });
  const tables =
    mixture === 'front' || mixture === 'back'
      ? Number(random.chance(0.2))
      : random.pick([0, 0, 1, 1, 1, 1, 2, 2, 2, 3, 4]);
  const flow = new Flow(theme, mixture, tables, random.chance(0.3) ? 1 : 0.25);

  const block = emptyBlock();
  let bottom = height;
  if (random.chance(0.22)) {
    const notes = footnotes(theme, width, 0.15 * height);
    put(block, notes, 0, bottom - notes.height);
    bottom -= notes.height + 2 * em;
  }
  const text = emptyBlock();
  if (random.chance(0.22)) {
    const front = mixture === 'paper' ? articleFront : random.pick([masthead, masthead, patentFront]);
    put(text, front(theme, width, 0.7 * bottom)).height += em;
  }
  // A chapter's last page is short, and an annex has nothing but its tables.
  const room = (bottom - text.height) * (random.chance(0.2) ? random.between(0.3, 1) : 1);
  if (tables > 0 && random.chance(0.15)) {
    for (let part; (part = flow.tableBand(width, room - text.height));)
      put(text, part).height += em * random.between(0.8, 3);
  } else put(text, flow.columns(columns, width, room));
  return put(block, text, 0, 0);
}
