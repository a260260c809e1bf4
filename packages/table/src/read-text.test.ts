import * as fc from 'fast-check';
import { Random, readText, type Segment } from './internal';

type Printed = [text: string, x0: number, y0: number, x1: number, y1: number];
const segmentsOf = (pieces: Printed[]): Segment[] => pieces.map(([text, ...box]) => ({ text, box }));
const read = (segments: Segment[]) => readText(segments, [...segments.keys()]);

// prettier-ignore
const CASES: [string, ...Printed[]][] = [
  ['net income after tax', ['net', 0, 0, 15, 10], ['income', 18, 0, 48, 10], ['after', 0, 12, 25, 22], ['tax', 28, 12, 43, 22]],
  ['non-recurring', ['non-', 0, 0, 20, 10], ['recurring', 0, 12, 45, 22]],
  ['pre- and post-test', ['pre-', 0, 0, 20, 10], ['and', 0, 12, 15, 22], ['post-test', 18, 12, 60, 22]],
  ['120- 300-', ['120-', 0, 0, 20, 10], ['300-', 0, 12, 20, 22]],
  ['90-95%', ['90-', 0, 0, 15, 10], ['95%', 0, 12, 20, 22]],
  ['Area m² total (net)', ['Area', 0, 10, 20, 20], ['m', 40, 10, 48, 20], ['2', 48, 7, 51, 13], ['total', 70, 10, 95, 20], ['(net)', 15, 19.9, 40, 29.9]],
  ['12.5¹', ['12.5', 0, 10, 20, 20], ['1', 20, 7, 23, 13]],
  ['12.5² m', ['12.5', 0, 10, 20, 20], ['2', 21, 5, 24, 11], ['m', 28, 13, 34, 20]],
  ['10⁻³', ['10', 0, 10, 10, 20], ['−', 10, 9, 13, 10], ['3', 13, 7, 16, 13]],
  ['12.5 a', ['12.5', 0, 10, 20, 20], ['a', 20, 8, 23, 13]],
  ['¹ Revised', ['1', 0, 7, 3, 13], ['Revised', 5, 10, 40, 20]],
  ['Group 1', ['Group', 0, 10, 28, 20], ['1', 31, 10, 35, 17]],
  ['12.5 1', ['12.5', 0, 10, 20, 20], ['1', 20, 14, 23, 22]],
  ['-70', ['-', 0, 15, 5, 16], ['70', 8, 10, 18, 20]],
  ['(−0.5)', ['(', 0, 10, 3, 20], ['−', 3, 15, 8, 16], ['0.5)', 10, 10, 28, 20]],
  ['5 – 10', ['5', 0, 10, 5, 20], ['–', 8, 15, 13, 16], ['10', 16, 10, 26, 20]],
  ['- 5 apples', ['-', 0, 10, 4, 20], ['5', 7, 10, 12, 20], ['apples', 15, 10, 45, 20]],
  ['12.5%', ['12', 0, 10, 10, 20], ['.', 10, 19, 12, 20], ['5', 12, 10, 17, 20], ['%', 17, 10, 24, 20]],
  ['Total cost', ['Tot', 0, 0, 15, 10], ['al', 15, 0, 23, 10], ['cost', 26, 0, 46, 10]],
  ['Sum', ['S', 0, 0, 5, 10], ['u', 5, 0, 10, 10], ['m', 10, 0, 17, 10]],
  ['new york 12 34', ['new', 0, 0, 20, 10], ['york', 20, 0, 40, 10], ['12', 39, 0, 50, 10], ['34', 50, 0, 60, 10]],
  ['Share of total', ['Share', 0, 20, 10, 45], ['of', 0, 7, 10, 17], ['total', 12, 20, 22, 45]],
  ['Share of total', ['Share', 12, 0, 22, 25], ['of', 12, 28, 22, 38], ['total', 0, 0, 10, 25]],
  ['売上高合計', ['売上', 0, 0, 20, 10], ['高', 21, 0, 31, 10], ['合計', 0, 12, 20, 22]],
  ['שלום עולם', ['שלום', 30, 0, 55, 10], ['עולם', 0, 0, 25, 10]],
  ['a b', ['a', 0, 0, 5, 10], [' ', 5, 0, 8, 10], ['b', 8, 0, 13, 10]],
];

test.each(CASES)('reads "%s" in either order', (text, ...pieces) => {
  expect(read(segmentsOf(pieces)).text).toBe(text);
  expect(read(segmentsOf(pieces).reverse()).text).toBe(text);
});

test('keeps every segment and character, whatever their order', () => {
  const size = fc.integer({ min: 0, max: 30 });
  const segment = fc
    .tuple(fc.constantFrom('1', '-', '.', 'Word', '12.5', 'a', '', '('), size, size, size, size)
    .map(([text, x, y, w, h]): Segment => ({ text, box: [x, y, x + w, y + h] }));
  const marks = (text: string) => [...text.normalize('NFKC').replaceAll('−', '-').replaceAll(' ', '')].sort();
  fc.assert(
    fc.property(fc.array(segment, { maxLength: 8 }), (segments) => {
      const { text, segments: order } = read(segments);
      expect(order.toSorted()).toEqual([...segments.keys()]);
      expect(marks(text)).toEqual(marks(segments.map((piece) => piece.text).join('')));
      expect(read(new Random(1).shuffled(segments)).text).toBe(text);
    }),
    { seed: 1, numRuns: 500 },
  );
});

test('gives the lines of a cell that has several', () => {
  const [, ...pieces] = CASES[0];
  expect(read(segmentsOf(pieces)).lines).toEqual(['net income', 'after tax']);
  expect(read(segmentsOf(pieces.slice(0, 2)))).not.toHaveProperty('lines');
});

describe('what the source knows outweighs the boxes', () => {
  const known = (pieces: Printed[], ...facts: Partial<Segment>[]) =>
    read(segmentsOf(pieces).map((segment, i) => ({ ...segment, spaceAfter: true, ...facts[i] }))).text;
  const pair = (a: string, b: string): Printed[] => [
    [a, 0, 0, 20, 10],
    [b, 23, 0, 28, 10],
  ];
  const piecesOf = (text: string) => CASES.find(([name]) => name === text)!.slice(1) as Printed[];

  test('spaces', () => {
    expect(known(pair('Tot', 'al'), { spaceAfter: false })).toBe('Total');
    expect(known(piecesOf('שלום עולם'), { spaceAfter: false })).toBe('שלום עולם');
    expect(known(piecesOf('Sum'))).toBe('S u m');
    expect(known(piecesOf('12.5¹'))).toBe('12.5 1');
  });

  test.each([
    ['12.5', '1', 'super', '12.5¹'],
    ['12.5', 'a', 'super', '12.5 a'],
    ['21', 'st', 'super', '21st'],
    ['Acme', '®', 'super', 'Acme®'],
    ['CO', '2', 'sub', 'CO2'],
    ['101', '2', 'sub', '101₂'],
  ] as const)('%s with %s as a %sscript', (a, b, script, text) => {
    expect(known(pair(a, b), { spaceAfter: false }, { script })).toBe(text);
  });

  test('direction', () => {
    const standing: Printed[] = [
      ['to', 0, 0, 10, 10],
      ['UK', 0, 13, 10, 25],
    ];
    expect(known(standing, { direction: 270 }, { direction: 270 })).toBe('UK to');
    expect(known(standing, { direction: 90 }, { direction: 90 })).toBe('to UK');
    expect(known(pair('b', 'a'), { direction: 180 }, { direction: 180 })).toBe('a b');
  });
});
