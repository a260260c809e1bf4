import { choose, oneOf, spread, times } from '../../chance';
import { lineItems, purchases } from '../../markup/genres/accounts';
import { references } from '../../markup/genres/fields';
import { sliceMarkup } from '../../markup/slice';
import { Face } from '../../render/fonts';
import { put, textBlock, type Block } from '../block';
import { list } from '../lists';
import { paragraph } from '../prose';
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
import { planGenre, planTable, type TablePlan } from '../table-plan';
import { sentences, type Theme } from '../theme';

/** A document's number, date and so on, as a small table of keys and values. */
function referenceBlock(theme: Theme, width: number, shift: number): Block | undefined {
  const { random, em } = theme;
  const look = choose(random, { open: 6, grid: 2.5, boxed: 1, rows: 1 });
  const plan = planGenre(theme, 'keyValues', { write: references, length: random.integer(2, 7), look });
  if (random.chance(0.6)) plan.style.spare = 'none';
  return tableBlock(theme, { ...plan, shift }, width, 14 * em);
}

/** Starts a page with what stands over the matter of a business letter: sender, recipient and references. */
function openLetter(theme: Theme, width: number, room: number, names: string): Stack {
  const { random, em } = theme;
  const stack = new Stack(theme, room);
  const [name, namedOnTop] = [oneOf(random, names), random.chance(0.5)];
  stack.add(letterhead(theme, width, namedOnTop ? name : undefined));
  const form = choose(random, { beside: 6, stacked: 2, loose: 1.5, twoBlocks: 1 });
  const addressAt = Number(random.chance(0.2));
  const side = (own: number, index: number): Block | undefined => {
    if (index === addressAt && form !== 'twoBlocks') return addressRow(theme, own, 1);
    if (form === 'loose') return looseFields(theme, own, index ? 'right' : 'left');
    return referenceBlock(theme, own, index);
  };
  if (form === 'stacked') {
    const shift = random.integer(0, 1);
    const parts = [referenceBlock(theme, width / 2, shift), addressRow(theme, width, random.integer(1, 3))];
    for (const index of random.shuffled([0, 1]))
      stack.add(parts[index], 1, 3, index === 0 ? (shift * width) / 2 : 0);
  } else stack.add(beside(width, em * random.between(2, 5), [random.between(0.8, 1.3), 1], side), 1, 4);
  if (!namedOnTop) {
    const text = random.chance(0.5) ? `${name} ${random.integer(1000, 999999)}` : name;
    stack.add(
      lines(
        theme,
        [text],
        theme.display(random.between(1.1, 2), true),
        width,
        random.chance(0.25) ? 'center' : 'left',
      ),
    );
  }
  return stack;
}

/** Puts the small print at the foot of what `fill` makes of the remaining room. */
function overSmallPrint(theme: Theme, width: number, room: number, fill: (room: number) => Stack): Block {
  const foot = theme.random.chance(0.6) ? smallPrint(theme, width) : undefined;
  const { block } = fill(room - (foot ? foot.height + theme.em : 0));
  return foot ? put(block, foot, 0, room - foot.height) : block;
}

/** The sums as a table of their own, at the right, perhaps with the terms beside them. */
function totalsBlock(theme: Theme, items: TablePlan, width: number, room: number): Block {
  const { random, em } = theme;
  const plan = planGenre(theme, 'totals', { scale: items.style.size / em, stretched: random.chance(0.6) });
  return beside(width, 2 * em, [random.between(1.1, 2.2), 1], (own, index) => {
    if (index === 1) return tableBlock(theme, { ...plan, shift: 1 }, own, room);
    return random.chance(0.35) ? terms(theme, own) : undefined;
  });
}

export function invoicePage(theme: Theme, width: number, room: number): Block {
  const { random } = theme;
  return overSmallPrint(theme, width, room, (rest) => {
    const stack = openLetter(
      theme,
      width,
      rest,
      'Invoice|INVOICE|Tax invoice|Quotation|Purchase order|Credit note|Receipt',
    );
    if (random.chance(0.22))
      stack.add(tableBlock(theme, planGenre(theme, 'oneRow', { stretched: true }), width, stack.room));
    if (random.chance(0.3)) stack.add(paragraph(theme, width, 3 * theme.em));
    const apart = random.chance(0.7);
    const items = planGenre(theme, 'invoice', { stretched: true, write: apart ? lineItems : undefined });
    // Sums are rows of the items' table only where its rules take them in.
    if (!apart && !items.style.ruling.sides)
      Object.assign(items.style.ruling, { bottom: true, rows: random.pick(['all', 'total']) });
    const listed = stack.add(tableBlock(theme, items, width, 0.75 * stack.room), 0.5, 2.5);
    const closed = items.style.ruling.bottom;
    if (listed && apart)
      stack.add(totalsBlock(theme, items, width, stack.room), closed ? 0.15 : 0.8, closed ? 1.5 : 2.5);
    if (random.chance(0.15))
      stack.add(tableBlock(theme, planGenre(theme, 'oneRow'), 0.7 * width, stack.room));
    if (random.chance(0.7)) stack.add(terms(theme, width), 0.5, 4);
    if (random.chance(0.15)) stack.add(referenceBlock(theme, 0.6 * width, 0), 1.5, 3);
    if (random.chance(0.25)) stack.add(signatures(theme, width));
    return stack;
  });
}

