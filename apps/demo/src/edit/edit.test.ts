import { isDoubtful, tile, toJson, type Table } from '@legr/table';
import { cutOut, emptyCells, pasteCells, pasteText } from './block';
import { moveSegment, plain, setText } from './cells';
import { changedSlot } from './change';
import { begin, insert, record, redo, undo } from './history';
import { boxOf, partsOn, relocate } from './layout';
import { linesOf, mergeCells, retype } from './merge';
import { cellAt, rangeOf } from './slots';
import { splitCells } from './split';
import { placeTable } from './tables';
import { lines, sample, slots } from './testing';
import { deleteTracks, insertTrack, toggleHeader } from './tracks';

const { table, segments } = sample(['A|B|C', 'd|e|f', 'g|h|i']);

/** As the model gives a span, or as an earlier release stored a merge: without the cells that it was made of. */
const spanned: typeof mergeCells = (...input) => plain(mergeCells(...input));

const marked = ({ cells }: Table) => cells.filter(isDoubtful).map(({ text }) => text);

describe('text', () => {
  test('a correction keeps the words and drops the doubt', () => {
    const cell = cellAt(setText(table, slots(1, 1), '007'), slots(1, 1));
    expect(cell).toMatchObject({ text: '007', segments: [4], box: [200, 40, 240, 50] });
    expect(cell.confidence).toBeUndefined();
  });

  test('it survives a merge, a split and a move', () => {
    const merged = mergeCells(setText(table, slots(1, 1), 'X'), slots(1, 0, 1, 3), segments);
    expect(lines(merged)[1]).toBe('d X f||');
    expect(lines(splitCells(merged, slots(1, 0, 1, 3), 'col', segments))[1]).toBe('d|X|f');
    expect(lines(moveSegment(merged, 4, slots(2, 0), segments)).slice(1)).toEqual(['d f||', 'X g|h|i']);
  });

  test('added words stay with the word before them', () => {
    const merged = setText(mergeCells(table, slots(1, 0, 1, 2), segments), slots(1, 0), 'd and e');
    expect(lines(splitCells(merged, slots(1, 0, 1, 2), 'col', segments))[1]).toBe('d and|e|f');
  });

  test.each([
    ['Upper Hill', 'Hill', 'Upper|Hill 5'],
    ['Upper Hill', 'Street', 'Upper Hill|Street 5'],
    ['Hill Road West', 'Hill', 'Road West|Hill 5'],
    ['Mill Str eet', 'Street', 'Mill|Str eet 5'],
    ['The Mill Street', 'Street', 'The Mill|Street 5'],
  ])('of "Hill Street" retyped as "%s", moving "%s" moves that word', (typed, word, expected) => {
    const street = sample(['Hill Street|5']);
    const index = street.segments.findIndex(({ text }) => text === word);
    const retyped = setText(street.table, slots(0, 0), typed);
    const moved = moveSegment(retyped, index, slots(0, 1), street.segments);
    expect([lines(moved), marked(moved)]).toEqual([[expected], expected.split('|')]);
  });

  test('a doubtful text stays doubtful when its cell is only merged or its word moved', () => {
    const read = segments.with(4, { ...segments[4], confidence: 0.1 });
    const before = { ...table, cells: table.cells.with(4, { ...table.cells[4], textConfidence: 0.1 }) };
    expect(marked(mergeCells(before, slots(1, 0, 1, 2), read))).toEqual(['d e']);
    expect(marked(moveSegment(before, 4, slots(2, 1), read))).toEqual(['e h']);
    expect(marked(setText(before, slots(1, 1)))).toEqual([]);
  });
});

