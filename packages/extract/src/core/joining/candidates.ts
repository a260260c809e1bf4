import { phrases, readingLines } from '@legr/table/internal';
import type { PageResult, PageTable } from '../page-result';
import { columnExtents, matchColumns, MAX_SHIFT, withFusedColumnsParted } from './columns';
import { isCutRow } from './cut-row';
import type { Candidate, OpenTable } from './goes-on';
import { repeatedHeader, repeatedHeaderLines } from './header';
import { LooseRows, type Word } from './loose-rows';
import { bodyRows } from './profile';
import { runningGist } from './surroundings';
import type { RunningHeads } from './titles';

/** A page's first row is looked for among this many of its first lines. */
const FIRST_LINES = 8;

/** A table that the finder found, if its columns can be those of the open table. */
export function foundCandidates({ profile }: OpenTable, page: PageResult, part: PageTable): Candidate[] {
  const { table } = part;
  const match = matchColumns(profile.extents, columnExtents(table.cells, table.cols, page.width));
  if (!match && table.cols !== profile.columns.length) return [];
  const { rows: firstRow, whole } = repeatedHeader(profile.head, table);
  const parted = match && withFusedColumnsParted(part, profile.extents, match, page.width);
  const columns = match && !parted ? match.columns : [...profile.columns.keys()];
  const sheet = { page, part: parted ?? part, firstRow, columns, shift: match?.shift ?? 0 };
  return [{ sheet, repeated: whole, resized: !match }];
}

function linesOf(page: PageResult, indices: readonly number[]): Word[][] {
  const words = indices.map((index) => ({ ...page.segments[index], index }));
  return readingLines(words.filter(({ text }) => text.trim() !== ''));
}

/** The rows that `lines` start with, after any repeated header: in place, and moved sideways as on a facing page. */
function rowCandidates(
  { profile, last }: OpenTable,
  page: PageResult,
  lines: readonly Word[][],
): Candidate[] {
  const headerLines = repeatedHeaderLines(profile.head, lines);
  const header = new Set(lines.slice(0, headerLines).flatMap((line) => line.map(({ index }) => index)));
  const body = lines.slice(headerLines);
  if (body.length === 0) return [];
  const moved = (profile.columns[0].body?.[0] ?? Infinity) - body[0][0].box[0] / page.width;
  const shifts = Math.abs(moved) <= MAX_SHIFT && phrases(body[0]).length > 1 ? [0, moved] : [0];
  return shifts.flatMap((shift) => {
    const reader = new LooseRows(profile, page, shift);
    const part = reader.read(body);
    if (!part) return [];
    const sheet = { page, part, columns: [...profile.columns.keys()], shift, firstRow: 0 };
    const [first, ...rest] = bodyRows(sheet);
    // One cell alone may be a heading, unless something shows that it is in the table.
    const isSection =
      rest.some((cells) => cells.length > 1) &&
      (headerLines > 0 || reader.isFramed(first[0].box ?? part.box));
    const isRow = first.length > 1 || isSection;
    return isRow || isCutRow(profile, last, sheet)
      ? [{ sheet, repeated: headerLines > 0, loose: { header } }]
      : [];
  });
}

/** The rows that may start at each of a page's first lines. `free` are its words over the first table. */
export function* looseCandidates(
  open: OpenTable,
  page: PageResult,
  free: readonly number[],
  runningHeads: RunningHeads,
): Generator<Candidate> {
  const lines = linesOf(page, free);
  for (const [start, line] of lines.slice(0, FIRST_LINES).entries()) {
    const texts = phrases(line).map(({ text }) => text);
    // Each of several bare numbers could be a page number, but together they are a row.
    const areNumbers = texts.length > 1 && texts.every((text) => runningGist(text) === '');
    const isRunning = !areNumbers && texts.every((text) => runningHeads.isKnown(text, open.titles));
    yield* rowCandidates(open, page, lines.slice(start)).filter(({ repeated }) => repeated || !isRunning);
  }
}

/** A found table read anew as lines, if all of them fit. A few rows give a recognizer little to tell columns by. */
export function rereadCandidates(open: OpenTable, page: PageResult, found: PageTable): Candidate[] {
  return rowCandidates(open, page, linesOf(page, found.members))
    .filter(
      ({ sheet, loose }) => sheet.part.members.length + (loose?.header.size ?? 0) === found.members.length,
    )
    .map(({ sheet, ...rest }) => ({
      ...rest,
      sheet: { ...sheet, part: { ...sheet.part, notes: found.notes } },
    }));
}