/** A bank statement or a laboratory's report. */
export function statementPage(theme: Theme, width: number, room: number): Block {
  const { random } = theme;
  const genre = choose(random, { statement: 3, results: 1 });
  return overSmallPrint(theme, width, room, (rest) => {
    const first = random.chance(0.4);
    const continued = !first && random.chance(0.65);
    const stack = first
      ? openLetter(theme, width, rest, 'Statement|Report|STATEMENT OF ACCOUNT')
      : new Stack(theme, rest);
    if (!first) stack.add(random.chance(0.5) ? fieldsAcross(theme, width) : masthead(theme, width));
    if (first && random.chance(0.45)) {
      const summary = planGenre(theme, random.pick(['oneRow', 'totals']));
      stack.add(
        tableBlock(
          theme,
          { ...summary, caption: random.pick(['label', 'none']) },
          width * random.pick([0.6, 1]),
          stack.room,
        ),
      );
    }
    const caption = random.pick(['label', 'none'] as const);
    for (let count = continued ? 1 : random.pick([1, 1, 1, 2]); count > 0; count--) {
      const plan = planGenre(theme, genre, {
        stretched: true,
        length: Math.round(spread(random, 4, 45)),
      });
      const markup = continued
        ? sliceMarkup(plan.markup, (row) => row > plan.markup.headerRows)
        : plan.markup;
      stack.add(
        tableBlock(
          theme,
          { ...plan, markup, caption: continued ? 'none' : caption },
          width,
          stack.room / count,
        ),
        1.2,
        2.5,
      );
    }
    if (random.chance(0.5)) stack.add(terms(theme, width), 0.4, 3);
    return stack;
  });
}

export function letterPage(theme: Theme, width: number, room: number): Block {
  const { random, values, body } = theme;
  return overSmallPrint(theme, width, room, (rest) => {
    const stack = openLetter(theme, width, rest, 'Notice|Memorandum|Confirmation of your order|Decision');
    stack.add(lines(theme, [`Dear ${values.person()},`], body, width));
    const table = (): Block | undefined => tableBlock(theme, planTable(theme), width, stack.room / 2);
    const parts = times(random.integer(1, 5), () =>
      random.weighted([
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
}

/** Financial statements, each under its title or after a sentence that introduces it. */
export function filingPage(theme: Theme, width: number, room: number): Block {
  const { random, values, body } = theme;
  const stack = new Stack(theme, room);
  const [titled, shift] = [random.chance(0.45), random.pick([0, 0.5, 0.5])];
  for (let count = random.integer(1, titled ? 2 : 4); count > 0; count--) {
    const length = Math.round(spread(random, 3, 45 / count));
    const plan = planGenre(theme, 'financial', { length, stretched: true });
    const lead = titled
      ? lines(
          theme,
          [values.company().toUpperCase()],
          theme.display(1.1, true),
          width,
          shift ? 'center' : 'left',
        )
      : textBlock(sentences(theme, 1, 4).replace(/\.$/, ':'), body, width, theme.prose);
    const table = tableBlock(
      theme,
      { ...plan, shift, annotated: !titled, caption: titled ? 'statement' : 'none' },
      width,
      stack.room - lead.height,
    );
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
  stack.add(
    lines(
      theme,
      [values.company(), values.street(), values.town(), values.phone()],
      theme.body,
      width,
      'center',
    ),
  );
  if (random.chance(0.7)) stack.add(looseFields(theme, width, 'left'), 0.3, 1.5);
  const [look, length] = [choose(random, { open: 4, booktabs: 1 }), random.integer(2, 18)];
  const plan = planGenre(theme, 'invoice', { write: purchases, look, length, scale: 1 });
  Object.assign(plan.style, {
    spare: 'widest',
    padY: 0,
    filler: 0,
    shading: { stripeBy: 'row', stripePhase: 0 },
  });
  stack.add(tableBlock(theme, plan, width, stack.room), 0.3, 1.5);
  stack.add(
    lines(theme, ['Thank you', `${values.date()} ${values.phone()}`], theme.body, width, 'center'),
    0.5,
    2,
  );
  return stack.block;
}
