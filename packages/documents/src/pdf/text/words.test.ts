import { PDFString } from 'pdf-lib';
import { near, readOne, show, standardFont } from '../../testing/pdf';

const texts = async (spec) => (await readOne(spec)).texts;
const withGlyphs = (content, ...names) => ({
  content,
  fonts: () => ({ X: standardFont('Helvetica', { Encoding: { Differences: [65, ...names] } }) }),
});

test('words of one text item get the boxes of their own glyphs', async () => {
  const { words, textSource } = await readOne(show('ill WWW', 100, 200));
  // Helvetica: i and l are 0.222 em wide, the space 0.278, W 0.944.
  expect(words).toEqual([
    { text: 'ill', box: near([100, 91, 106.66, 102.5]) },
    { text: 'WWW', box: near([109.44, 91, 137.76, 102.5]) },
  ]);
  expect(textSource).toBe('pdf');
});

test.each([
  ['kerning', '[(T) 120 (otal) -60 (s)] TJ', ['Totals']],
  ['a jump to the next column', '[(12) -900 (34)] TJ', ['12', '34']],
  ['a thin space', '[(1) -167 (234)] TJ', ['1', '234']],
  ['tracking', '1.5 Tc (TOTAL SUM) Tj', ['TOTAL', 'SUM']],
  ['tracking, glyph by glyph', '(1) Tj 7.2 0 Td (2) Tj 7.2 0 Td (3) Tj', ['123']],
  ['wide tracking', '3.5 Tc (Page) Tj 0 -20 Td (2024) Tj', ['Page', '2024']],
  ['marks in close columns', '3.5 Tc (YNNY) Tj 0 -20 Td (1234) Tj', [...'YNNY1234']],
  ['thin spaces round a sign', '[(S) -190 (+) -190 (C)] TJ', ['S', '+', 'C']],
  ['thin spaces round a short word', '[(A) -170 (or) -170 (B)] TJ', ['A', 'or', 'B']],
  ["the speck that marks a heading's bookmark", '/F 1 Tf (12B) Tj /F 10 Tf (Term) Tj', ['Term']],
  ['text that is all tiny', '/F 1 Tf (12B Term) Tj', ['12B', 'Term']],
  ['columns set by character spacing', '30 Tc (123) Tj', ['1', '2', '3']],
  ['a space whose width is taken back', '[(ta ) 278 (ble)] TJ', ['table']],
  ['sheared letters', '1 0 0.35 1 100 200 Tm (TOTAL 1,270) Tj', ['TOTAL', '1,270']],
  ['new lines', "12 TL (a) Tj (b) ' T* (c) Tj", ['a', 'b', 'c']],
  ['leaders', '(Total......12.5) Tj', ['Total', '12.5']],
  ['values', '(007 1,234.50 \\(12\\) =A1 \\275 m\\262) Tj', ['007', '1,234.50', '(12)', '=A1', '½', 'm²']],
  ['a raised mark', '(12.5) Tj /F 6 Tf 4 Ts (1) Tj', ['12.5', '1']],
  ['a raised mark of full size', '(12.5) Tj 3 Ts (1) Tj', ['12.5', '1']],
  ['a mark before its number', '/F 6 Tf 4 Ts (1) Tj /F 10 Tf 0 Ts (25) Tj', ['1', '25']],
  ['a superscript character', '(12.5\\271) Tj', ['12.5', '¹']],
  ['a subscript', '(H) Tj /F 6 Tf -2 Ts (2) Tj /F 10 Tf 0 Ts (O) Tj', ['H2O']],
  ['a subscript on a number', '(101) Tj /F 6 Tf -2 Ts (2) Tj', ['101', '2']],
  ['a raised ending', '(23) Tj /F 6 Tf 4 Ts (rd) Tj', ['23rd']],
  ['an accent drawn apart', '[(caf) -111 (\\264) 444 (e)] TJ', ['café']],
  ['a change of font', '(-) Tj /M 10 Tf (70) Tj', ['-70']],
])('%s', async (_, operators, expected) => {
  expect(await texts(`BT /F 10 Tf 100 200 Td ${operators} ET`)).toEqual(expected);
});

test('letters drawn one by one, in any order, make words', async () => {
  const letters = [...'Net 1100'].map(
    (letter, at) => `BT /M 10 Tf ${100 + 6 * at} 200 Td (${letter}) Tj ET `,
  );
  for (const order of [letters, letters.toReversed(), [5, 0, 7, 2, 4, 1, 6].map((at) => letters[at])]) {
    expect((await texts(order.join(''))).sort()).toEqual(['1100', 'Net']);
  }
});

