import type { Page } from '@legr/documents';
import { tile, type Rule, type Segment } from '@legr/table';
import { extractPages } from './extract-pages';

const word = (text: string, x: number, y: number): Segment => ({ text, box: [x, y, x + 30, y + 12] });
const segments = [word('Rent', 20, 20), word('1200', 120, 20), word('Fuel', 20, 60), word('340', 120, 60)];
const drawn: Rule = { box: [10, 5, 190, 6], kind: 'line' };

/** What the finder and the recognizer are given, on a page whose pixels show one line between its two rows. */
async function given(own: Partial<Page>) {
  const data = new Uint8Array(200 * 100).fill(255).fill(0, 200 * 45 + 10, 200 * 45 + 190);
  const seen = { drawings: 0, finder: [] as unknown[], recognizer: [] as unknown[] };
  const image = async () => (seen.drawings++, { width: 200, height: 100, data });
  const page = { number: 1, width: 200, height: 100, segments, textSource: 'pdf', image, ...own };
  const members = [0, 1, 2, 3];
  const cell = { row: 0, col: 0, rowSpan: 1, colSpan: 1, text: '', segments: members };
  const place = { box: [20, 20, 150, 72], segments: members, caption: [], notes: [], confidence: 1 };
  await extractPages([{ ...page, toSource: (box) => box, fromSource: (box) => box }], {
    finder: { find: async (...input) => ((seen.finder = input), [place]) },
    recognizer: {
      recognize: async (...input) => ((seen.recognizer = input), tile(1, 1, 0, [cell])),
      imageScale: async () => 0,
    },
  });
  return seen;
}

const scanned = {
  box: [expect.closeTo(10, -1), 45, expect.closeTo(190, -1), 46],
  kind: 'line',
  scanned: true,
};
const draw = () => Promise.reject(Error('drawn'));

test("a picture's rules are scanned for once, and the finder and the recognizer share them", async () => {
  const { finder, recognizer } = await given({ textSource: 'ocr' });
  expect(finder[2]).toEqual([scanned]);
  expect(recognizer[2]).toBe(finder[2]);
  expect(recognizer[1]).toMatchObject({ width: 200 });
});

test('where a page draws its rules, a recognizer that needs no pixels gets its text instead', async () => {
  const { drawings, recognizer } = await given({ rules: [drawn], draw });
  expect([drawings, ...recognizer.slice(1)]).toEqual([0, undefined, [drawn], segments]);
});
