import { shapeOf } from './look-alikes';
import { Speller } from './spelling';

/** A word is its text, or its guesses' probabilities. */
function wordOf(word) {
  const guesses = Object.entries(typeof word === 'string' ? { [word]: 1 } : word).map(
    ([text, probability]) => ({
      text: text.trim(),
      shape: [...text.trim()].map(shapeOf).join(''),
      probability,
    }),
  );
  return { text: guesses[0].text, confidence: guesses[0].probability, guesses, left: 0, right: 1 };
}

const spell = (page: string, ...phrase) =>
  new Speller([...page.split(' '), ...phrase].map(wordOf)).spell(phrase.map(wordOf));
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
