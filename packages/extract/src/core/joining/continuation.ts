import { indentLevels } from '@legr/table/internal';
import type { PageResult, PageTable } from '../page-result';
import { foundCandidates, looseCandidates, rereadCandidates } from './candidates';
import { isCutRow } from './cut-row';
import { goesOn, isCutOff, type Candidate, type OpenTable } from './goes-on';
import { kindOf, labelsOf, TableProfile } from './profile';
import { RunningHeads, titlesOf } from './titles';

/** How a part of a table fits under the parts before it. */
export interface Continuation {
  /** For each of the part's columns, its column in the whole table. */
  columns: readonly number[];
  /** Leading rows of the part that repeat the header. */
  repeatedRows: number;
  /** Its first row after those is the rest of the last row of the part before. */
  cutRow: boolean;
  /** The indent of each row's label, measured against the first part's labels. Absent if the part is shifted. */
  indents?: Map<number, number>;
}

/** A table of a page. With `continuation`, it goes on from the table before it. */
export type Part = PageTable & { continuation?: Continuation };

/** Starts a table with its first part. One without any text gives nothing to judge a continuation by. */
function openTable(page: PageResult, part: PageTable): OpenTable | undefined {
  const { cols, headerRows, cells } = part.table;
  if (cells.every(({ text }) => text === '')) return undefined;
  const columns = Array.from({ length: cols }, (_, col) => col);
  // A row of words alone at the foot of a page tells nothing of the values to come, since it may be their header.
  const isBare = cells.every(({ row, text }) => text === '' || (row === 0 && kindOf(text) !== 'number'));
  const sheet = { page, part, columns, shift: 0, firstRow: Math.max(headerRows, Number(isBare)) };
  return { profile: new TableProfile(sheet), titles: titlesOf(page, part), last: sheet };
}

/** Adds a part to the open table. */
function extend(open: OpenTable, { sheet, resized }: Candidate): Part {
  const { profile, last } = open;
  const { page, part, columns, firstRow, shift } = sheet;
  const cutRow = last.page !== page && isCutOff(open, sheet) && isCutRow(profile, last, sheet);
  const continuation: Continuation = { columns, repeatedRows: firstRow, cutRow };
  if (shift === 0 && !resized && columns[0] === 0) {
    const labels = labelsOf(page, part, firstRow);
    const levels = indentLevels([...labels, ...profile.labels]);
    continuation.indents = new Map(labels.map(({ row }, i) => [row, levels[i]]));
  }
  profile.learn({ ...sheet, firstRow: firstRow + Number(cutRow) }, resized);
  open.last = sheet;
  return { ...part, continuation };
}

/** The words that are in no table and stand over the page's first one. */
function wordsAtTop({ segments, tables, height }: PageResult): number[] {
  const inTables = new Set(tables.flatMap(({ members }) => members));
  const end = tables[0]?.box[1] ?? height;
  return [...segments.keys()].filter(
    (i) => !inTables.has(i) && segments[i].box[1] + segments[i].box[3] < 2 * end,
  );
}

/** Follows the pages of a document, and tells where a table goes on from one to the next. */
export class ContinuationFinder {
  private open?: OpenTable;
  private readonly runningHeads = new RunningHeads();

  /** Call it for every page in order. Gives the page's tables, after any rows at its top that the finder left out. */
  next(page: PageResult): Part[] {
    const open = this.open?.last.page.number === page.number - 1 ? this.open : undefined;
    const parts: Part[] = open ? this.continue(open, page) : page.tables;
    const last = parts.at(-1);
    if (!last?.continuation) this.open = last && openTable(page, last);
    this.runningHeads.add(page, parts[0]?.box);
    return parts;
  }

  private continue(open: OpenTable, page: PageResult): Part[] {
    const free = page.placed ? [] : wordsAtTop(page);
    const loose = this.firstFitting(open, looseCandidates(open, page, free, this.runningHeads));
    const taken = new Set(loose?.members);
    const parts: Part[] = page.tables.map((part) => ({
      ...part,
      caption: part.caption.filter((i) => !taken.has(i)),
    }));
    if (parts.length > 0) {
      parts[0] =
        this.firstFitting(open, foundCandidates(open, page, parts[0])) ??
        this.firstFitting(open, page.placed ? [] : rereadCandidates(open, page, parts[0])) ??
        parts[0];
    }
    return loose ? [loose, ...parts] : parts;
  }

  /** Adds the first candidate that continues the open table. */
  private firstFitting(open: OpenTable, candidates: Iterable<Candidate>): Part | undefined {
    for (const candidate of candidates)
      if (goesOn(open, candidate, this.runningHeads)) return extend(open, candidate);
    return undefined;
  }
}
