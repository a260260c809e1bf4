import { checkTable, InputError, isDoubtful, type Cell, type Table } from '@legr/table';
import fc from 'fast-check';
import { cutOut, emptyCells, pasteCells } from './block';
import { moveSegment } from './cells';
import { relocate } from './layout';
import { linesOf, mergeCells, retype } from './merge';
import { cellAt, overlap, rangeOf, unit, type Axis } from './slots';
import { splitCells } from './split';
import { lines, sample } from './testing';
import { deleteTracks, insertTrack, toggleHeader } from './tracks';

const { table: start, segments } = sample(['A|B|C D', 'e f|g|', 'h|i/j|k', '|l|m']);
const tokensOf = (cells: Cell[]) => cells.flatMap(({ text }) => text.match(/\S+/g) ?? []).sort();
const wordsOf = (cells: Cell[]) => cells.flatMap((cell) => cell.segments.map((i) => segments[i].text)).sort();

const slot = fc.record({ row: fc.nat(4), col: fc.nat(3) });
const axis = fc.constantFrom<Axis>('row', 'col');

/** Types a new token before the first word of one of a cell's lines. `g+3` belongs with the word `g`. */
function typeBefore(table: Table, cell: Cell, which: number, serial: number): [Table, string[]] {
  const typed = linesOf(cell, segments);
  const at = which % typed.length;
  const [word] = typed[at].match(/^\w/) ?? [];
  if (!word || isDoubtful(cell)) return [table, []];
  const token = `${word}+${serial}`;
  return [retype(table, cell, typed.with(at, `${token} ${typed[at]}`).join('\n'), segments), [token]];
}

test('no run of edits loses a word, or parts a text from its word without a mark', () => {
  const kind = fc.constantFrom(
    'merge',
    'merge',
    'split',
    'split',
    'type',
    'type',
    'insert',
    'delete',
    'move',
    'cut',
    'header',
  );
  const steps = fc.array(fc.tuple(kind, slot, slot, slot, axis, fc.nat(segments.length - 1)), {
    minLength: 4,
    maxLength: 12,
  });
  const property = fc.property(steps, (run) => {
    let table = { ...start, headerRows: 0 };
    run.forEach(([name, from, to, target, along, word], serial) => {
      const range = rangeOf(table, from, to);
      let [added, gone]: [string[], Cell[]] = [[], []];
      const edits = {
        merge: () => mergeCells(table, range, segments),
        split: () => splitCells(table, range, along, segments),
        insert: () => insertTrack(table, along, Math.min(from[along], range[along] + 1), 'before'),
        header: () => toggleHeader(table, range),
        move: () =>
          wordsOf(table.cells).includes(segments[word].text) ? moveSegment(table, word, to, segments) : table,
        type() {
          const typed = typeBefore(table, cellAt(table, from), word, serial);
          added = typed[1];
          return typed[0];
        },
        delete() {
          const at = Math.min(from[along], (along === 'row' ? table.rows : table.cols) - 1);
          gone = table.cells.filter((cell) => cell[along] === at && cell[`${along}Span`] === 1);
          return deleteTracks(table, along, unit({ row: at, col: at }));
        },
        cut() {
          const [emptied, corner] = [emptyCells(table, range), cellAt(table, target)];
          gone = emptied.cells.filter((cell) =>
            overlap(cell, { ...range, row: corner.row, col: corner.col }),
          );
          return pasteCells(emptied, corner, cutOut(table, range));
        },
      };
      let next: Table;
      try {
        next = relocate(edits[name](), segments);
      } catch (error) {
        if (error instanceof InputError && /header|nothing/.test(error.message)) return;
        throw error;
      }
      checkTable(next);
      expect(tokensOf([...next.cells, ...gone])).toEqual([...tokensOf(table.cells), ...added].sort());
      expect(wordsOf([...next.cells, ...gone])).toEqual(wordsOf(table.cells));
      for (const cell of next.cells.filter((each) => !isDoubtful(each))) {
        expect([...new Set(tokensOf([cell]).map((token) => token[0]))].sort()).toEqual(wordsOf([cell]));
      }
      table = next;
    });
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test('typing and inserting give the same table inside merges as outside them', () => {
  const merges = fc.array(fc.tuple(slot, slot), { minLength: 1, maxLength: 3 });
  const inserts = fc.array(fc.tuple(axis, fc.nat(3)), { maxLength: 3 });
  const property = fc.property(merges, inserts, (ranges, tracks) => {
    const edit = (before: Table) => {
      const change = (line: string) => (line ? `g ${line} A` : 'h');
      const typed = before.cells.reduce(
        (sum, cell) => retype(sum, cell, linesOf(cell, segments).map(change).join('\n'), segments),
        before,
      );
      return tracks.reduce((sum, [along, line]) => insertTrack(sum, along, line, 'before'), typed);
    };
    const plain = { ...start, headerRows: 0 };
    let table = edit(ranges.reduce((sum, [a, b]) => mergeCells(sum, rangeOf(sum, a, b), segments), plain));
    const merged = () => table.cells.find(({ rowSpan, colSpan }) => rowSpan * colSpan > 1);
    for (let cell = merged(); cell; cell = merged()) {
      table = splitCells(table, cell, cell.rowSpan > 1 ? 'row' : 'col', segments);
    }
    expect(lines(table)).toEqual(lines(edit(plain)));
    expect(table.cells.filter(isDoubtful)).toEqual([]);
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});
