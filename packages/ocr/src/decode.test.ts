import { decodeLine } from './decode';
import { FRAME } from './line';

/** Each frame is a character, or the probabilities of several. Frames that are no space lie in a word. */
function decode(...frames: (string | Record<string, number>)[]) {
  return decodeLine({
    chances: frames.map(
      (frame) => new Map(Object.entries(typeof frame === 'string' ? { [frame]: 1 } : frame)),
    ),
    inWord: (column) => frames[Math.floor(column / FRAME)] !== ' ',
  });
}

test('merges repeats, keeps doubles that a blank parts, and gives each word its columns', () => {
  expect(decode('1', '1', '', '1', ' ', '7', '')).toMatchObject([
    { text: '11', left: 0, right: 16, confidence: 1 },
    { text: '7', left: 20, right: 28, confidence: 1 },
  ]);
});

test('a decimal point that may have been dropped lowers the confidence', () => {
  const [word] = decode('1', { '': 0.6, '.': 0.4 }, '7');
  expect(word.text).toBe('17');
  expect(word.confidence).toBeCloseTo(0.6);
});

test('a doubt about where a letter ends does not', () => {
  expect(decode('1', { '': 0.6, '1': 0.4 }, '7')[0].confidence).toBeCloseTo(1);
});

test('a minus sign survives the doubt between kinds of dash', () => {
  const [word] = decode({ '': 0.4, '-': 0.35, '–': 0.25 }, '7');
  expect(word.text).toBe('-7');
  expect(word.confidence).toBeCloseTo(0.6);
});
