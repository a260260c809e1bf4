import { choose, spread, times } from '../../chance';
import type { Genre } from '../../markup/draft';
import { generateDraft } from '../../markup/generate';
import { applyHouseStyle } from '../../render/house-style';
import { put, textBlock, type Block } from '../block';
import { list } from '../lists';
import { boxedText, paragraph } from '../prose';
import { beside, panel, Stack } from '../stack';
import { blanksToFill, fieldsAcross, letterhead, masthead, signatures } from '../stationery';
import { tableBlock } from '../table-block';
import { planGenre, planTable, type TablePlan } from '../table-plan';
import { sentences, title, type Theme } from '../theme';

function openPage(theme: Theme, width: number, room: number): Stack {
  const { random } = theme;
  const stack = new Stack(theme, room);
  if (random.chance(0.3)) stack.add(letterhead(theme, width));
  if (random.chance(0.7)) stack.add(masthead(theme, width));
  if (random.chance(0.35)) stack.add(fieldsAcross(theme, width), 0.3, 1.5);
  return stack;
}

/** A table of `genre` in the style of `model`. */
function sibling(theme: Theme, model: TablePlan, genre: Genre, length: number): TablePlan {
  const { random, values, language } = theme;
  return {
    ...model,
    markup: applyHouseStyle(generateDraft(random, genre, { values, length }), random, language),
  };
}

/** A question over a box to answer it in. */
function answerBox(theme: Theme, width: number): Block {
  const { random, em, body } = theme;
  const answer = random.chance(0.6) ? sentences(theme, 1, 3) : '';
  const box = panel(width, { pad: 0.4 * em, framed: true, height: em * random.between(2, 7) }, (inner) =>
    textBlock(answer, body, inner),
  );
  if (theme.fillable) box.scene.embedded.push({ box: [1, 1, width - 1, box.height - 1], kind: 'field' });
  return put(textBlock(`${title(theme)}:`, body, width, { leading: 1.6 }), box);
}

/** Ruled blocks of fields close under one another, among instructions, lines to write on and places to sign. */
export function formPage(theme: Theme, width: number, room: number): Block {
  const { random, em } = theme;
  const stack = openPage(theme, width, room);
  const model = planGenre(theme, 'form', { stretched: true });
  model.caption = choose(random, { none: 3, label: 4, band: 1.5 });
  const [gap, ruledShare] = [spread(random, 0.4, 2), random.pick([0, 0.6, 0.75, 0.9])];
  for (let count = random.integer(2, 7); count > 0; count--) {
    const genre = choose(random, {
      form: 5,
      keyValues: 2,
      checklist: 2,
      register: 1.5,
      oneRow: 1,
      oneColumn: 0.4,
    });
    const part = random.chance(ruledShare)
      ? tableBlock(theme, sibling(theme, model, genre, random.integer(2, 9)), width, stack.room)
      : random.pick([blanksToFill, blanksToFill, answerBox, paragraph, list, boxedText])(
          theme,
          width,
          Math.min(stack.room, 9 * em),
        );
    stack.add(part, gap, 1.3 * gap);
  }
  if (random.chance(0.6)) stack.add(signatures(theme, width), 0.4, 3);
  return stack.block;
}

/** Small tables in one style, side by side and close under one another, as on a payslip or a fact sheet. */
export function panelsPage(theme: Theme, width: number, room: number): Block {
  const { random, em } = theme;
  const stack = openPage(theme, width, room);
  const look = choose(random, { grid: 6, boxed: 1.5, columns: 1, rows: 1.2, booktabs: 1.2, tiles: 0.7 });
  const usual = choose(random, { statistics: 3, register: 3, keyValues: 2, timetable: 1 });
  const stretched = random.chance(0.65);
  const model = planGenre(theme, usual, {
    look,
    stretched,
    scale: random.between(0.7, 1),
  });
  if (!stretched) model.style.spare = 'none';
  const { ruling } = model.style;
  // Only a frame or a fill tells tables apart that stand as close as their own rows and columns do.
  const enclosed = ruling.sides || look === 'tiles';
  ruling.top = ruling.bottom = look !== 'tiles';
  model.caption = choose(random, { none: 4, label: 4, above: 1, band: ruling.sides ? 1.5 : 1 });
  const [gutter, gap] = enclosed
    ? [spread(random, 0.4, 3), spread(random, 0.4, 2)]
    : [random.between(1.8, 4), random.between(1.2, 2.5)];
  const same = random.chance(0.35);
  const table = (own: number, length: number): Block | undefined => {
    const genre = random.chance(0.6)
      ? usual
      : choose(random, { keyValues: 2, register: 2, totals: 1, oneColumn: look === 'grid' ? 1 : 0 });
    const plan = same ? model : sibling(theme, model, genre, length);
    return tableBlock(theme, plan, own, Math.min(stack.room, (length + 6) * 1.8 * em));
  };
  const most = Math.max(1, Math.min(3, Math.floor(width / (17 * em))));
  for (let bands = random.integer(1, 4); bands > 0; bands--) {
    const [length, level] = [random.integer(2, 9), random.chance(0.6)];
    const shares = times(random.integer(1, most), () => (same ? 1 : random.between(1, 1.5)));
    const make = (own: number): Block | undefined => table(own, level ? length : random.integer(2, 9));
    stack.add(beside(width, gutter * em, shares, make, !stretched), gap, 1.2 * gap);
    if (random.chance(0.15)) stack.add(paragraph(theme, width, 4 * em), gap, 1.2 * gap);
  }
  if (random.chance(0.4)) stack.add(paragraph(theme, width, stack.room), 0.4, 2);
  return stack.block;
}

/** One long table that fills the page or most of it, as printed from a spreadsheet. */
export function listingPage(theme: Theme, width: number, room: number): Block {
  const { random, em } = theme;
  const stack = random.chance(0.55) ? openPage(theme, width, room) : new Stack(theme, room);
  const genre = choose(random, {
    statistics: 5,
    register: 4,
    timetable: 2,
    text: 2,
    checklist: 0.7,
    keyValues: 0.7,
    schedule: 0.5,
  });
  const length = Math.ceil((random.between(0.3, 1) * stack.room) / (1.3 * em));
  const plan = random.chance(0.2)
    ? planTable(theme)
    : planGenre(theme, genre, { length, stretched: true, scale: random.between(0.75, 1.1) });
  plan.caption = choose(random, {
    none: stack.block.height > 0 ? 0.5 : 3,
    above: 3,
    band: plan.style.ruling.sides ? 1.2 : 0.6,
  });
  const signed = random.chance(0.2);
  stack.add(
    tableBlock(theme, { ...plan, annotated: true, shift: 0.5 }, width, stack.room - (signed ? 8 * em : 0)),
    0.3,
    2,
  );
  if (signed) stack.add(signatures(theme, width), 0.3, 2.5);
  return stack.block;
}
