import { PDFDocument, PDFHexString, PDFName, PDFString } from 'pdf-lib';
import { makePdf, readAll, readOne, show, standardFont } from '../../testing/pdf';

const texts = async (spec) => (await readOne(spec)).texts;
const SEVEN = show('7', 100, 200);
const ZEROS = show('00', 105.56, 200);
const PROSE = show('one two three four five six seven eight nine ten', 20, 280);
const withProse = async (content, spec = {}) =>
  (await texts({ ...spec, content: PROSE + content })).slice(10);

const mapped = (context, font, pairs, entries = {}) => {
  const map = `1 begincodespacerange <00> <ff> endcodespacerange ${pairs.length} beginbfchar ${pairs.join(' ')} endbfchar`;
  return {
    Type: 'Font',
    Subtype: 'Type1',
    BaseFont: font,
    ToUnicode: context.register(context.stream(map)),
    ...entries,
  };
};

/** A font whose `B` draws `path` and is mapped to `code`. */
const drawnFont = (context, code, path) =>
  mapped(context, 'Drawn', [`<42> <${code}>`], {
    Subtype: 'Type3',
    FontMatrix: [0.001, 0, 0, 0.001, 0, 0],
    FontBBox: [0, 0, 1000, 900],
    FirstChar: 66,
    LastChar: 66,
    Widths: [1000],
    Encoding: { Differences: [66, 'g1'] },
    CharProcs: { g1: context.register(context.stream(`1000 0 0 0 0 0 d1 ${path}`)) },
  });

describe('text that is not seen', () => {
  const resources = () => ({ ExtGState: { Clear: { ca: 0 }, Marker: { BM: 'Multiply' } } });

  test.each([
    ['white on paper', `${SEVEN} 1 g ${ZEROS}`],
    ['in the colour of its fill', `0.8 0.9 1 rg 90 190 60 30 re f ${ZEROS} 0 g ${SEVEN}`],
    ['transparent', `${SEVEN} /Clear gs ${ZEROS}`],
    ['unpainted', `${SEVEN} 3 Tr ${ZEROS}`],
    ['partly painted over', `${show('700', 100, 200)} 1 g 105.6 195 20 15 re f`],
    ['painted over and typed anew', `${show('700', 100, 200)} 1 g 95 195 30 15 re f 0 g ${SEVEN}`],
    ['under a black bar', `${SEVEN} ${show('secret', 200, 200)} 195 195 50 15 re f`],
    ['partly clipped', `90 190 15.6 30 re W n ${show('700', 100, 200)}`],
  ])('%s', async (_, content) => {
    expect(await texts({ content, resources })).toEqual(['7']);
  });

  test.each([
    ['white on a fill', `90 190 60 30 re f 1 g ${show('-7', 100, 200)}`],
    [
      'white on a disc',
      `85 203 m 85 235 130 235 130 203 c 130 170 85 170 85 203 c f 1 g ${show('-7', 100, 200)}`,
    ],
    ['under a highlight', `${show('-7', 100, 200, 5)} /Marker gs 1 1 0 rg 90 190 60 30 re f`],
  ])('but text %s is read', async (_, content) => {
    expect(await texts({ content, resources })).toEqual(['-7']);
  });

  test('a hidden layer gives no word and no rule, whether it marks content or holds a form', async () => {
    const page = await readOne({
      content: `${SEVEN} /OC /Off BDC 50 100 200 1 re f EMC /X Do /OC /On BDC ${show('on', 100, 50)} EMC`,
      resources: (context, { catalog }) => {
        const [Off, On] = ['a', 'b'].map((name) =>
          context.register(context.obj({ Type: 'OCG', Name: PDFString.of(name) })),
        );
        catalog.set(context.obj('OCProperties'), context.obj({ OCGs: [Off, On], D: { OFF: [Off] } }));
        const form = context.stream(ZEROS, { Subtype: 'Form', BBox: [0, 0, 400, 300], OC: Off });
        return { Properties: { Off, On }, XObject: { X: context.register(form) } };
      },
    });
    expect(page).toMatchObject({ texts: ['7', 'on'], rules: [] });
  });

  const CYRILLIC = standardFont('Arial', {
    Subtype: 'TrueType',
    FirstChar: 65,
    Widths: [600, 600],
    Encoding: { Differences: [65, 'uni0414', 'uni0430'] },
  });
  const cyrillic = (y) => `BT /X 10 Tf 100 ${y} Td (AB) Tj ET `;
  const layered = (content, annotations?) => {
    let layers;
    const layersOf = (context) =>
      (layers ??= [0, 1].map(() =>
        context.register(context.obj({ Type: 'OCG', Name: PDFString.of('Layer') })),
      ));
    return texts({
      content,
      fonts: () => ({ X: CYRILLIC }),
      fields: annotations && ((context) => annotations(context, layersOf(context))),
      resources: (context, { catalog }) => {
        const [Off, On] = layersOf(context);
        catalog.set(context.obj('OCProperties'), context.obj({ OCGs: [Off, On], D: { OFF: [Off] } }));
        return { Properties: { Off, On } };
      },
    });
  };

  test.each([
    ['has the name of one that is on', `/OC /On BDC ${SEVEN} EMC /OC /Off BDC ${ZEROS} EMC`, ['7']],
    ['holds one that is on', `/OC /On BDC ${SEVEN} EMC /OC /Off BDC /OC /On BDC ${ZEROS} EMC EMC`, ['7']],
    ['PDFium could not draw', `/OC /On BDC ${cyrillic(200)} EMC /OC /Off BDC ${cyrillic(100)} EMC`, ['Да']],
  ])('a hidden layer that %s', async (_, content, expected) => {
    expect(await layered(content)).toEqual(expected);
  });

  test('an annotation in a hidden layer', async () => {
    const annotations = (context, layers) =>
      layers.map((OC, at) => {
        const Resources = { Font: { F: standardFont('Helvetica') } };
        const N = context.stream(show(['off', 'on'][at], 2, 3), {
          Subtype: 'Form',
          BBox: [0, 0, 60, 14],
          Resources,
        });
        return { Subtype: 'FreeText', Rect: [200, 200, 260, 214], OC, AP: { N: context.register(N) } };
      });
    expect(await layered(SEVEN, annotations)).toEqual(['7', 'on']);
  });

  test('in a font that is not embedded is judged by its ground', async () => {
    const disc = '85 203 m 85 235 130 235 130 203 c 130 170 85 170 85 203 c f';
    const content = `${disc} ${cyrillic(50)} 90 45 40 20 re f 1 g ${cyrillic(200)} ${cyrillic(100)}`;
    const { words } = await readOne({ content, fonts: () => ({ X: CYRILLIC }) });
    expect(words.map(({ text, box }) => [text, Math.round(box[1])])).toEqual([['Да', 91]]);
  });
});

