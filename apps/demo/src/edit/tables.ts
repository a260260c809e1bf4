import { joinLines, type Cell, type Result, type Segment, type Table } from '@legr/table/internal';
import { checked, guessed, isFilled, isGuess, settled } from './cells';
import { divide, isAsRead, textsByWord } from './content';
import { relocate } from './layout';
import { after, AXES, unit, type Axis } from './slots';
import { deleteTracks } from './tracks';

/** What is written round a table, in the order in which it is read. */
export const SIDE_TEXTS = ['introduction', 'caption', 'units', 'notes'] as const;

export type SideText = (typeof SIDE_TEXTS)[number];

/** The indices of the segments that are in one of the tables. */
export function takenWords(tables: readonly Table[]): Set<number> {
  return new Set(tables.flatMap((table) => table.cells.flatMap((cell) => cell.segments)));
}

/** The rows or columns in which a filled cell starts. */
const usedTracks = (cells: readonly Cell[], axis: Axis): Set<number> =>
  new Set(cells.filter(isFilled).map((cell) => cell[axis]));

/** `table` without `words`, and without the rows and columns that this empties. `undefined` if nothing is left. */
function withoutWords(table: Table, words: Set<number>, segments: readonly Segment[]): Table | undefined {
  const losing = new Set(table.cells.filter((cell) => cell.segments.some((index) => words.has(index))));
  if (losing.size === 0) return table;
  const rest = (cell: Cell): Cell => {
    const left = settled(cell, divide(cell, 2, (index) => Number(words.has(index)), segments)[0]);
    return isFilled(left) && !isAsRead(cell, segments) ? guessed(left) : left;
  };
  const cells = table.cells.map((cell) => (losing.has(cell) ? rest(cell) : cell));
  if (!cells.some(isFilled)) return undefined;
  let left = { ...table, cells };
  for (const axis of ['row', 'col'] as const) {
    const used = usedTracks(cells, axis);
    for (let track = table[AXES[axis].count] - 1; track >= 0; track--) {
      const covers = (cell: Cell): boolean => cell[axis] <= track && track < after(cell, axis);
      if (used.has(track) || ![...losing].some(covers)) continue;
      left = deleteTracks(left, axis, unit({ row: track, col: track }));
    }
  }
  return left;
}

/** `table` with the text that was typed for its words in `others`. Where it has to be dealt out, that is a guess. */
function withCorrections(table: Table, others: readonly Table[], segments: readonly Segment[]): Table {
  const words = takenWords([table]);
  const retyped = others
    .flatMap(({ cells }) => cells)
    .filter((cell) => cell.segments.some((index) => words.has(index)) && !isAsRead(cell, segments));
  const corrected = (cell: Cell): Cell => {
    const sources = retyped.filter((other) => other.segments.some((index) => cell.segments.includes(index)));
    if (sources.length === 0) return cell;
    const [first] = sources;
    const isSame =
      sources.length === 1 && first.segments.toSorted().join() === cell.segments.toSorted().join();
    if (isSame && !isGuess(first)) return checked(cell, first.text);
    const typed = sources.flatMap((source) => textsByWord(source, segments));
    const texts = cell.segments.flatMap((index) => {
      const own = typed.filter(([word]) => word === index).map(([, text]) => text);
      return own.length > 0 ? own : segments[index].text;
    });
    return guessed(checked(cell, joinLines(texts).text));
  };
  return { ...table, cells: table.cells.map(corrected) };
}

/**
 * Whether `taken` is most of a table on one page. The words that the model `found` in tables count where it has any,
 * since the others may have come in with a region that was drawn too wide.
 */
function isMostOf(table: Table, taken: Set<number>, found: Set<number>): boolean {
  if (table.regions?.[0].page !== table.regions?.at(-1)?.page) return false;
  const all = [...takenWords([table])];
  const own = all.some((index) => found.has(index)) ? all.filter((index) => found.has(index)) : all;
  return own.filter((index) => taken.has(index)).length > own.length / 2;
}

/**
 * Adds a table, in reading order, and gives its index. Other tables give up its words and keep the rest. One that
 * gives up most of them hands on its side texts. `upright` are the pages' segments, and `read` is the first result.
 */
export function placeTable(
  tables: readonly Table[],
  added: Table,
  upright: readonly Segment[],
  read: Pick<Result, 'segments' | 'tables'>,
): { tables: Table[]; index: number } {
  const [words, found] = [takenWords([added]), takenWords(read.tables)];
  const left = tables.map((table) => withoutWords(table, words, upright));
  const replaced = tables.filter((table, i) => !left[i] || isMostOf(table, words, found));
  const kept = left.flatMap((table, i) => {
    if (!table || table === tables[i]) return table ?? [];
    return { ...relocate(table, read.segments), ...(replaced.includes(tables[i]) && sideTextsOf([])) };
  });
  const own = { ...withCorrections(added, tables, upright), ...sideTextsOf([...replaced, added]) };
  const start = ({ regions }: Table): number[] => [regions?.[0].page ?? 1, regions?.[0].box[1] ?? 0];
  const all = [...kept, own].sort((a, b) => start(a)[0] - start(b)[0] || start(a)[1] - start(b)[1]);
  return { tables: all, index: all.indexOf(own) };
}

/** Each side text of all the `tables`, one under the other. */
function sideTextsOf(tables: readonly Table[]): Pick<Table, SideText> {
  const joined = (name: SideText): string =>
    [...new Set(tables.flatMap((table) => table[name] ?? []))].join('\n');
  return Object.fromEntries(SIDE_TEXTS.map((name) => [name, joined(name) || undefined]));
}
