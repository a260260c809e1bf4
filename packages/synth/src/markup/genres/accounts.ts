import type { Random } from '@legr/table/internal';
import { maybe, oneOf, times } from '../../chance';
import { codeFormat, type Values } from '../../text/values';
import { phrase, sentence } from '../../text/vocabulary';
import {
  column,
  headingsOf,
  optionalColumns,
  recordOf,
  sectionOf,
  type Column,
  type Entry,
  type Rows,
} from '../draft';

function totalLabels(random: Random, values: Values): string[] {
  const colon = random.chance(0.35) ? ':' : '';
  return [
    oneOf(random, 'Subtotal|Net amount|Total excl. VAT|Sub Total|Total before tax'),
    ...maybe(random, 0.25, oneOf(random, `Discount|Discount ${values.percent()}`)),
    ...maybe(random, 0.25, oneOf(random, 'Shipping|Shipping and handling|Freight')),
    ...maybe(random, 0.85, oneOf(random, `VAT ${values.percent()}|Tax|Sales tax (${values.percent()})|GST`)),
    oneOf(random, `Total|Total|TOTAL|Grand total|Total ${values.currency}|Invoice amount|Total incl. VAT`),
    ...(random.chance(0.2) ? [`Paid${oneOf(random, '| to date')}`, 'Balance due'] : []),
  ].map((label) => label + colon);
}

/** The block of sums that stands apart under an invoice's items. */
export function totals(random: Random, values: Values): Rows {
  const labels = totalLabels(random, values);
  const [align, currencyApart] = [random.pick(['left', 'right'] as const), random.chance(0.12)];
  const rows = labels.map((text, index): Entry[] => {
    const last = index === labels.length - 1;
    return [
      { text, align, role: last ? 'total' : 'key' },
      ...(currencyApart ? [values.currency] : []),
      { text: currencyApart ? values.amount() : values.money(), align: 'right' },
    ];
  });
  return { headerRows: 0, rows };
}

/** A maker of descriptions, of which some have further lines. */
function descriptions(random: Random, values: Values, first: () => string): () => string {
  const [detailed, code] = [random.pick([0, 0, 0.25, 0.6, 1]), codeFormat(random)];
  const detail = (): string =>
    random.pick([
      () => sentence(random),
      () => phrase(random, 2).toLowerCase(),
      () => `${oneOf(random, 'Ref|Serial no.|Order|SKU|Card')}: ${code()}`,
      () => `${values.date()} - ${values.date()}`,
      () => `- ${values.product()}`,
      values.company,
      code,
    ])();
  return () =>
    [first(), ...times(random.chance(detailed) ? random.pick([1, 1, 2, 3]) : 0, detail)].join('\n');
}

function itemColumns(random: Random, values: Values): { columns: Column[]; described: number } {
  const optional = optionalColumns(random);
  const middle = random.pick(['right', 'right', 'center'] as const);
  const [step, dot, places] = [
    random.pick([1, 1, 1, 10]),
    oneOf(random, '||.'),
    random.pick([0, 0, 0, 2, 3]),
  ];
  const [unit, rate] = [(): string => oneOf(random, 'pcs|pcs|each|kg|h|m|box|set'), values.percent()];
  const unitApart = random.chance(0.35);
  const suffix = !unitApart && random.chance(0.2) ? ` ${unit()}` : '';
  const count = (): string =>
    (places ? values.number(90, places) : String(Math.ceil(40 * random.next() ** 4))) + suffix;
  const quantity = [
    column(oneOf(random, 'Qty|Quantity|Hours|Units|QTY|Qty shipped'), count, middle),
    ...(unitApart ? [column(oneOf(random, 'Unit|UoM'), unit)] : []),
  ];
  const quantityFirst = random.chance(0.22);
  const before = [
    ...optional(
      0.45,
      'Pos.|No.|#|Item|Line',
      (row) => `${step * (row + 1)}${dot}`,
      random.pick(['left', middle]),
    ),
    ...optional(0.12, 'Date', values.date),
    ...optional(0.4, 'Code|Article no.|SKU|Part number|Ref.', codeFormat(random)),
    ...(quantityFirst ? quantity : []),
  ];
  const inCurrency = random.chance(0.2) ? oneOf(random, ` (${values.currency})|\n${values.currency}`) : '';
  const price = inCurrency ? values.amount : values.money;
  const after = [
    ...(!quantityFirst && random.chance(0.9) ? quantity : []),
    ...maybe(
      random,
      0.85,
      column(oneOf(random, 'Unit price|Price|Rate|Net price|Price per unit') + inCurrency, price, 'right'),
    ),
    ...optional(0.2, 'Discount|Disc. %', () => (random.chance(0.4) ? values.percent() : ''), 'right'),
    ...optional(0.35, 'VAT|Tax rate|VAT %', () => rate, middle),
    ...optional(0.15, 'Tax amount|Net value', price, 'right'),
    column(oneOf(random, 'Amount|Total|Line total|Total price|Gross amount') + inCurrency, price, 'right'),
  ];
  const text = column(
    oneOf(random, 'Description|Description|Item|Product or service|Details'),
    descriptions(random, values, values.product),
  );
  return { columns: [...before, text, ...after], described: before.length };
}