describe('watermarks', () => {
  const slanted = (text, size) => `BT /F ${size} Tf 0.7 0.7 -0.7 0.7 100 100 Tm (${text}) Tj ET `;

  test.each([
    ['large and slanted', slanted('DRAFT', 50)],
    ['small, pale and slanted', `0.8 g ${slanted('jdoe', 10)}`],
    ['large and pale across text', `0.8 g ${show('COPY', 80, 185, 60)}`],
    ['an artifact across text', `/Artifact BMC ${show('COPY', 90, 201)} EMC`],
  ])('text that is %s is neither read nor drawn', async (_, mark) => {
    const [page, plain] = [await readOne(PROSE + SEVEN + mark), await readOne(PROSE + SEVEN)];
    expect(page.texts).toEqual(plain.texts);
    expect(Buffer.compare(page.pixels.data, plain.pixels.data)).toBe(0);
  });

  test('slanted headings, large titles and repeated headers stay', async () => {
    const header = `/Artifact BMC ${show('Price', 300, 200)} EMC `;
    expect(await withProse(`${slanted('Count', 10)} ${header} 0.7 g ${show('Title', 200, 30, 40)}`)).toEqual([
      'Count',
      'Price',
      'Title',
    ]);
  });
});

test.each([
  ['spaced out', ['Pears . . . . . 97'], ['Pears', '97']],
  ['cut short by a long label', ['Fig . . . . . . 5', 'Blueberry . . . 6'], ['Fig', '5', 'Blueberry', '6']],
  ['that fill an empty cell', ['............'], []],
  [
    'but not the signs for no data',
    ['..', '...', '....', 'and so...'],
    ['..', '...', '....', 'and', 'so...'],
  ],
])('leader dots %s', async (_, rows, expected) => {
  expect(
    await texts(rows.map((row, at) => `BT /M 10 Tf 100 ${200 - 20 * at} Td (${row}) Tj ET `).join('')),
  ).toEqual(expected);
});