test('text drawn twice for bold is read once, and double letters stay', async () => {
  expect(await texts(show('Hill 1100', 100, 200) + show('Hill 1100', 100.4, 200.2))).toEqual([
    'Hill',
    '1100',
  ]);
  const byLetter = '[(l) 192 (l) 30 (l) 192 (l) 30 (1) 526 (1)] TJ';
  expect(await texts(`BT /F 10 Tf 100 200 Td ${byLetter} ET`)).toEqual(['ll1']);
});

test('cells that all but touch are parted where their column starts', async () => {
  const heads = show('Country', 100, 200) + show('Value', 136, 200);
  const { segments } = await readOne(heads + show('12', 136, 188) + show('34', 136, 176));
  expect(segments.slice(0, 2)).toMatchObject([{ text: 'Country', spaceAfter: true }, { text: 'Value' }]);
  const losses = [200, 188, 176].map(
    (y, at) => show(at ? '(1' : '(24', at ? 100 : 96, y) + show(')', 111.3, y),
  );
  expect((await texts(losses.join('')))[0]).toBe('(24)');
  expect(await texts(heads)).toEqual(['CountryValue']);
});

test('a large sign that hangs from its origin stands on its own line', async () => {
  const fonts = (context) => ({
    X: {
      Type: 'Font',
      Subtype: 'Type3',
      FontMatrix: [0.001, 0, 0, 0.001, 0, 0],
      FontBBox: [0, -1000, 1000, 0],
      FirstChar: 43,
      LastChar: 43,
      Widths: [900],
      Encoding: { Differences: [43, 'plus'] },
      CharProcs: { plus: context.register(context.stream('900 0 0 -1000 800 0 d1 0 -1000 800 1000 re f')) },
    },
  });
  const { words } = await readOne({
    content: `BT /X 10 Tf 100 207.5 Td (+) Tj ET ${show('12', 115, 200)}`,
    fonts,
  });
  expect(words[0].box[1]).toBeCloseTo(words[1].box[1], 1);
});

test('ligatures are spelled out', async () => {
  expect(await texts(withGlyphs('BT /X 10 Tf 100 200 Td (proAt Bow) Tj ET', 'fi', 'fl'))).toEqual([
    'profit',
    'flow',
  ]);
});

test('a radical is its ideograph, and a struck sign is one', async () => {
  const content = 'BT /X 10 Tf 100 200 Td (A) Tj 30 0 Td (B) Tj 0 0 Td (=) Tj ET';
  expect(await texts(withGlyphs(content, 'uni2F47', 'uni0338'))).toEqual(['日', '≠']);
});

test.each([
  ['CMMI10', ['uni21E1', 'uni21B5', 'exclam'], 'παω'],
  ['CMSY10', ['two', 'one', 'uni21E5'], '∈∞×'],
  ['CMR10', ['o', 'uni21B5', 'uni2326'], 'offΩ'],
])('the characters that %s lacks are read as its codes', async (name, glyphs, expected) => {
  const entries = { FirstChar: 0, Widths: Array(128).fill(500), Encoding: { Differences: [65, ...glyphs] } };
  const fonts = () => ({ X: standardFont(name, entries) });
  expect(await texts({ content: 'BT /X 10 Tf 100 200 Td (ABC) Tj ET', fonts })).toEqual([expected]);
});

test('a letter may stand in the blank half of a wide comma', async () => {
  const Encoding = { Differences: [65, 'uni4E00', 'uniFF0C'] };
  const fonts = () => ({ X: standardFont('Helvetica', { FirstChar: 65, Widths: [1000, 1000], Encoding }) });
  const content = 'BT /X 10 Tf 100 200 Td [(AAAB) 500 (A)] TJ ET';
  expect(await texts({ content, fonts })).toEqual(['一一一，一']);
});