/** An invoice's line items, without sums. */
export function lineItems(random: Random, values: Values, length: number): Rows {
  const { columns, described } = itemColumns(random, values);
  const [grouped, lumpSums] = [random.chance(0.12), random.pick([0, 0, 0.2])];
  const rows = [headingsOf(columns)];
  for (let row = 0; row < length; row++) {
    if (grouped && (row === 0 || random.chance(0.25)))
      rows.push(sectionOf(phrase(random, 1), columns.length));
    const lumpSum = row > 0 && random.chance(lumpSums);
    rows.push(
      recordOf(columns, row).map((entry, col) =>
        lumpSum && col !== described && col < columns.length - 1 ? '' : entry,
      ),
    );
  }
  // A printed form has more rows than it needs.
  if (random.chance(0.1)) rows.push(...times(random.integer(1, 6), () => []));
  return { headerRows: 1, rows };
}

/** Line items with rows of sums under them, whose labels stand somewhere left of the amounts. */
export function invoice(random: Random, values: Values, length: number): Rows {
  const { headerRows, rows } = lineItems(random, values, length);
  const last = rows[0].length - 1;
  const from = random.pick([0, 0, last - 1, last - 1, random.integer(0, last - 1)]);
  const colSpan = random.chance(0.5) ? last - from : 1;
  const align = from + colSpan === last && random.chance(0.7) ? 'right' : 'left';
  for (const text of random.chance(0.45) ? ['Total'] : totalLabels(random, values)) {
    rows.push([
      ...times(from, () => ''),
      { text, colSpan, align, role: 'total' },
      ...times(last - from - colSpan, () => ''),
      { text: values.money(), align: 'right' },
    ]);
  }
  return { headerRows, rows };
}

