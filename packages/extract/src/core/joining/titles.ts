import { centreX } from '@legr/table/internal';
import { HEAD, LARGE_TYPE } from '../margins';
import type { PageTable } from '../page-result';
import { heightOf, type Line, type Part } from '../page-text';
import { beforeContinued, gist, saysContinued, startsSmall, tableLabel } from '../wording';
import type { Edge } from './edges';

/** A title has at most this many lines. */
const TITLE_LINES = 4;

/** The head without the titles of the table that began with `first`, where they are printed again or say that it goes on. */
export function withoutTitles(head: Edge, { text, table }: Part): { head: Edge; saysSo: boolean } {
  if (head.lines.length === 0) return { head, saysSo: false };
  const titles = text
    .linesFrom(table.box, 'above')
    .slice(0, 2 * TITLE_LINES)
    .map((line) => line.text);
  const own = gist(titles.toReversed().join(''));
  const top = head.lines.slice(0, TITLE_LINES);
  const labels = top.flatMap((line) => tableLabel(line.text) ?? []);
  if (labels.some((label) => label !== titles.map(tableLabel).find(Boolean))) return { head, saysSo: false };
  const remark = top.findLastIndex((line) => {
    const title = beforeContinued(line.text);
    return title !== undefined && (labels.length > 0 || own.includes(gist(title)));
  });
  const rest = head.lines.slice(remark + 1);
  const gists = new Set(titles.map(gist));
  const start = rest.findIndex((line) => !gists.has(gist(line.text)));
  return { head: { ...head, lines: start < 0 ? [] : rest.slice(start) }, saysSo: remark >= 0 };
}

type Titled = Part & { title: Line };

const topRow = ({ cells }: PageTable): string =>
  gist(cells.flatMap(({ row, text }) => (row === 0 ? text : [])).join());
const mayBeTitle = ({ phrases, text }: Line): boolean =>
  phrases.length === 1 && !startsSmall(text) && !/[.:。：]$/.test(text) && !saysContinued(text);

/** Whether two tables have their titles in the same type, and in the same place over them. */
function areSetAlike(a: Titled, b: Titled): boolean {
  const size = a.text.size(a.title.segments);
  const isClose = (p: number, q: number): boolean => Math.abs(p - q) < size / 2;
  return (
    Math.abs(b.text.size(b.title.segments) - size) < size / 20 &&
    a.text.isBold(a.title.segments) === b.text.isBold(b.title.segments) &&
    (isClose(a.title.box[0], b.title.box[0]) || isClose(centreX(a.title.box), centreX(b.title.box))) &&
    isClose(a.table.box[1] - a.title.box[3], b.table.box[1] - b.title.box[3])
  );
}

/**
 * Whether the line over the table at the head is the title of another table than `first`, though it may pass for a row or,
 * where the page before began with it too, for a running head.
 */
export function hasOtherTitle({ text, table, lines }: Edge, first: Part): boolean {
  if (!table || lines.length > 1) return false;
  const [title] = text.linesFrom(table.box, 'above');
  if (!title || title.box[3] < HEAD * text.page.height || !mayBeTitle(title)) return false;
  const over = ({ box }: PageTable): Line[] => first.text.linesFrom(box, 'above');
  const isSame = (line: Line): boolean => gist(line.text) === gist(title.text);
  const own = over(first.table);
  const isNear = (line: Line): boolean => first.table.box[1] - line.box[3] < 2 * TITLE_LINES * heightOf(line);
  if (own.filter(isNear).some(isSame)) return false;
  if (own[0] && mayBeTitle(own[0]) && areSetAlike({ ...first, title: own[0] }, { text, table, title }))
    return true;
  // In large type it is a title if it stands over another such table there.
  return (
    text.size(title.segments) > LARGE_TYPE * text.sizeOf(table) &&
    first.text.page.tables.some(
      (other) =>
        other !== first.table && topRow(other) === topRow(table) && over(other).slice(0, 1).some(isSame),
    )
  );
}