describe('merging and splitting', () => {
  const block = slots(1, 1, 2, 2);
  const merged = mergeCells(table, block, segments);

  test('a merged cell reads its words in order, and a selection takes all of it', () => {
    expect(cellAt(merged, slots(2, 2))).toMatchObject({ ...block, text: 'e f h i', segments: [4, 5, 7, 8] });
    expect(rangeOf(merged, slots(1, 0), slots(1, 1))).toEqual(slots(1, 0, 2, 3));
  });

  test('a span comes apart along one axis at a time', () => {
    const rows = splitCells(plain(merged), block, 'row', segments);
    expect(lines(rows)).toEqual(['A|B|C', 'd|e f|', 'g|h i|']);
    expect(lines(splitCells(rows, block, 'col', segments))).toEqual(lines(table));
  });

  const loans = sample([
    'Branch|2022|2023',
    'Central|84,310|88,905',
    'Riverside||30,418',
    'Hill Street|22,650|24,087',
  ]);
  const words = loans.segments;

  test.each([
    ['row', slots(1, 0, 2, 3)],
    ['col', slots(0, 1, 4, 2)],
  ] as const)('a split undoes a merge of two whole %ss', (axis, range) => {
    const before = { ...loans.table, headerRows: 0 };
    expect(splitCells(mergeCells(before, range, words), range, axis, words)).toEqual(before);
  });

  test.each([
    ['910\n1 104', ['910', '1 104']],
    ['910 1\n104', ['910 1', '104']],
    ['\nUpper 1,104', ['', 'Upper 1,104']],
  ])('a merged cell that is retyped as %j gives each part its line', (typed, expected) => {
    const rain = sample(['Rain', '910', '1,104']);
    const pair = slots(1, 0, 2);
    const both = mergeCells(rain.table, pair, rain.segments);
    expect(linesOf(cellAt(both, pair), rain.segments)).toEqual(['910', '1,104']);
    const split = splitCells(retype(both, pair, typed, rain.segments), pair, 'row', rain.segments);
    expect([lines(split).slice(1), marked(split)]).toEqual([expected, []]);
  });

  test('a split that has to guess marks the cells, and a merge keeps the mark', () => {
    const pair = slots(1, 1, 1, 2);
    const retyped = retype(mergeCells(loans.table, pair, words), pair, '84,310 88 905', words);
    const split = splitCells(retyped, pair, 'col', words);
    expect(marked(split).join(' ')).toBe('84,310 88 905');
    expect(marked(mergeCells(split, slots(1, 0, 1, 2), words))).toHaveLength(2);
    expect(marked(splitCells(spanned(loans.table, pair, words), pair, 'col', words))).toEqual([
      '84,310',
      '88,905',
    ]);
  });

  test('parts survive a column inserted through the merge, and not one deleted from it', () => {
    const wider = insertTrack(mergeCells(loans.table, slots(1, 1, 1, 2), words), 'col', 2, 'before');
    const split = splitCells(wider, slots(1, 1, 1, 3), 'col', words);
    expect([lines(split)[1], marked(split)]).toEqual(['Central|84,310||88,905', []]);
    const shifted = deleteTracks(wider, 'col', slots(0, 1));
    expect(marked(splitCells(shifted, slots(1, 1, 1, 2), 'col', words))).toEqual(['84,310', '88,905']);
  });

  test('where no other cell shows the line, a span is cut between its own words', () => {
    const rows = slots(1, 0, 2, 3);
    expect(lines(splitCells(spanned(loans.table, rows, words), rows, 'row', words)).slice(1, 3)).toEqual([
      'Central 84,310 88,905||',
      'Riverside 30,418||',
    ]);
    const years = [0, 1, 2, 3].reduce((sum, row) => spanned(sum, slots(row, 1, 1, 2), words), loans.table);
    expect(lines(splitCells(years, slots(1, 1, 1, 2), 'col', words))[1]).toBe('Central|84,310|88,905');
  });

  test.each([
    ['84,310 88,906', 'Central|84,310|88,906'],
    ['88,906', 'Central||88,906'],
    ['about 84,300 88,906', 'Central|about 84,300|88,906'],
  ])('a merged cell that is retyped as "%s" puts each figure under its year', (typed, expected) => {
    const pair = slots(1, 1, 1, 2);
    for (const merge of [mergeCells, spanned]) {
      const retyped = setText(merge(loans.table, pair, words), pair, typed);
      expect(lines(splitCells(retyped, pair, 'col', words))[1]).toBe(expected);
    }
  });

  test('text that stands for no word of the page goes back to its cell', () => {
    const typed = setText(setText(loans.table, slots(2, 1), '31,276'), slots(2, 0), 'By the river');
    const row = slots(2, 0, 1, 3);
    const moved = insertTrack(mergeCells(typed, row, words), 'row', 1, 'before');
    expect(lines(splitCells(moved, { ...row, row: 3 }, 'col', words))[3]).toBe('By the river|31,276|30,418');
  });

  test('wrapped cells keep their lines together', () => {
    const wrapped = sample(['Open on/weekdays|Closed in/August']);
    const pair = mergeCells(wrapped.table, slots(0, 0, 1, 2), wrapped.segments);
    expect(pair.cells[0].text).toBe('Open on weekdays Closed in August');
  });

  test('what a merge remembers is not exported', () => {
    expect(toJson({ version: 1, source: '', segments, tables: [plain(merged)] })).not.toContain('parts');
  });

  test('two rows that were read as one come apart at the gap', () => {
    const pairs = [0, 1, 2].reduce((sum, col) => mergeCells(sum, slots(1, col, 2), segments), table);
    const fused = deleteTracks(pairs, 'row', slots(2, 0));
    expect(lines(fused)).toEqual(['A|B|C', 'd g|e h|f i']);
    expect(lines(splitCells(fused, slots(1, 0, 1, 3), 'row', segments))).toEqual(lines(table));
    const one = splitCells(fused, slots(1, 0), 'row', segments);
    expect(lines(one)).toEqual(['A|B|C', 'd|e h|f i', 'g||']);
    expect(cellAt(one, slots(2, 1)).rowSpan).toBe(2);
  });

  test('no cell crosses the lower edge of the header', () => {
    expect(() => mergeCells(table, slots(0, 0, 2), segments)).toThrow('header');
    expect(toggleHeader(merged, slots(1, 0)).headerRows).toBe(3);
    expect(toggleHeader(table, slots(0, 0)).headerRows).toBe(0);
  });
});

