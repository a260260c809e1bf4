import { Random } from '@legr/table/internal';
import { ENGLISH, pickLanguage } from './language';

const languages = Array.from({ length: 80 }, (_, seed) => pickLanguage(new Random(seed), 1));

test('words change, the same way each time, while figures and codes stay', () => {
  for (const { translate } of languages) {
    expect(translate('Household income')).not.toMatch(/household|income/i);
    expect(translate('income')).toBe(translate('income'));
    expect(translate('1,204.50 EUR (AB-12)')).toBe('1,204.50 EUR (AB-12)');
  }
});

test.each(['Latin', 'Cyrillic', 'Han', 'Hebrew'])('some languages are in %s script', (script) => {
  const written = languages.filter(({ translate }) =>
    new RegExp(`^\\p{sc=${script}}+$`, 'u').test(translate('Income')),
  );
  expect(new Set(written.map(({ rightToLeft }) => rightToLeft))).toEqual(new Set([script === 'Hebrew']));
});

test('a chance of 0 always gives English', () => {
  expect(pickLanguage(new Random(0), 0)).toBe(ENGLISH);
});
