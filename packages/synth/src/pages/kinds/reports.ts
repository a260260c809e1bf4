import { choose } from '../../chance';
import { put, type Block } from '../block';
import { Flow } from '../flow';
import { articleFront, patentFront } from '../front-matter';
import { footnotes } from '../lists';
import { heading, paragraph } from '../prose';
import { Stack } from '../stack';
import { fieldsAcross, letterhead, masthead, signatures } from '../stationery';
import { tableBlock } from '../table-block';
import { tableGroup } from '../table-group';
import { continued, pickMatter, planExhibit, planTable } from '../table-plan';
import type { Theme } from '../theme';

/** Starts a page with its heading, or with the end of a table from the page before, or with nothing. */
export function openPage(theme: Theme, width: number, room: number, headed: number): Stack {
  const { random, em } = theme;
  const stack = new Stack(theme, room);
  if (random.chance(headed)) {
    stack.add(random.pick([letterhead, masthead, masthead])(theme, width));
    if (random.chance(0.35)) stack.add(fieldsAcross(theme, width), 0.3, 1.5);
  } else if (random.chance(0.18)) {
    const height = em * random.between(4, 22);
    stack.add(tableBlock(theme, continued(theme, planExhibit(theme, 2 * height)), width, height));
    stack.block.height &&= stack.block.height + em;
  }
  return stack;
}

/** A page of a report or an article, in `wanted` columns if they fit. Its last table may run on to the next page. */
export function reportPage(theme: Theme, width: number, room: number, wanted: number): Block {
  const { random, em } = theme;
  const columns = Math.min(wanted, Math.floor(width / (16 * em)));
  const mixture = choose(random, {
    report: 8,
    paper: 5 * columns ** 2,
    legal: 2.3,
    charts: 2.5,
    front: 1.5,
    back: 0.7,
  });
  const tables =
    mixture === 'front' || mixture === 'back'
      ? Number(random.chance(0.2))
      : random.pick([0, 0, 1, 1, 1, 2, 2, 2, 3, 4]);
  const foot = random.chance(0.2) ? footnotes(theme, width, 0.15 * room) : undefined;
  const [height, opens] = [room - (foot ? foot.height + em : 0), random.chance(0.22)];
  const stack = opens || tables === 0 ? new Stack(theme, height) : openPage(theme, width, height, 0.1);
  if (opens) {
    const front = mixture === 'paper' ? articleFront : random.pick([masthead, masthead, patentFront]);
    stack.add(front(theme, width, 0.7 * height));
  }
  const flow = new Flow(theme, tables, mixture);
  const rest = tables > 0 && random.chance(0.15) ? em * random.between(7, 20) : 0;
  stack.add(flow.columns(columns, width, stack.room - rest), 0.4, 1.5);
  if (rest) {
    const plan = planTable(theme, pickMatter(theme), { length: Math.ceil(rest / em), stretched: true });
    plan.caption = choose(random, { above: 3, label: 1, none: 1 });
    plan.style.ruling.bottom &&= random.chance(0.4);
    stack.add(tableBlock(theme, plan, width, stack.room), 1.2, 2.4);
  }
  return foot ? put(stack.block, foot, 0, room - foot.height) : stack.block;
}

/** Groups of small tables, as on a payslip, a fact sheet, a timetable or a safety data sheet. */
export function panelsPage(theme: Theme, width: number, room: number): Block {
  const { random, em } = theme;
  const stack = openPage(theme, width, room, 0.55);
  for (let groups = random.integer(1, 2); groups > 0; groups--) {
    const group = (): Block | undefined => tableGroup(theme, width, stack.room, random.integer(1, 5));
    stack.add(group() ?? group(), 1, 2.5);
    if (random.chance(0.5)) stack.add(random.pick([paragraph, heading])(theme, width, 5 * em), 0.4, 2);
  }
  return stack.block;
}

/** One long table that fills the page or most of it, as printed from a spreadsheet. */
export function listingPage(theme: Theme, width: number, room: number): Block {
  const { random, em } = theme;
  const stack = openPage(theme, width, room, 0.5);
  const matter = choose(random, {
    real: 3,
    statistics: 3,
    register: 3,
    timetable: 3,
    words: 3,
    text: 1.5,
    schedule: 0.5,
  });
  const length = Math.ceil((random.between(0.3, 1) * stack.room) / (1.5 * em));
  const plan = { ...planTable(theme, matter, { length, stretched: true }), annotated: true, shift: 0.5 };
  plan.caption = choose(random, { none: 2, above: 3, band: plan.style.ruling.sides ? 2 : 0.6 });
  const resumes = stack.block.height === 0 && random.chance(0.5);
  stack.add(tableBlock(theme, resumes ? continued(theme, plan) : plan, width, stack.room), 0.3, 2);
  if (random.chance(0.2)) stack.add(signatures(theme, width), 0.3, 2.5);
  return stack.block;
}

/** A piece cut out of a page or a screen, with a table or without. */
export function clipping(theme: Theme): Block {
  const { random, em } = theme;
  const flow = new Flow(
    theme,
    Number(random.chance(0.5)),
    random.pick(['report', 'legal', 'charts', 'paper', 'front']),
  );
  return flow.column(em * random.between(24, 70), em * random.between(12, 36));
}

/** A cropped table, with its caption and notes or with nothing else. */
export function croppedTable(theme: Theme): Block {
  const room = 50 * theme.em;
  const plan = planExhibit(theme, room);
  if (theme.random.chance(0.6)) Object.assign(plan, { caption: 'none', annotated: false });
  return tableBlock(theme, plan, 1.2 * plan.style.measure * plan.style.size, room) ?? clipping(theme);
}
