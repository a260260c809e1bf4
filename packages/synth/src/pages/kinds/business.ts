import { choose, oneOf, spread, times } from '../../chance';
import { lineItems, purchases } from '../../markup/genres/accounts';
import { references } from '../../markup/genres/fields';
import { Face } from '../../render/fonts';
import { put, textBlock, type Block } from '../block';
import { list } from '../lists';
import { heading, paragraph } from '../prose';
import { beside, Stack } from '../stack';
import {
  addressRow,
  fieldsAcross,
  letterhead,
  lines,
  looseFields,
  masthead,
  signatures,
  smallPrint,
  terms,
} from '../stationery';
import { tableBlock } from '../table-block';
import { tableGroup } from '../table-group';
import { continued, planExhibit, planTable, type TablePlan } from '../table-plan';
import { sentences, type Maker, type Theme } from '../theme';

/** A document's number, date and so on, as a small table of keys and values. */
function referenceBlock(theme: Theme, width: number, shift: number): Block | undefined {
  const { random, em } = theme;
  const look = choose(random, { open: 3, grid: 3, boxed: 1, rows: 1 });
  // A few unruled lines would be no table.
  const length = random.integer(look === 'open' ? 5 : 2, 7);
  const plan = planTable(theme, 'keyValues', {
    write: references,
    length,
    look,
    stretched: random.chance(0.4),
  });
  return tableBlock(theme, { ...plan, shift }, width, 14 * em);
}

/** Starts a page with what stands over the matter of a business letter: sender, recipient and references. */
function openLetter(theme: Theme, width: number, room: number, names: string): Stack {
  const { random, em } = theme;
  const stack = new Stack(theme, room);
  const [name, namedOnTop] = [oneOf(random, names), random.chance(0.5)];
  stack.add(letterhead(theme, width, namedOnTop ? name : undefined));
  if (random.chance(0.12)) stack.add(smallPrint(theme, width), 0.3, 1);
  const form = choose(random, { beside: 6, stacked: 2, loose: 3, twoBlocks: 1 });
  const addressAt = Number(random.chance(0.2));
  const side = (own: number, index: number): Block | undefined => {
    if (index === addressAt && form !== 'twoBlocks') return addressRow(theme, own, 1);
    if (form === 'loose') return looseFields(theme, own, index ? 'right' : 'left');
    return referenceBlock(theme, own, index);
  };
  if (form === 'stacked') {
    const shift = random.integer(0, 1);
    const parts = [referenceBlock(theme, width / 2, shift), addressRow(theme, width, random.integer(1, 4))];
    for (const index of random.shuffled([0, 1]))
      stack.add(parts[index], 1, 3, index === 0 ? (shift * width) / 2 : 0);
  } else stack.add(beside(width, em * random.between(2, 5), [random.between(0.8, 1.3), 1], side), 1, 4);
  if (!namedOnTop) {
    const text = random.chance(0.5) ? `${name} ${random.integer(1000, 999999)}` : name;
    const pen = theme.display(random.between(1.1, 2), true);
    stack.add(lines(theme, [text], pen, width, random.chance(0.25) ? 'center' : 'left'));
  }
  return stack;
}

/** Puts the small print at the foot of what `fill` makes of the remaining room. */
const overSmallPrint =
  (fill: (theme: Theme, width: number, room: number) => Stack) =>
  (theme: Theme, width: number, room: number): Block => {
    const foot = theme.random.chance(0.6) ? smallPrint(theme, width) : undefined;
    const { block } = fill(theme, width, room - (foot ? foot.height + theme.em : 0));
    return foot ? put(block, foot, 0, room - foot.height) : block;
  };

/** The sums as a table of their own, at the right, perhaps with the terms beside them. */
function totalsBlock(theme: Theme, items: TablePlan, width: number, room: number): Block {
  const { random, em } = theme;
  const plan = planTable(theme, 'totals', { scale: items.style.size / em, stretched: random.chance(0.6) });
  return beside(width, 2 * em, [random.between(1.1, 2.2), 1], (own, index) => {
    if (index === 1) return tableBlock(theme, { ...plan, shift: 1 }, own, room);
    return random.chance(0.35) ? terms(theme, own) : undefined;
  });
}

export const invoicePage = overSmallPrint((theme, width, room) => {
  const { random } = theme;
  const stack = openLetter(
    theme,
    width,
    room,
    'Invoice|INVOICE|Tax invoice|Quotation|Purchase order|Receipt',
  );
  if (random.chance(0.22))
    stack.add(tableBlock(theme, planTable(theme, 'oneRow', { stretched: true }), width, stack.room));
  if (random.chance(0.3)) stack.add(paragraph(theme, width, 3 * theme.em));
  const apart = random.chance(0.7);
  const items = planTable(theme, 'invoice', { stretched: true, write: apart ? lineItems : undefined });
  // Sums are rows of the items' table only where its rules take them in.
  if (!apart && !items.style.ruling.sides)
    Object.assign(items.style.ruling, { bottom: true, rows: random.pick(['all', 'total']) });
  const listed = stack.add(tableBlock(theme, items, width, 0.75 * stack.room), 0.5, 2.5);
  const closed = items.style.ruling.bottom;
  if (listed && apart)
    stack.add(totalsBlock(theme, items, width, stack.room), closed ? 0.15 : 0.8, closed ? 1.5 : 2.5);
  if (random.chance(0.15)) stack.add(tableBlock(theme, planTable(theme, 'oneRow'), 0.7 * width, stack.room));
  if (random.chance(0.7)) stack.add(terms(theme, width), 0.5, 4);
  if (random.chance(0.15)) stack.add(referenceBlock(theme, 0.6 * width, 0), 1.5, 3);
  if (random.chance(0.25)) stack.add(signatures(theme, width));
  return stack;
});