test.each([
  ['a minus sign', '/Span <</ActualText <FEFF2212>>> BDC (x) Tj EMC (4.25) Tj', ['−4.25']],
  ['PDFDocEncoding', '/Span <</ActualText (\\212\\243\\240)>> BDC (xx) Tj EMC', ['−£€']],
  ['UTF-8', '/Span <</ActualText <EFBBBFE28892>>> BDC (x) Tj EMC', ['−']],
  ['a cluster of several glyphs', '/Span <</ActualText <FEFF0915093F>>> BDC (i) Tj (k) Tj EMC', ['कि']],
  ['several words', '/Span <</ActualText (net sum)>> BDC (xxxxxxx) Tj EMC', ['net', 'sum']],
  [
    'but not glyphs in two cells',
    '/Span <</ActualText (a row)>> BDC (12) Tj 80 0 Td (34) Tj EMC',
    ['12', '34'],
  ],
])('ActualText stands for %s', async (_, operators, expected) => {
  expect(await texts(`BT /F 10 Tf 100 200 Td ${operators} ET`)).toEqual(expected);
});

test.each([
  ['ZapfDingbats', ['<41> <0034>', '<42> <0038>'], '✔✘'],
  ['Symbol', ['<41> <f02d>', '<42> <f0a3>'], '−≤'],
  ['ABCDEF+Wingdings-Regular', ['<41> <f0fc>', '<42> <00fb>'], '✓✗'],
  ['Wingdings2', ['<41> <0050>', '<42> <f052>'], '✓☑'],
])('%s gives its signs', async (font, pairs, signs) => {
  const fonts = (context) => ({ X: mapped(context, font, pairs) });
  expect(await texts({ content: 'BT /X 10 Tf 100 200 Td (AB) Tj ET', fonts })).toEqual([signs]);
});

test.each([
  ['=', '00bc', '60 140 540 50 re 60 330 540 50 re f', '='],
  ['±', '0036', '60 0 540 50 re 60 350 540 50 re 305 130 50 490 re f', '±'],
  ['a minus', 'fffd', '60 230 540 50 re f', '−'],
  ['its own letter', '0054', '20 610 570 50 re 260 0 90 660 re f', 'T'],
])('a glyph that shows %s is read so, whatever its map says', async (_, code, path, expected) => {
  const fonts = (context) => ({ X: drawnFont(context, code, path) });
  expect(await texts({ content: `${SEVEN} BT /X 10 Tf 200 200 Td (B) Tj ET`, fonts })).toEqual([
    '7',
    expected,
  ]);
});

test.each([
  ['ABCDEF+CMSY10', '‖'],
  ['LMMathExtension10-Regular', '⌋'],
])("a glyph of TeX's %s whose name is no character gives its sign without OCR", async (name, sign) => {
  const own = { BaseFont: name, FirstChar: 107, LastChar: 107, Encoding: { Differences: [107, 'g1'] } };
  const fonts = (context) => ({ X: { ...drawnFont(context, '006f', '50 0 400 450 re f'), ...own } });
  expect(await texts({ content: 'BT /X 10 Tf 100 200 Td (k) Tj ET', fonts })).toEqual([sign]);
});

test('a font that gives all glyphs one width still gives whole words', async () => {
  const fonts = (context) => ({ X: drawnFont(context, '006f', '50 0 400 450 re f') });
  const content = 'BT /X 10 Tf 100 200 Td [(B) 500 (B) 500 (B) 150 (B) 500 (B)] TJ ET';
  expect(await texts({ content, fonts })).toEqual(['ooo', 'oo']);
});

test('an icon font gives its tick by its shape', async () => {
  const fonts = (context) => ({ X: drawnFont(context, 'e5ca', '90 w 50 400 m 330 80 l 850 750 l S') });
  expect(await texts({ content: `${SEVEN} BT /X 10 Tf 200 200 Td (B) Tj ET`, fonts })).toEqual(['7', '✓']);
});

test.each([
  ['(CBA)', ['(אבג)']],
  [')CBA(', ['(אבג)']],
  ['(4.25) BA', ['(4.25)', 'אב']],
  ['%12 BA', ['12%', 'אב']],
  ['(5 BA)', ['5)', '(אב']],
])('right-to-left brackets face the right way in %s', async (drawn, expected) => {
  const Encoding = { BaseEncoding: 'WinAnsiEncoding', Differences: [65, 'uni05D0', 'uni05D1', 'uni05D2'] };
  const content = `BT /X 10 Tf 100 200 Td <${Buffer.from(drawn).toString('hex')}> Tj ET`;
  expect(await texts({ content, fonts: () => ({ X: standardFont('Helvetica', { Encoding }) }) })).toEqual(
    expected,
  );
});

