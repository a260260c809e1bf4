import { checkTable, tile, toRows, type Segment, type Table } from '@legr/table';
import fc from 'fast-check';
import { mergeCells, moveSegment, setText } from './cells';
import { begin, record, redo, undo } from './history';
import { boxOf, partOn, relocate } from './layout';
import { cellAt, rangeOf } from './slots';
import { splitCells } from './split';
import { placeTable } from './tables';
import { deleteTracks, insertTrack, toggleHeader } from './tracks';

/** A table with a word in each cell, on a pitch of 100 by 20. Rows from `pageBreak` on are on page 2. */
function sample(lines: string[], pageBreak = Infinity) {
  const segments: Segment[] = [];
  const cells = lines.flatMap((line, row) =>
    line.split(' ').map((text, col) => {
      const page = row < pageBreak ? 1 : 2;
      const index =
        segments.push({ text, page, box: [100 * col, 20 * row, 100 * col + 40, 20 * row + 10] }) - 1;
      return { row, col, rowSpan: 1, colSpan: 1, text, segments: [index], page, confidence: 0.5 };
    }),
  );
  return { table: relocate(tile(lines.length, cells.length / lines.length, 1, cells), segments), segments };
}

const slots = (row: number, col: number, rowSpan = 1, colSpan = 1) => ({ row, col, rowSpan, colSpan });
const lines = (table: Table) => toRows(table).map((row) => row.join('|'));
const { table, segments } = sample(['A B C', 'd e f', 'g h i']);

describe('text', () => {
  test('a correction keeps the words and drops the doubt', () => {
    const cell = cellAt(setText(table, slots(1, 1), '007'), slots(1, 1));
    expect(cell).toMatchObject({ text: '007', segments: [4], box: [100, 20, 140, 30] });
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
});

describe('merging and splitting', () => {
  const block = slots(1, 1, 2, 2);
  const merged = mergeCells(table, block, segments);

  test('a merged cell reads its words in order, and a selection takes all of it', () => {
    expect(cellAt(merged, slots(2, 2))).toMatchObject({ ...block, text: 'e f h i', segments: [4, 5, 7, 8] });
    expect(rangeOf(merged, slots(1, 0), slots(1, 1))).toEqual(slots(1, 0, 2, 3));
  });

  test('splitting both ways gives the cells back', () => {
    const rows = splitCells(merged, block, 'row', segments);
    expect(lines(rows)).toEqual(['A|B|C', 'd|e f|', 'g|h i|']);
    expect(lines(splitCells(rows, block, 'col', segments))).toEqual(lines(table));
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
    expect(shorter).toMatchObject({ headerRows: 0, regions: [{ page: 1, box: [0, 20, 240, 50] }] });
    expect(lines(moveSegment(shorter, 0, slots(0, 0), segments))[0]).toBe('A d|e|f');
    expect(() => deleteTracks(table, 'row', slots(0, 0, 3))).toThrow('nothing');
  });
});

describe('a table over two pages', () => {
  const long = sample(['A B', 'c d', 'e f', 'g h'], 2);

  test('each page has its own grid, and new cells know their page', () => {
    const grown = relocate(insertTrack(long.table, 'row', 2, 'before'), long.segments);
    expect(partOn(grown, 2, long.segments)?.range).toEqual(slots(2, 0, 3, 2));
    expect(boxOf(partOn(long.table, 2, long.segments)!, slots(3, 1))).toEqual([70, 55, 140, 70]);
  });

  test('cells and words stay on their page', () => {
    expect(() => mergeCells(long.table, slots(1, 0, 2), long.segments)).toThrow('two pages');
    expect(() => moveSegment(long.table, 0, slots(3, 0), long.segments)).toThrow('another page');
  });

  test('a drawn region replaces only its own page', () => {
    const drawn = relocate(deleteTracks(long.table, 'row', slots(0, 0, 3)), long.segments);
    expect(placeTable([long.table], drawn, long.segments).map(lines)).toEqual([['A|B', 'c|d'], ['g|h']]);
    expect(placeTable([drawn], drawn, long.segments)).toHaveLength(1);
  });
});

test('any run of edits leaves a valid table with each word in one cell', () => {
  const slot = fc.record({ row: fc.nat(5), col: fc.nat(5) });
  const step = fc.tuple(fc.nat(4), slot, slot, fc.constantFrom('row', 'col'), fc.nat(8));
  const property = fc.property(fc.array(step, { maxLength: 8 }), (steps) => {
    let edited = table;
    for (const [kind, from, to, axis, word] of steps) {
      const range = rangeOf(edited, from, to);
      const edits = [
        () => mergeCells({ ...edited, headerRows: 0 }, range, segments),
        () => splitCells(edited, range, axis, segments),
        () => insertTrack(edited, axis, range[axis], 'before'),
        () => moveSegment(edited, word, to, segments),
        () => toggleHeader(edited, range),
      ];
      edited = relocate(edits[kind](), segments);
      checkTable(edited);
    }
    expect(edited.cells.flatMap((cell) => cell.segments).sort()).toEqual([...segments.keys()]);
    expect(
      edited.cells
        .flatMap((cell) => cell.text.match(/\S/g) ?? [])
        .sort()
        .join(''),
    ).toBe('ABCdefghi');
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test('undo and redo retrace the edits, and a new edit ends the redo', () => {
  const history = record(record(begin('a'), 'b'), 'c');
  expect(undo(undo(undo(history))).present).toBe('a');
  expect(redo(undo(history))).toEqual(history);
  expect(redo(record(undo(history), 'd'))).toEqual({ past: ['a', 'b'], present: 'd', future: [] });
});
