import { LimitError, type Table } from '@legr/table';
import type { Line } from './lines';
import { centre, keysOf } from './words';

/** Every row is tried at every line. */
const MAX_PAIRS = 5_000_000;
/** What it costs to pass over a line, or to give a row one more. */
const LINE_COST = 0.5;
/** A phrase with a smaller share of its letter triples in a row is taken to be prose beside the table. */
const LEAST_SHARE = 0.35;

/** Numbers the letter triples of words. Most of a word's triples survive a misread letter. */
function tripleCoder(): { code: (keys: string[]) => number[]; codes: Map<string, number> } {
  const codes = new Map<string, number>();
  const code = (keys: string[]): number[] =>
    keys.flatMap((key) =>
      Array.from({ length: key.length }, (_, at) => {
        const triple = ` ${key} `.slice(at, at + 3);
        if (!codes.has(triple)) codes.set(triple, codes.size);
        return codes.get(triple) as number;
      }),
    );
  return { code, codes };
}

/** Takes the triples of fitting phrases out of `stock`, notes them in `taken`, and returns how well they fit. */
function take(phrases: readonly number[][], stock: Int32Array, taken: number[]): number {
  let gain = 0;
  for (const phrase of phrases) {
    const before = taken.length;
    for (const triple of phrase) {
      if (stock[triple] === 0) continue;
      stock[triple]--;
      taken.push(triple);
    }
    const fit = taken.length - before - LEAST_SHARE * phrase.length;
    if (fit > 0) gain += fit;
    else while (taken.length > before) stock[taken.pop() as number]++;
  }
  return gain;
}

/** For each row, the start and end of its run of lines, chosen so that the rows in order explain the most text. */
function bestRuns(table: Table, lines: readonly Line[]): [from: number, to: number][] {
  const { code, codes } = tripleCoder();
  const printed = lines.map(({ phrases }) => phrases.map((words) => code(words.map(({ key }) => key))));
  const rows = Array.from({ length: table.rows }, (): string[][] => []);
  for (const { row, rowSpan, text } of table.cells) {
    for (const cells of rows.slice(row, row + rowSpan)) cells.push(keysOf(text));
  }
  const wanted = rows.map((cells) => code(cells.flat()));
  const stock = new Int32Array(codes.size);

  // scores[j] is the best for the rows so far within the first j lines. The table may start anywhere.
  let scores = new Float64Array(lines.length + 1);
  const starts = rows.map((cells, row) => {
    const longest = Math.max(...cells.map((keys) => keys.length)) + 2;
    const next = scores.slice();
    const start = Int32Array.from(next.keys());
    for (const triple of wanted[row]) stock[triple]++;
    for (let from = 0; from < lines.length; from++) {
      const taken: number[] = [];
      let [score, idle] = [scores[from] + LINE_COST * 0.9, 0];
      for (let to = from; to < from + longest && lines[to]?.page === lines[from].page && idle < 3; to++) {
        const gain = take(printed[to], stock, taken);
        idle = gain > 0 ? 0 : idle + 1;
        score += gain - LINE_COST;
        if ((gain > 0 || to === from) && score > next[to + 1]) [next[to + 1], start[to + 1]] = [score, from];
        if (to === from && gain === 0) break;
      }
      for (const triple of taken) stock[triple]++;
    }
    for (const triple of wanted[row]) stock[triple] = 0;
    // -1 marks a line that is passed over, such as a running head between two pages.
    for (let to = 1; to <= lines.length; to++) {
      if (next[to - 1] - LINE_COST > next[to]) [next[to], start[to]] = [next[to - 1] - LINE_COST, -1];
    }
    scores = next;
    return start;
  });

  let end = scores.reduce((best, score, at) => (score > scores[best] + 1e-6 ? at : best), 0);
  return starts
    .toReversed()
    .map((start): [number, number] => {
      while (start[end] < 0) end--;
      const to = end;
      end = start[to];
      return [end, to];
    })
    .reverse();
}

/** The lines that each row of `table` is printed on. */
export function alignRows(table: Table, lines: readonly Line[]): Line[][] {
  if (table.rows * lines.length > MAX_PAIRS) {
    throw new LimitError(
      `${table.rows} rows times ${lines.length} lines of text are past the limit of ${MAX_PAIRS}; give the table as JSON`,
    );
  }
  const runs = bestRuns(table, lines);
  const rows = runs.map(([from, to]) => lines.slice(from, to));
  // A line between two rows of one page is the table's, however badly it was read. It joins the nearer row.
  const filled = [...runs.keys()].filter((row) => rows[row].length > 0);
  for (const [index, lower] of filled.slice(1).entries()) {
    const upper = filled[index];
    const [from, to] = [runs[upper][1], runs[lower][0]];
    if (lines[from - 1].page !== lines[to].page) continue;
    const middle = (centre(lines[from - 1], 1) + centre(lines[to], 1)) / 2;
    for (const line of lines.slice(from, to)) rows[centre(line, 1) <= middle ? upper : lower].push(line);
  }
  return rows;
}
