import { checkTable, Random } from '@legr/table/internal';
import { draftOf } from './draft';
import { generateDraft, GENRES } from './generate';
import { toSketch } from './testing/sketch';

const drafts = (genre) => Array.from({ length: 40 }, (_, seed) => generateDraft(new Random(seed), genre));

test.each(GENRES)('%s: cells tile the grid, and their text is whole', (genre) => {
  for (const draft of drafts(genre)) {
    checkTable({ ...draft, cells: draft.cells.map((cell) => ({ ...cell, segments: [] })) });
    expect(draft.cells.map(({ text }) => text).join(' ')).not.toMatch(/undefined|NaN|Infinity/);
    expect(draft.rows).toBeGreaterThan(draft.headerRows);
  }
});

test('a row skips the slots that are spanned from above, and ends in blanks', () => {
  const rows = [
    [
      { text: 'a', rowSpan: 2 },
      { text: 'b', colSpan: 2 },
    ],
    ['c'],
  ];
  expect(toSketch(draftOf({ headerRows: 0, rows }, { id: 't', domain: 'general' }))).toEqual([
    'a|b|<',
    '^|c|',
  ]);
});

test("a statement's entry is a debit or a credit, never both", () => {
  const entries = drafts('statement').flatMap((draft) => {
    const [header, ...body] = toSketch(draft).map((row) => row.split('|'));
    const debit = header.indexOf('Debit');
    return debit < 0
      ? []
      : body.map((row) => row.slice(debit, debit + 2).filter((text) => /[1-9]/.test(text)).length);
  });
  expect(Math.max(...entries)).toBe(1);
});

test("an estimate's error stands in the next row, in the same column", () => {
  for (const draft of drafts('estimates')) {
    const body = toSketch(draft)
      .slice(draft.headerRows)
      .map((row) => row.split('|').at(-1));
    const errors = body.flatMap((text, row) => (/^[([]/.test(text) ? [body[row - 1]] : []));
    expect(errors.length).toBeGreaterThan(1);
    for (const above of errors) expect(above).toMatch(/^-?\d*\.\d+\**$/);
  }
});