/** A bank statement: each entry is a debit or a credit, and dates and balances may be given once a day. */
export function statement(random: Random, values: Values, length: number): Rows {
  const optional = optionalColumns(random);
  const [sameDay, capitals, debits] = [
    random.pick([0, 0, 0.5]),
    random.chance(0.4),
    random.between(0.5, 0.9),
  ];
  const isDebit = times(length, () => random.chance(debits));
  const opensDay = times(length + 1, (row) => row % length === 0 || !random.chance(sameDay));
  const payee = (): string => {
    const text = `${oneOf(random, 'Card payment|Transfer to|Direct debit|Deposit|Cheque|Fee|Payment from')} ${random.pick([values.company, values.person, values.place])()}`;
    return capitals ? text.toUpperCase() : text;
  };
  const [debit, credit] = oneOf(
    random,
    'Debit,Credit|Paid out,Paid in|Withdrawals,Deposits|Charges,Payments',
  ).split(',');
  const [minus, plus] = oneOf(random, '-#,#|-#,+#|#-,#+|# DR,# CR|(#),#|# D,# C').split(',');
  const empty = oneOf(random, '||||-|0.00');
  const before = [
    column(oneOf(random, 'Date|Date|Posting date|Booked'), (row) => (opensDay[row] ? values.date() : '')),
    ...optional(0.3, 'Value date', values.date),
    ...optional(0.2, 'Type', () => oneOf(random, 'DD|SO|POS|ATM|TFR|C')),
  ];
  const code = codeFormat(random);
  const balanced = random.chance(0.75);
  const columns = [
    ...before,
    column(oneOf(random, 'Description|Details|Transaction|Particulars'), descriptions(random, values, payee)),
    ...optional(0.25, 'Reference|Cheque no.', () => (random.chance(0.6) ? code() : '')),
    ...(random.chance(0.7)
      ? [
          column(debit, (row) => (isDebit[row] ? values.amount() : empty), 'right'),
          column(credit, (row) => (isDebit[row] ? empty : values.amount()), 'right'),
        ]
      : [column('Amount', (row) => (isDebit[row] ? minus : plus).replace('#', values.amount), 'right')]),
    ...(balanced ? [column('Balance', (row) => (opensDay[row + 1] ? values.amount() : ''), 'right')] : []),
  ];
  const balance = (text: string): Entry[] =>
    columns.map((_, col) =>
      col === before.length
        ? { text, role: 'total' }
        : col === columns.length - 1
          ? { text: values.amount(), align: 'right' }
          : '',
    );
  const sections = random.pick([0, 0.1, 0.25]);
  const entry = (row: number): Entry[][] => [
    ...maybe(random, sections, sectionOf(phrase(random, random.integer(1, 2)), columns.length)),
    recordOf(columns, row),
  ];
  const rows = [
    headingsOf(columns),
    ...maybe(random, 0.5, balance(oneOf(random, 'Opening balance|Balance brought forward'))),
    ...times(length, entry).flat(),
    ...maybe(random, 0.5, balance(oneOf(random, 'Closing balance|Carried forward|Total'))),
  ];
  return { headerRows: 1, rows };
}

/** A receipt's items and sums, mostly without a header. */
export function purchases(random: Random, values: Values, length: number): Rows {
  const optional = optionalColumns(random);
  const columns = [
    ...optional(0.4, 'Qty', () => oneOf(random, '1|1|2|3')),
    column('Item', () => values.product().slice(0, 20).trim().toUpperCase()),
    column('Price', () => values.number(90, 2), 'right'),
  ];
  const sums = totalLabels(random, values).map((text): Entry[] => [
    ...times(columns.length - 2, () => ''),
    { text, role: 'total' },
    recordOf(columns, 0)[columns.length - 1],
  ]);
  const header = maybe(random, 0.25, headingsOf(columns));
  return {
    headerRows: header.length,
    rows: [...header, ...times(length, (row) => recordOf(columns, row)), ...sums],
  };
}

/** A financial statement: sections of items with their sums, under years that are grouped by period. */
export function financial(random: Random, values: Values, length: number): Rows {
  const [periods, years, year] = [random.integer(1, 2), random.integer(2, 3), random.integer(1998, 2030)];
  const [cols, indent] = [periods * years, random.pick([undefined, 1])];
  const amount = (): string => oneOf(random, '#|#|#|#|#|(#)|—').replace('#', values.number(9e5));
  const amounts = (sign: string): Entry[] => times(cols, () => sign + amount());
  const spanners = times(periods, () => ({
    text: `${oneOf(random, 'Year|Six months')} ended ${values.date()}`,
    colSpan: years,
  }));
  const header: Entry[][] = [
    ...maybe(random, 0.4 * periods, ['', ...spanners]),
    [oneOf(random, '||(in millions)'), ...times(cols, (col) => String(year - (col % years)))],
  ];
  const rows = [...header];
  while (rows.length < header.length + length) {
    if (length > 6) rows.push([{ text: `${phrase(random, 1)}:`, role: 'section' }]);
    for (let item = 0, count = random.integer(2, 7); item < count; item++)
      rows.push([{ text: phrase(random, random.integer(1, 3)), indent }, ...amounts(item ? '' : '$')]);
    rows.push([{ text: `Total ${phrase(random, 1).toLowerCase()}`, role: 'total' }, ...amounts('$')]);
  }
  return { headerRows: header.length, rows };
}