describe('rows and columns', () => {
  test('a new row at the edge of the header is like the row that it was added to', () => {
    expect(insertTrack(table, 'row', 1, 'after').headerRows).toBe(2);
    expect(insertTrack(table, 'row', 1, 'before').headerRows).toBe(1);
    expect(lines(insertTrack(table, 'col', 3, 'after'))[0]).toBe('A|B|C|');
  });

  test('a span grows and shrinks, and keeps its text', () => {
    const merged = mergeCells(table, slots(0, 0, 1, 2), segments);
    expect(cellAt(insertTrack(merged, 'col', 1, 'before'), slots(0, 0)).colSpan).toBe(3);
    expect(lines(deleteTracks(merged, 'col', slots(1, 0)))).toEqual(['A B|C', 'e|f', 'h|i']);
  });

  test('a deleted row leaves the region, and its words can be put back', () => {
    const shorter = relocate(deleteTracks(table, 'row', slots(0, 0)), segments);
    expect(shorter).toMatchObject({ headerRows: 0, regions: [{ page: 1, box: [0, 40, 440, 90] }] });
    expect(lines(moveSegment(shorter, 0, slots(0, 0), segments))[0]).toBe('A d|e|f');
    expect(() => deleteTracks(table, 'row', slots(0, 0, 3))).toThrow('nothing');
  });
});

describe('a table over two pages', () => {
  const long = sample(['A|B', 'c|d', 'e|f', 'g|h'], [2]);

  test('each page has its own grid, and new cells know their page', () => {
    const grown = relocate(insertTrack(long.table, 'row', 2, 'before'), long.segments);
    expect(partsOn(grown, 2, long.segments)[0].range).toEqual(slots(2, 0, 3, 2));
    expect(boxOf(partsOn(long.table, 2, long.segments)[0], slots(3, 1))).toEqual([120, 105, 240, 130]);
  });

  test('so has each column of a page', () => {
    const folded = sample(['A|B', 'c|d', 'e|f', 'g|h']);
    const words = folded.segments.map(({ box: [x0, y0, x1, y1], ...word }, i) => ({
      ...word,
      box: i < 4 ? ([x0, y0, x1, y1] as const) : ([x0 + 500, y0 - 80, x1 + 500, y1 - 80] as const),
    }));
    expect(partsOn(folded.table, 1, words).map(({ range }) => range)).toEqual([
      slots(0, 0, 2, 2),
      slots(2, 0, 2, 2),
    ]);
    expect(relocate(folded.table, words).regions?.map(({ box }) => box[0])).toEqual([0, 500]);
  });

  test('cells and words stay on their page', () => {
    expect(() => mergeCells(long.table, slots(1, 0, 2), long.segments)).toThrow('two pages');
    expect(() => moveSegment(long.table, 0, slots(3, 0), long.segments)).toThrow('another page');
  });
});