test('vowel marks follow their letters, and a ligature keeps its order', async () => {
  const Encoding = { Differences: [65, 'a', 'b', 'c', 'period'] };
  const pairs = ['<41> <0628>', '<42> <06440645>', '<43> <06440627>', '<44> <064e>'];
  const content = 'BT /X 10 Tf 113 208 Td (D) Tj -13 -8 Td (CBA) Tj ET';
  const fonts = (context) => ({ X: mapped(context, 'Helvetica', pairs, { Encoding }) });
  expect(await texts({ content, fonts })).toEqual(['\u0628\u064e\u0644\u0645\u0644\u0627']);
});

describe('form fields', () => {
  const field = (y, entries) => ({
    Type: 'Annot',
    Subtype: 'Widget',
    F: 4,
    T: PDFString.of(`f${y}`),
    Rect: [200, y, 260, y + 14],
    ...entries,
  });
  const looks = (context) => (content) =>
    context.register(
      context.stream(content, {
        Subtype: 'Form',
        BBox: [0, 0, 60, 14],
        Resources: { Font: { F: standardFont('Helvetica') } },
      }),
    );
  const read = (fields) => readOne({ content: SEVEN, fields: (context) => fields(looks(context)) });

  test('give their values with or without an appearance, unless they are hidden', async () => {
    const DA = PDFString.of('/Helv 10 Tf 0 g');
    const page = await read((look) => [
      field(200, { FT: 'Tx', DA, V: PDFHexString.fromText('3.50') }),
      field(180, { FT: 'Tx', DA, V: PDFString.of('4250'), AP: { N: look(show('4,250', 2, 3)) } }),
      field(160, { FT: 'Tx', DA, V: PDFString.of('secret'), F: 2 }),
    ]);
    expect(page.texts).toEqual(['7', '3.50', '4,250']);
    expect(page.source).toMatchObject({ width: 400, height: 300 });
    expect(page.words[1].box[0]).toBeCloseTo(201, -1);
  });

  test('leave a page the fonts and the size that it inherits', async () => {
    const fields = () => [
      field(200, { FT: 'Tx', DA: PDFString.of('/Helv 10 Tf 0 g'), V: PDFString.of('3.50') }),
    ];
    const fonts = () => ({ F: standardFont('Helvetica', { Encoding: { Differences: [55, 'Euro'] } }) });
    const document = await PDFDocument.load(await makePdf({ content: SEVEN, fields, fonts }));
    const { node } = document.getPage(0);
    for (const key of [PDFName.Resources, PDFName.MediaBox]) {
      document.catalog.Pages().set(key, node.get(key)!);
      node.delete(key);
    }
    const [page] = await readAll(await document.save({ updateFieldAppearances: false }));
    expect(page).toMatchObject({ texts: ['€', '3.50'], source: { width: 400, height: 300 } });
  });

  test('check boxes give their state', async () => {
    const page = await read((look) => {
      const AP = { N: { Yes: look(show('4', 2, 3)), Off: look('') } };
      return ['Yes', 'Off'].map((state, at) => field(200 - 20 * at, { FT: 'Btn', V: state, AS: state, AP }));
    });
    expect(page.texts).toEqual(['7', '☑', '☐']);
  });
});

describe('drawn signs', () => {
  const TICK = '200 204 m 203 200 l 209 209 l';
  const CROSS = '200 200 m 208 208 l S 200 208 m 208 200 l S';

  test.each([
    ['a stroked tick', `${TICK} S`, ['✓']],
    ['a filled tick', '200 204 m 203 200 l 210 208 l 209 209 l 203 202.5 l 201 205 l f', ['✓']],
    ['a tick in a box', `198 198 13 13 re ${TICK} S`, ['✓']],
    ['a cross of two lines', CROSS, ['✗']],
    ['a triangle', `${TICK} f`, []],
    ['a chevron', '200 206 m 204 200 l 208 206 l S', []],
    ['a white tick', `1 G ${TICK} S`, []],
    ["a marker on a chart's line", `150 150 m 204 204 l 300 220 l S ${CROSS}`, []],
  ])('%s', async (_, path, expected) => {
    expect(await texts(SEVEN + path)).toEqual(['7', ...expected]);
  });

  test('a pasted tick', async () => {
    const picture = (await readOne(`1.5 w ${TICK} S`, { region: [197, 88, 212, 103], dpi: 300 })).pixels;
    expect(await texts({ content: `${SEVEN} 12 0 0 12 200 198 cm /Im Do`, picture })).toEqual(['7', '✓']);
  });
});
