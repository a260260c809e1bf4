import { withoutFalse } from './false-words';

/** A phrase of one word, ten pixels high, that is `spotted` and `read` with these probabilities. */
function phrase(text, x, y, { spotted = 1, read = 1, direction = undefined } = {}) {
  const box = [x, y, x + 6 * text.length, y + 10];
  return { box, height: 10, confidence: spotted, words: [{ text, box, confidence: read, direction }] };
}

const kept = (...phrases) => withoutFalse(phrases, { height: 500 }).map(({ words }) => words[0].text);

test('a phrase stays if the spotter or the reader is sure of it', () => {
  expect(
    kept(
      phrase('smudged', 0, 20, { read: 0.2 }),
      phrase('7', 200, 20, { spotted: 0.6 }),
      phrase('i', 400, 20, { spotted: 0.6, read: 0.5 }),
    ),
  ).toEqual(['smudged', '7']);
});

test('a phrase that is barely spotted stays only as a sure number', () => {
  const barely = (text, at, read = 1) => phrase(text, 10 * at, 20, { spotted: 0.25, read });
  const others = [barely('-', 1), barely('7', 2, 0.6), ...[3, 4, 5, 6].map((at) => barely('o', at, 0.1))];
  expect(kept(barely('0', 0), ...others, phrase('2.5', 30, 35, { read: 0.6, spotted: 0.95 }))).toEqual([
    '0',
    '2.5',
  ]);
});

test('pieces of rules, and the remains of a line at the edge, go', () => {
  expect(
    kept(
      phrase('—', 0, 20, { direction: 90 }),
      phrase('-', 200, 20, { read: 0.6 }),
      phrase('II', 400, -6, { read: 0.6 }),
      phrase('–', 600, 20),
      phrase('=#==', 800, 20, { read: 0.3 }),
      phrase('==', 1000, 20),
      phrase('**', 1200, 20, { read: 0.6 }),
    ),
  ).toEqual(['–', '==', '**']);
});

test('numbers with doubtful decimal marks are no texture', () => {
  const blurred = [0, 1, 2, 3, 4].map((row) => phrase('2.5', 0, 20 + 10 * row, { spotted: 0.95, read: 0.1 }));
  expect(kept(...blurred)).toHaveLength(5);
});

test('amid a texture only plain text stays', () => {
  const specks = [0, 1, 2, 3].map((at) => phrase('o', 10 * at, 20, { spotted: 0.6, read: 0.3 }));
  expect(kept(...specks, phrase('●', 10, 35), phrase('Total', 10, 50))).toEqual(['Total']);
});
