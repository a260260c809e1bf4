import { shapeOf } from './look-alikes';
import { Speller } from './spelling';

/** A word is its text, or its guesses' probabilities. */
function wordOf(word, box = [0, 0, 1, 1]) {
  const guesses = Object.entries(typeof word === 'string' ? { [word]: 1 } : word)
    .map(([text, probability]) => ({
      text: text.trim(),
      shape: [...text.trim()].map(shapeOf).join(''),
      probability,
    }))
    .sort((a, b) => b.probability - a.probability);
  return { text: guesses[0].text, confidence: guesses[0].probability, guesses, left: 0, right: 1, box };
}

/** All the words stand on one line. */
function spell(page: string, ...phrase) {
  const words = [...page.split(' '), ...phrase].map((word, at) =>
    wordOf(word, [50 * at, 0, 50 * at + 40, 10]),
  );
  return new Speller(words).spell(words.slice(-phrase.length));
}

/** The text of the last word of a column. */
function lastOf(...column) {
  const words = column.map((word, row) => wordOf(word, [0, 15 * row, 40, 15 * row + 10]));
  return new Speller(words).spell(words.slice(-1))[0].text;
}
const texts = (page: string, ...phrase) => spell(page, ...phrase).map(({ text }) => text);

const [ENGLISH, RUSSIAN] = ['Quarterly figures 1,204.50 3,118.25', 'Наименование Количество Единица'];
// Latin letters only, and the Cyrillic words that look the same.
const [TOPT, HA] = ['TOPT', 'Ha'];
const [ТОРТ, На] = ['\u0422\u041e\u0420\u0422', '\u041d\u0430'];

test('a word settles on the script of its telling letters', () => {
  expect(texts(ENGLISH, '\u0425enopus', `${HA}бор`)).toEqual(['Xenopus', `${На}бор`]);
});

test('a word of look-alikes follows its phrase, and then its page', () => {
  expect(texts(RUSSIAN, TOPT)).toEqual([ТОРТ]);
  expect(texts(ENGLISH, ТОРТ)).toEqual([TOPT]);
  expect(texts(RUSSIAN, TOPT, 'Windows')).toEqual([TOPT, 'Windows']);
});

test('a Greek symbol leaves the letters beside it Latin', () => {
  expect(texts(ENGLISH, 'ΔT', '\u039aα')).toEqual(['ΔT', 'Kα']);
});

test('a script that the page lacks loses a close call, and wins it on its own page', () => {
  const guesses = { マス: 0.6, '7X': 0.3 };
  expect(texts(ENGLISH, guesses)).toEqual(['7X']);
  expect(texts('サービス 分類 タイトル', guesses)).toEqual(['マス']);
});

test('punctuation is wide only on an East Asian page', () => {
  expect(texts(ENGLISH, 'nurses），')).toEqual(['nurses),']);
  expect(texts('营业收入', '（万元）')).toEqual(['（万元）']);
});

test('a number takes the form of the others, and stays doubtful', () => {
  expect(spell(ENGLISH, { '9.200.84': 0.5, '9,200.84': 0.4 })).toMatchObject([
    { text: '9,200.84', confidence: 0.4 },
  ]);
});

test("the page never changes a number's digits", () => {
  expect(texts('18.5 18.5 18.5', { '16.5': 0.5, '18.5': 0.45 })).toEqual(['16.5']);
});

test.each([
  ['1', ['7', '12', '3'], { I: 0.75, 1: 0.25 }],
  ['I', ['X', 'V', 'L'], { 1: 0.55, I: 0.45 }],
  ['KT20591', ['KT20417', 'KT20433', 'KT20468'], { KT20S91: 0.8, KT20591: 0.2 }],
  ['61.35', ['8.20', '14.75', '3.10'], { 6135: 0.7, 61.35: 0.3 }],
  ['-4.5', ['1.5', '2.0', '7.5', '3.5'], { '-4.5': 0.55, 4.5: 0.45 }],
  ['-', ['15', '20', '75', '35'], { '-': 0.55, 4: 0.45 }],
  ['B', ['Marks', '15', '20', '75', '35'], { B: 0.97, 8: 0.03 }],
])('%s is chosen under %j', (wanted, column, guesses) => {
  expect(lastOf(...column, guesses)).toBe(wanted);
});

test("a number takes the page's decimal mark, though some others are misread too", () => {
  const unsure = { '18,4': 0.9, '18.4': 0.1 };
  expect(texts('1.5 2.0 7.5 3.5 8.1 9.9 0.2 4,4 6,1', unsure)).toEqual(['18.4']);
  expect(texts('1,5 2,0 7,5', unsure)).toEqual(['18,4']);
});

test('a sure comma gives way only on a page whose points are blurred', () => {
  const points = (chance) =>
    ['1', '2', '7', '3', '8'].map((whole) => ({ [`${whole}.5`]: chance, [`${whole},5`]: 1 - chance }));
  expect(lastOf(...points(0.85), '4,5')).toBe('4.5');
  expect(lastOf(...points(0.99), '4,5')).toBe('4,5');
});

test("a word is spelt as the page's other words are", () => {
  expect(texts('carpenter sharpen', { horpist: 0.6, harpist: 0.4 })).toEqual(['harpist']);
});
