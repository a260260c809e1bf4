import { checkTable, Random } from '@legr/table/internal';
import { canonicalize } from './canonicalize';
import { generateMarkup } from './generate';
import { fromSketch, toSketch } from './testing/sketch';

const canonical = (headerRows, ...sketch) => toSketch(canonicalize(fromSketch(headerRows, ...sketch)));

test('header cells take the blanks above and below them, and a blank corner stays single slots', () => {
  expect(canonical(2, '|G|<|p|', '^|a|b||q', 'x|1|2|3|4')).toEqual(['|G|<|p|q', '|a|b|^|^', 'x|1|2|3|4']);
});

test('stacked header cells of one width become one, and the row that they leave goes', () => {
  const table = canonicalize(fromSketch(2, 'Name|Mass', '|(kg)', 'x|1'));
  expect(toSketch(table)).toEqual(['Name|Mass\n(kg)', 'x|1']);
  expect(table.headerRows).toBe(1);
});

test('a section spans the table, but a last row does not', () => {
  expect(canonical(1, 'a|b|c', 'S||', 'x|1|2', 'end||')).toEqual(['a|b|c', 'S|<|<', 'x|1|2', 'end||']);
});

test('only first-column labels span the blanks under them, and a section does not', () => {
  expect(canonical(1, 'a|b|c', 'x|u|1', '||2', 'S||', '|v|3')).toEqual([
    'a|b|c',
    'x|u|1',
    '^||2',
    'S|<|<',
    '|v|3',
  ]);
});

test('the header grows by a row of names under a spanning cell, not by one of figures', () => {
  expect(canonicalize(fromSketch(1, 'a|G|<', '|n|mean', 'x|1|2')).headerRows).toBe(2);
  expect(canonicalize(fromSketch(1, 'a|G|<', 'w|3|4', 'x|1|2')).headerRows).toBe(1);
});

test('generated tables stay valid, keep their words and are left alone', () => {
  const words = ({ cells }) => cells.flatMap(({ text }) => text.match(/\S+/g) ?? []).sort();
  for (let seed = 0; seed < 100; seed++) {
    const markup = generateMarkup(new Random(seed));
    const table = canonicalize(markup);
    checkTable(table);
    expect(words(table)).toEqual(words(markup));
    expect(markup).toEqual(generateMarkup(new Random(seed)));
  }
});