test('figures whose glyphs all claim a full square make one number', async () => {
  const square = (context) => context.register(context.stream('1000 0 0 0 1000 1000 d1 0 0 400 700 re f'));
  const fonts = (context) => ({
    X: {
      Type: 'Font',
      Subtype: 'Type3',
      FontMatrix: [0.001, 0, 0, 0.001, 0, 0],
      FontBBox: [0, 0, 1000, 1000],
      FirstChar: 48,
      LastChar: 49,
      Widths: [1000, 1000],
      Encoding: { Differences: [48, 'zero', 'one'] },
      ToUnicode: context.register(
        context.stream(
          '1 begincodespacerange <00> <ff> endcodespacerange 1 beginbfrange <30> <31> <0030> endbfrange',
        ),
      ),
      CharProcs: { zero: square(context), one: square(context) },
    },
  });
  const content = 'BT /X 10 Tf 100 200 Td [(1) 500 (0) 500 (01) 500 (0)] TJ ET';
  expect(await texts({ content, fonts })).toEqual(['100', '10']);
});

test('right-to-left words come in reading order, their numbers unchanged', async () => {
  const spec = withGlyphs('BT /X 10 Tf 100 200 Td (12.5CBA) Tj ET', 'uni05D0', 'uni05D1', 'uni05D2');
  expect(await texts(spec)).toEqual(['\u05d0\u05d1\u05d212.5']);
});

test('vertical headings are words with tall boxes, on a page that stays upright', async () => {
  const heading = 'BT /M 10 Tf 0 1 -1 0 200 150 Tm (Unit cost) Tj ET ';
  const { words, width, height } = await readOne(heading + show('12 34', 195, 130));
  expect(words[0]).toEqual({ text: 'Unit', box: near([191, 126, 202.5, 150]) });
  expect(words).toHaveLength(4);
  expect(width).toBeGreaterThan(height);
});

test('a column of vertical writing is one word', async () => {
  const encoding = 'UniJIS-UCS2-V';
  const descendant = {
    Type: 'Font',
    Subtype: 'CIDFontType0',
    BaseFont: 'HeiseiMin-W3',
    FontDescriptor: { Type: 'FontDescriptor', FontName: 'HeiseiMin-W3', Flags: 4 },
  };
  const { words, width, height } = await readOne({
    content: 'BT /X 10 Tf 100 200 Td <54088A08> Tj ET',
    fonts: () => {
      const text = (value) => PDFString.of(value);
      const CIDSystemInfo = { Registry: text('Adobe'), Ordering: text('Japan1'), Supplement: 2 };
      const DescendantFonts = [{ ...descendant, CIDSystemInfo }];
      return { X: { Type: 'Font', Subtype: 'Type0', Encoding: encoding, DescendantFonts } };
    },
  });
  expect(words).toEqual([{ text: '合計', box: near([94.2, 100, 105.7, 120]) }]);
  expect(width).toBeGreaterThan(height);
});

test('a Type 3 font in its own units gets boxes of its real size', async () => {
  const { words } = await readOne({
    content: 'BT /X 0.1 Tf 100 200 Td (aa) Tj ET',
    fonts: (context) => ({
      X: {
        Type: 'Font',
        Subtype: 'Type3',
        FontMatrix: [1, 0, 0, 1, 0, 0],
        FontBBox: [0, -25, 50, 75],
        FirstChar: 97,
        LastChar: 97,
        Widths: [50],
        Encoding: { Differences: [97, 'a'] },
        CharProcs: { a: context.register(context.stream('50 0 0 0 40 50 d1 0 0 40 50 re f')) },
      },
    }),
  });
  expect(words).toEqual([{ text: 'aa', box: near([100, 91, 110, 102.5]) }]);
});

test('text that is clipped away or in a hidden layer is left out', async () => {
  const spec = {
    content:
      `q 90 190 50 30 re W n ${show('seen', 100, 200)} ${show('clipped', 200, 200)} Q ` +
      `/OC /L BDC ${show('hidden', 100, 150)} EMC ${show('after', 100, 100)}`,
    resources: (context, { catalog }) => {
      const layer = context.register(context.obj({ Type: 'OCG' }));
      catalog.set(context.obj('OCProperties'), context.obj({ OCGs: [layer], D: { OFF: [layer] } }));
      return { Properties: { L: layer } };
    },
  };
  expect(await texts(spec)).toEqual(['seen', 'after']);
});

test('text in a form object is placed by its matrix', async () => {
  const { words } = await readOne({
    content: '1 0 0 1 50 0 cm /X Do',
    resources: (context) => {
      const entries = { Subtype: 'Form', BBox: [0, 0, 100, 100], Matrix: [2, 0, 0, 2, 0, 100] };
      return { XObject: { X: context.register(context.stream('BT /M 5 Tf 25 50 Td (ab) Tj ET', entries)) } };
    },
  });
  expect(words).toEqual([{ text: 'ab', box: near([100, 91, 112, 102.5]) }]);
});