describe('a drawn region', () => {
  const long = sample(['A|B', 'c|d', 'e|f', 'g|h', 'i|j', 'k|l'], [2, 5]);
  const next = sample(['M|N', 'o|p'], [], long.segments, 80);
  const words = long.segments;
  const tables = [
    { ...long.table, caption: 'Long', notes: 'Noted' },
    { ...next.table, caption: 'Next', notes: 'Also noted' },
  ];
  const place = (before: Table[], drawn: Table) =>
    placeTable(before, relocate(drawn, words), words, { segments: words, tables });

  test('takes its rows out of a long table, which keeps the rest', () => {
    const placed = place(tables, cutOut(long.table, slots(3, 0, 1, 2)));
    expect(placed.tables.map(lines)).toEqual([['A|B', 'c|d', 'e|f', 'i|j', 'k|l'], ['M|N', 'o|p'], ['g|h']]);
    expect(placed.tables[0]).toMatchObject({ caption: 'Long', notes: 'Noted', headerRows: 1 });
    expect(placed.tables[0].regions?.map(({ page }) => page)).toEqual([1, 2, 3]);
    expect(placed.index).toBe(2);
  });

  test('that reaches into the next table takes only the words that it covers', () => {
    const [, drawn, rest] = place(tables, cutOut(next.table, slots(0, 0))).tables.toSorted(
      (a, b) => Number(a.caption === 'Next') - Number(b.caption === 'Next'),
    );
    expect([lines(drawn), lines(rest)]).toEqual([['M'], ['|N', 'o|p']]);
    expect(rest).toMatchObject({ caption: 'Next', notes: 'Also noted' });
  });

  test('that covers a table gets its caption, its notes and its corrected text', () => {
    const corrected = tables.with(1, setText(tables[1], slots(1, 1), 'typed'));
    const placed = place(corrected, next.table).tables;
    expect(placed).toHaveLength(2);
    expect(placed[0]).toBe(tables[0]);
    expect(placed[1]).toMatchObject({ caption: 'Next', notes: 'Also noted' });
    expect(lines(placed[1])).toEqual(['M|N', 'o|typed']);
  });

  test('that is drawn again after an overshoot takes the side texts from the scrap', () => {
    const page = sample(['A|B', 'c|d', 'a few|more words', 'of the|next paragraph']);
    const sides = { introduction: 'See:', caption: 'Loans', units: '(in tons)', notes: 'Noted' };
    const exact = relocate(cutOut(page.table, slots(0, 0, 2, 2)), page.segments);
    const read = { segments: page.segments, tables: [{ ...exact, ...sides }] };
    const overshot = placeTable(read.tables, page.table, page.segments, read).tables;
    const [table, scrap] = placeTable(overshot, exact, page.segments, read).tables;
    expect(table).toMatchObject(sides);
    expect(lines(scrap)).toHaveLength(2);
    expect(JSON.stringify(scrap)).not.toMatch(/See:|Loans|tons|Noted/);
  });

  test('that deals a retyped text out to several cells marks them', () => {
    const pair = slots(1, 0, 1, 2);
    const corrected = tables.with(1, setText(mergeCells(tables[1], pair, words), pair, 'o 1 p'));
    expect(marked(place(corrected, next.table).tables[1])).toEqual(['o 1', 'p']);
  });
});

describe('pasting', () => {
  const texts = (...rows: string[]) => sample(rows).table;

  test('one text fills the selection, even an empty one', () => {
    expect(lines(pasteText(table, slots(1, 1, 2), texts('x')))).toEqual(['A|B|C', 'd|x|f', 'g|x|i']);
    expect(lines(pasteText(table, slots(1, 1), texts('')))[1]).toBe('d||f');
  });

  test('a block loses nothing at the edge of the table or on a merged cell', () => {
    const merged = mergeCells(table, slots(2, 1, 1, 2), segments);
    const pasted = pasteText(merged, slots(2, 1, 1, 2), texts('1|2|3', '4||'));
    expect(lines(pasted)).toEqual(['A|B|C|', 'd|e|f|', 'g|1 2||3', '|4||']);
    expect(() => pasteText(table, slots(0, 0), tile(999, 1, 0, []))).toThrow('at most');
  });

  test('a column that was cut brings its words and its merges', () => {
    const [merged, column] = [mergeCells(table, slots(1, 2, 2), segments), slots(0, 2, 3)];
    const wider = insertTrack(emptyCells(merged, column), 'col', 3, 'after');
    const moved = deleteTracks(pasteCells(wider, slots(0, 3), cutOut(merged, column)), 'col', column);
    expect(relocate(moved, segments)).toEqual(relocate(merged, segments));
  });
});

test('an edit leaves the other cells the same objects, which are stored once', () => {
  const edited = relocate(setText(table, slots(1, 1), 'x'), segments);
  expect(edited.cells.filter((cell) => !table.cells.includes(cell))).toHaveLength(1);
});

test.each([
  ['a text', setText(table, slots(2, 1), 'x'), { row: 2, col: 1 }],
  ['the last row', deleteTracks(table, 'row', slots(2, 0)), { row: 1, col: 0 }],
  ['a column', insertTrack(table, 'col', 1, 'before'), { row: 2, col: 1 }],
  ['the header', toggleHeader(table, slots(1, 0)), { row: 1, col: 0 }],
  ['the caption', { ...table, caption: 'x' }, undefined],
])('a change of %s is found', (_, edited, slot) => {
  expect(changedSlot(table, edited, 2)).toEqual(slot);
});

test('undo and redo retrace the edits, and a new edit ends the redo', () => {
  const history = record(record(begin('a'), 'b'), 'c');
  expect(undo(undo(undo(history))).present).toBe('a');
  expect(redo(undo(history))).toEqual(history);
  expect(redo(record(undo(history), 'd'))).toEqual({ past: ['a', 'b'], present: 'd', future: [] });
  expect(redo(insert(undo(history), 'd')).present).toBe('c');
});