/** A bank statement or a laboratory's report: its first page, or a later one. */
export const statementPage = overSmallPrint((theme, width, room) => {
  const { random } = theme;
  const [genre, first] = [choose(random, { statement: 3, results: 2 }), random.chance(0.5)];
  const stack = first
    ? openLetter(theme, width, room, 'Statement|Report|STATEMENT OF ACCOUNT')
    : new Stack(theme, room);
  if (!first) stack.add(random.pick([fieldsAcross, masthead])(theme, width));
  const caption = random.pick(['label', 'none'] as const);
  if (first && random.chance(0.4)) {
    const summary = { ...planTable(theme, random.pick(['oneRow', 'totals'])), caption };
    stack.add(tableBlock(theme, summary, width * random.pick([0.6, 1]), stack.room));
  } else if (first && random.chance(0.3)) stack.add(tableGroup(theme, width, stack.room / 3, 1));
  const count = random.pick([1, 1, 1, 2, 3]);
  for (let index = 0; index < count; index++) {
    const length = Math.round(spread(random, 4, 45 / count));
    const plan = { ...planTable(theme, genre, { stretched: true, length }), caption };
    if (index > 0 && plan.markup.headerRows === 0) break;
    const part = !first && index === 0 && random.chance(0.7) ? continued(theme, plan) : plan;
    stack.add(tableBlock(theme, part, width, stack.room / (count - index)), 1, 2.5);
  }
  if (random.chance(0.5)) stack.add(terms(theme, width), 0.4, 3);
  return stack;
});

export const letterPage = overSmallPrint((theme, width, room) => {
  const { random, values, body } = theme;
  const stack = openLetter(theme, width, room, 'Notice|Memorandum|Confirmation of your order|Decision');
  stack.add(lines(theme, [`Dear ${values.person()},`], body, width));
  const table: Maker = (_, own, height) => tableBlock(theme, planExhibit(theme, height), own, height);
  const parts = times(random.integer(1, 5), () =>
    random.weighted<Maker>([
      [paragraph, 6],
      [list, 2],
      [table, 1],
    ]),
  );
  for (const make of parts) stack.add(make(theme, width, stack.room / 2), 0.6, 1.4);
  stack.add(lines(theme, ['Yours sincerely,'], body, width));
  stack.add(signatures(theme, width), 0, 1);
  return stack;
});

/** Financial statements, often in one style, each under its title, a heading or a few lines that introduce it. */
export function filingPage(theme: Theme, width: number, room: number): Block {
  const { random, values, body } = theme;
  const stack = new Stack(theme, room);
  const [titled, shift, bold] = [random.chance(0.45), random.pick([0, 0.5, 0.5]), theme.display(1.1, true)];
  const style = random.chance(0.5) ? planTable(theme, 'financial', { stretched: true }).style : undefined;
  for (let count = titled ? random.integer(1, 2) : random.pick([1, 2, 2, 3, 4]); count > 0; count--) {
    const length = Math.round(spread(random, 3, 45 / count));
    const plan = planTable(theme, 'financial', { length, stretched: true });
    const lead = titled
      ? lines(theme, [values.company().toUpperCase()], bold, width, shift ? 'center' : 'left')
      : (random.chance(0.2) && heading(theme, width, stack.room)) ||
        textBlock(sentences(theme, 1, random.pick([1, 2, 4])).replace(/\.$/, ':'), body, width, theme.prose);
    Object.assign(plan, {
      style: style ?? plan.style,
      shift,
      annotated: !titled,
      caption: titled ? 'statement' : 'none',
    });
    const table = tableBlock(theme, plan, width, stack.room - lead.height);
    if (table && stack.add(lead)) stack.add(table, 0.1, titled ? 0.3 : 1.2);
  }
  if (random.chance(0.6)) stack.add(paragraph(theme, width, stack.room));
  return stack.block;
}

/** A till's strip of paper, on which the items and their sums are one table. */
export function receipt(page: Theme): Block {
  const { random, values, em } = page;
  const tableFamily = random.chance(0.6) ? 'cousine' : page.tableFamily;
  const theme = { ...page, tableFamily, body: { ...page.body, face: Face.of(tableFamily) } };
  const [width, stack] = [em * random.between(19, 28), new Stack(theme, 90 * em)];
  const centred = (...texts: string[]): Block => lines(theme, texts, theme.body, width, 'center');
  stack.add(centred(values.company(), values.street(), values.town(), values.phone()));
  if (random.chance(0.7)) stack.add(looseFields(theme, width, 'left'), 0.3, 1.5);
  const [look, length] = [choose(random, { open: 4, booktabs: 1 }), random.integer(2, 18)];
  const plan = planTable(theme, 'invoice', { write: purchases, look, length, scale: 1 });
  Object.assign(plan.style, {
    spare: 'widest',
    padY: 0,
    filler: 0,
    shading: { stripeBy: 'row', stripePhase: 0 },
  });
  stack.add(tableBlock(theme, plan, width, stack.room), 0.3, 1.5);
  stack.add(centred('Thank you', `${values.date()} ${values.phone()}`), 0.5, 2);
  return stack.block;
}
