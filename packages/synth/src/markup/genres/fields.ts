import type { Random } from '@legr/table/internal';
import { maybe, oneOf, times } from '../../chance';
import { codeFormat, type Value, type Values } from '../../text/values';
import { figureFormat, phrase, sentence } from '../../text/vocabulary';
import { sectionOf, type Entry, type Rows } from '../draft';

export type Field = [key: string, value: string];

/** A maker of short keys and values, as on an invoice or a form. */
export function fieldFormat(random: Random, values: Values): () => Field {
  const code = (): string => codeFormat(random)();
  const kinds: [keys: string, Value][] = [
    ['Invoice no.|Order number|Customer no.|Reference|Number|Tax ID|Policy number|Our ref.', code],
    ['Account|Document no.|PO|Contract|File|Registration no.', code],
    ['Date|Invoice date|Due date|Delivery date|Date of birth|Issued|Valid until', values.date],
    ['Name|Contact|Prepared by|Account holder|Sales person|Applicant', values.person],
    ['Company|Customer|Supplier|Bank|Employer', values.company],
    ['Phone|Fax|Mobile', values.phone],
    ['Email', values.email],
    ['IBAN|Account number', values.account],
    ['City|Branch|Place of supply|Country', values.place],
    ['Address|Street', values.street],
    ['Amount due|Balance|Credit limit|Fee', values.money],
    ['Terms|Payment method|Status|Shipped by|Subject|Type', () => phrase(random, 1)],
  ];
  return () => {
    const [keys, value] = random.pick(kinds);
    return [random.chance(0.8) ? oneOf(random, keys) : phrase(random, 1), value()];
  };
}

function pairsOf(random: Random, field: () => Field, pairs: number, length: number): Rows {
  const [colon, blanks] = [oneOf(random, ':|:||| :'), random.pick([0, 0, 0, 0.15])];
  const keyAlign = random.chance(0.15) ? 'right' : 'left';
  const align = pairs === 1 && random.chance(0.2) ? 'right' : 'left';
  const pair = (row: number): Entry[] => {
    const [key, value] = field();
    return [
      { text: key + colon, role: 'key', align: keyAlign },
      { text: row > 0 && random.chance(blanks) ? '' : value, align },
    ];
  };
  return { headerRows: 0, rows: times(length, (row) => times(pairs, () => pair(row)).flat()) };
}

/** A short block of references, in one pair of columns. */
export const references = (random: Random, values: Values, length: number): Rows =>
  pairsOf(random, fieldFormat(random, values), 1, length);

/** Keys and values without a header: references, technical data, or a fact sheet with long values. */
export function keyValues(random: Random, values: Values, length: number): Rows {
  const short = fieldFormat(random, values);
  const measured = (): Field => [
    phrase(random, random.integer(1, 2)),
    random.chance(0.25)
      ? phrase(random, 1)
      : figureFormat(random)() + oneOf(random, '||| mm| kg| V| °C| days| kW'),
  ];
  const wordy = (): Field =>
    random.pick<() => Field>([
      short,
      () => [phrase(random, 1), times(random.integer(1, 3), () => sentence(random)).join(' ')],
      () => [phrase(random, 2), phrase(random, 3)],
      () => ['Address', [values.company(), values.street(), values.town()].join('\n')],
    ])();
  const summed = (): Field => [phrase(random, random.integer(1, 2)), values.money()];
  const field = random.pick([short, short, short, measured, wordy, wordy, summed]);
  const pairs = field === wordy ? 1 : random.pick([1, 1, 1, 1, 2, 2, 3]);
  const table = pairsOf(random, field, pairs, Math.max(2, Math.ceil(length / pairs)));
  if (length > 7 && random.chance(0.2))
    for (let row = table.rows.length - 2; row > 1; row -= random.integer(3, 6))
      table.rows.splice(row, 0, sectionOf(phrase(random, 1), 2 * pairs));
  return table;
}

