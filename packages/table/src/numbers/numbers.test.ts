import { columnKeys, joinSigns, toRecords, unreadFigures } from '..';
import { Random } from '../random';
import { tableOf } from '../testing/tables';

const column = (texts: string[], header = 'Amount') => tableOf([[header], ...texts.map((text) => [text])]);
const read = (texts: string[], numbers = 'en-US', header = 'Amount') =>
  toRecords(column(texts, header), { numbers }).map((record) => record[header]);

test.each(
  Object.entries({
    'en-US': {
      '(3,870 )': -3870,
      '( 3,870)': -3870,
      '$ (3,870 )': -3870,
      '($1.50)': -1.5,
      '-$5': -5,
      'US$ 5': 5,
      'EUR 5': 5,
      '(9)%': -0.09,
      '(9 %)': -0.09,
      '(0.0)': 0,
      '.74': 0.74,
      '1,234.50-': -1234.5,
      '12.5¹': 12.5,
      '(7)⁽²⁾': -7,
      '1,204*': 1204,
      '$41.7 (b)': 41.7,
      '1,388(2)': 1388,
      '9[12]': 9,
      '12,34,567': 1234567,
      '—': '',
      '$ –': '',
      '—%': '',
    },
    'en-IN': { '₹ 1,23,456.50': 123456.5, '1,234,567': 1234567, 'Rs. 500/-': 500, '१२३': 123 },
    'de-DE': { '1.234,50- €': -1234.5, '(1.234) €': -1234, '2.400,–': 2400, '– 8 000': -8000 },
    'de-CH': { 'CHF 1’234.50': 1234.5, 'Fr. 12.–': 12 },
    'fr-FR': { '1\u202f234,5 €': 1234.5, '1.234,50': 1234.5 },
    'sv-SE': { '1 234,50 kr': 1234.5 },
    'tr-TR': { '-%12,5': -0.125 },
    'ja-JP': { '△１，２３４': -1234, '500円': 500 },
    'ar-EG': { '\u061c-١٬٢٣٤٫٥': -1234.5 },
  }).flatMap(([locale, cases]) =>
    Object.entries(cases).map(([text, value]) => [locale, text, value] as const),
  ),
)('in %s, %s is %j', (locale, text, value) => {
  expect(read([text], locale)).toEqual([value]);
});

test.each([
  ...[
    '(3,870',
    '3)',
    '(-3)',
    '--3',
    '-3-',
    '$5%',
    '$5 €',
    '5 m',
    '5k',
    '12 (34)',
    '10³',
    '5⁻¹',
    '2019-',
    '▲5',
  ],
  ...['1-2', '1,2345', '1.234,50', '322 136', '007', '<5', 'TOP 10', '(5) CR', '₹5 Cr', 'n/a'],
])('%s stays text, and is reported', (text) => {
  const texts = ['1,000', text, '2'];
  expect(read(texts)).toEqual([1000, text, 2]);
  expect(unreadFigures(column(texts), 'en-US')).toEqual([{ row: 2, key: 'Amount', text }]);
});

test('reads what Intl writes as accounts, in many locales', () => {
  const random = new Random(1);
  for (const locale of [
    'en-US',
    'en-IN',
    'de-DE',
    'de-AT',
    'de-CH',
    'fr-FR',
    'es-ES',
    'nl-NL',
    'pt-BR',
    'pl-PL',
    'he-IL',
    'ja-JP',
  ]) {
    const format = new Intl.NumberFormat(locale, {
      style: 'currency',
      currency: 'EUR',
      currencySign: 'accounting',
    });
    const values = Array.from({ length: 20 }, () => random.integer(-1e9, 1e9) / 100);
    expect(read(values.map(format.format), locale)).toEqual(values);
  }
});

test('credits and debits have opposite signs', () => {
  expect(read(['5.00 CR', '2.00 DR', '1.00Cr'])).toEqual([5, -2, 1]);
  expect(read(['5.00', '2.00 Dr'])).toEqual([5, -2]);
  expect(read(['5.00 CR', '0.00'])).toEqual([5, 0]);
  expect(read(['5.00', '7.00', '2.00 CR'])).toEqual([5, 7, -2]);
  expect(read(['5.00', '7.00 CR', '2.00 CR'])).toEqual([5, '7.00 CR', '2.00 CR']);
});

test('a percent sign on the first figure holds for a column that adds up, or whose header says so', () => {
  expect(read(['21.0%', '(3.5)', '17.5%'])).toEqual([0.21, -0.035, 0.175]);
  expect(read(['4%', '7'], 'en-US', 'Percent change')).toEqual([0.04, 0.07]);
  expect(read(['4%', '7'], 'en-US', 'Millions, except percentages')).toEqual([0.04, 7]);
  expect(read(['2.5%', '5.0', '30%'])).toEqual([0.025, 5, 0.3]);
});

test('a mark that may be a second value or a clause is dropped only with evidence', () => {
  expect(read(['12 (3)', '7', '8'])).toEqual([12, 7, 8]);
  expect(read(['12 (3)', '7', '8', '40 (12.5)'])[0]).toBe('12 (3)');
  expect(read(['4(a)', '4(b)'])).toEqual(['4(a)', '4(b)']);
  const noted = { ...column(['12.5 a']), notes: 'a Estimated.' };
  expect(toRecords(noted, { numbers: 'en-US' })).toEqual([{ Amount: 12.5 }]);
});

test('among labels, a dash and an open range stay, and nothing is reported', () => {
  const texts = ['Young', '15-64', '65-', 'Unknown', 'All', '-'];
  expect(read(texts)).toEqual(texts);
  expect(unreadFigures(column(texts), 'en-US')).toEqual([]);
});

test('signs in columns of their own join their figures, unless they have a header', () => {
  const table = tableOf([
    ['', '2024', '<', '<', 'Change', '<', 'Level', 'Unit'],
    ['Sales', '$', '(1,200', ')', '(9', ')%', '45', '%'],
    ['Costs', '300', '<', '', '4', '%', '7', '%'],
  ]);
  expect(toRecords(table, { numbers: 'en-US' })).toEqual([
    { 'Column 1': 'Sales', 2024: -1200, Change: -0.09, Level: 45, Unit: '%' },
    { 'Column 1': 'Costs', 2024: 300, Change: 0.04, Level: 7, Unit: '%' },
  ]);
  expect(columnKeys(joinSigns(table))).toEqual(['Column 1', '2024', 'Change', 'Level', 'Unit']);
});
