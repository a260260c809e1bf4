import { choose, spread } from '../../chance';
import { sliceMarkup } from '../../markup/slice';
import { pickRuling, type Look } from '../../render/ruling';
import { textBlock, type Block } from '../block';
import { paragraph } from '../prose';
import { Stack } from '../stack';
import { masthead } from '../stationery';
import { tableBlock } from '../table-block';
import { planGenre } from '../table-plan';
import { title, type Theme } from '../theme';

/** Short tables with the same columns under one another, as in a timetable or a safety data sheet. */
export function seriesPage(theme: Theme, width: number, room: number): Block {
  const { random, em } = theme;
  const stack = new Stack(theme, room);
  if (random.chance(0.4)) stack.add(paragraph(theme, width, 6 * em));
  else if (random.chance(0.5)) stack.add(masthead(theme, width));
  const genre = choose(random, {
    register: 3,
    statistics: 3,
    keyValues: 4,
    text: 1,
    timetable: 3,
    results: 1,
  });
  const look = (): Look => choose(random, { grid: 2, rows: 3, columns: 3, boxed: 1, booktabs: 2, open: 2 });
  const model = planGenre(theme, genre, { look: look(), length: 20, stretched: random.chance(0.6) });
  const { markup, style } = model;
  const [headed, varied, gap] = [random.chance(0.65), random.chance(0.5), spread(random, 0.8, 2.6)];
  const pen = random.chance(0.6) ? theme.body : theme.display(1, true);
  const [bare, banded] = [headed && markup.headerRows > 0 && random.chance(0.4), random.chance(0.3)];
  for (let count = random.integer(2, 5); count > 0; count--) {
    const from = random.integer(markup.headerRows, Math.max(markup.headerRows, markup.rows - 4));
    const to = from + random.integer(3, genre === 'timetable' ? 16 : 7);
    const part = sliceMarkup(markup, (row) => (row < markup.headerRows ? headed : row >= from && row < to));
    const ruling = varied ? pickRuling(random, look(), style.size) : style.ruling;
    const table = tableBlock(
      theme,
      { ...model, markup: part, style: { ...style, ruling } },
      width,
      stack.room - 5 * em,
    );
    if (!table) break;
    const heading = textBlock(banded ? `${9 - count}. ${title(theme)}` : title(theme), pen, width);
    if (banded) heading.scene.fills.push({ box: [0, 0, width, heading.height], gray: 210 });
    if (!bare) stack.add(heading, gap, 1.1 * gap);
    stack.add(table, bare && genre === 'timetable' ? 0 : 0.5 * gap, 0.6 * gap);
  }
  return stack.block;
}