/** A ruled form, in which fields of different widths share a grid, under section bands. */
export function form(random: Random, values: Values, length: number): Rows {
  const field = fieldFormat(random, values);
  const [pairs, filled, colon] = [
    random.pick([1, 2, 2, 2, 3]),
    random.pick([0.3, 0.8, 1, 1]),
    oneOf(random, ':||'),
  ];
  const [banded, keyOverValue] = [length > 5 && random.chance(0.5), pairs > 1 && random.chance(0.25)];
  const cols = keyOverValue ? pairs + 1 : 2 * pairs;
  const answer = (value: string): string =>
    random.chance(0.1) ? oneOf(random, '□ Yes □ No|Yes|No|X') : random.chance(filled) ? value : '';
  const fields = (count: number): Entry[] =>
    times(count, (index): Entry[] => {
      const [key, value] = field();
      const rest = index === count - 1 ? cols - count * (keyOverValue ? 1 : 2) : 0;
      if (keyOverValue)
        return [{ text: `${key}${colon}\n${answer(value)}`, colSpan: 1 + rest, align: 'left', role: 'key' }];
      return [
        { text: key + colon, role: 'key', align: 'left' },
        {
          text: rest > 0 ? `${value} ${phrase(random, 1)}` : answer(value),
          colSpan: 1 + rest,
          align: 'left',
        },
      ];
    }).flat();
  const most = keyOverValue ? cols : pairs;
  const rows: Entry[][] = [];
  for (let row = 0, sections = 0; row < length; row++) {
    const opens = banded && row % 4 === 0;
    if (opens) rows.push(sectionOf(`${++sections}. ${phrase(random, random.integer(1, 2))}`, cols));
    // A section may hold a small list under headings of its own.
    if (opens && row > 0 && random.chance(0.35)) {
      const keys = times(cols, (): Entry => ({ text: field()[0], bold: true, role: 'key' }));
      rows.push(keys, ...times(random.integer(1, 4), () => times(cols, () => answer(values.amount()))));
    } else rows.push(fields(row === 0 || random.chance(0.6) ? most : random.integer(1, most)));
  }
  return { headerRows: 0, rows };
}

/** Questions or features against a few narrow columns of marks, most of them blank. */
export function checklist(random: Random, values: Values, length: number): Rows {
  const options = random.chance(0.5)
    ? oneOf(random, 'Yes,No|Yes,No,N/A|1,2,3,4,5|Low,Medium,High|Never,Rarely,Often,Always').split(',')
    : times(random.integer(2, 9), () => (random.chance(0.5) ? phrase(random, 1) : values.place()));
  const [on, off] = oneOf(random, 'X,|x,|•,|Yes,No|X,-|□,□|+,–|,').split(',');
  const [numbered, remarks, wordy] = [random.chance(0.4), random.chance(0.35), random.chance(0.4)];
  const share = random.between(0.2, 0.6);
  const header = [
    ...(numbered ? ['No.'] : []),
    phrase(random, 1),
    ...options.map((text): Entry => ({ text, align: 'center' })),
    ...(remarks ? ['Comments'] : []),
  ];
  const rows = times(length, (row): Entry[] => [
    ...(numbered ? [`${row + 1}`] : []),
    {
      text: wordy ? sentence(random).replace(/\.$/, '?') : phrase(random, random.integer(1, 3)),
      align: 'left',
    },
    ...options.map((): Entry => ({ text: random.chance(share) ? on : off, align: 'center' })),
    ...(remarks ? maybe(random, 0.3, phrase(random, 2)) : []),
  ]);
  return { headerRows: 1, rows: [header, ...rows] };
}

/** One row of values, mostly under their keys. */
export function oneRow(random: Random, values: Values): Rows {
  const fields = times(random.integer(2, 6), fieldFormat(random, values));
  const align = random.pick(['left', 'center'] as const);
  const [keys, entries] = [0, 1].map((part) => fields.map((field): Entry => ({ text: field[part], align })));
  return random.chance(0.75) ? { headerRows: 1, rows: [keys, entries] } : { headerRows: 0, rows: [entries] };
}
