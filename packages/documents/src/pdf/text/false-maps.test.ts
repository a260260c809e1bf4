import { jest } from '@jest/globals';
import { readOne } from '../../testing/pdf';

/** A page with `words` in a font whose glyphs for A to F are blocks of these heights, and map to `unicodes`. */
function page(words, heights, unicodes = '<0041> <0042> <0043> <0044> <0045> <0046>') {
  const names = [...'ABCDEF'];
  const map = `1 begincodespacerange <00> <ff> endcodespacerange 1 beginbfrange <41> <46> [${unicodes}] endbfrange`;
  const block = (height) => `600 0 50 0 550 ${height} d1 50 0 500 ${height} re f`;
  return {
    content: words.map((word, row) => `BT /X 10 Tf 100 ${200 - 20 * row} Td (${word}) Tj ET `).join(''),
    fonts: (context) => ({
      X: {
        Type: 'Font',
        Subtype: 'Type3',
        FontMatrix: [0.001, 0, 0, 0.001, 0, 0],
        FontBBox: [0, 0, 600, 700],
        FirstChar: 65,
        LastChar: 70,
        Widths: names.map(() => 600),
        Encoding: { Differences: [65, ...names] },
        ToUnicode: context.register(context.stream(map)),
        CharProcs: Object.fromEntries(
          names.map((name, at) => [name, context.register(context.stream(block(heights[at])))]),
        ),
      },
    }),
  };
}

const reading = (texts, confidence = 0.99) => ({
  read: jest.fn(async (_, phrases: { box }[]) =>
    phrases.map(({ box }, at) => ({ text: texts[at], box, confidence })),
  ),
  spot: async () => [],
});

const WORDS = ['ABCD', 'DEFA'];
const [EVEN, UNEVEN] = [Array(6).fill(700), [700, 450, 450, 700, 450, 700]];

test('capitals that are not as tall as capitals are read from their pixels', async () => {
  const { texts } = await readOne(page(WORDS, UNEVEN), { ocr: reading(['band', 'dotb']) });
  expect(texts).toEqual(['band', 'dotb']);
});

test.each([
  ['agrees but for the case', reading(['AbcD', 'DeFA'])],
  ['is unsure', reading(['band', 'dotb'], 0.5)],
  ['is off', false as const],
])('they stay where OCR %s', async (_, ocr) => {
  expect((await readOne(page(WORDS, UNEVEN), { ocr })).texts).toEqual(WORDS);
});

test('a font whose glyphs suit their characters is not read', async () => {
  const ocr = reading(['band', 'dotb']);
  expect((await readOne(page(WORDS, EVEN), { ocr })).texts).toEqual(WORDS);
  expect(ocr.read).not.toHaveBeenCalled();
});

test('a stray sign inside a word is read, and a ligature that was written a byte off is spelled', async () => {
  const spec = page(['ABCF', 'DEF'], Array(6).fill(450), '<0066> <00b8> <0072> <66006900> <006e> <0065>');
  expect((await readOne(spec, { ocr: reading(['füre']) })).texts).toEqual(['füre', 'fine']);
});

test('glyphs that all map to no character do not outvote each other', async () => {
  const spec = page(['ABCD', 'DAAA'], EVEN, '<fffd> '.repeat(6));
  expect((await readOne(spec, { ocr: reading(['0123', '3000']) })).texts).toEqual(['0123', '3000']);
});
