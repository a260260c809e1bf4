import type { DocumentPage } from '@legr/documents';
import {
  boxAround,
  enclose,
  holdsCentre,
  intersectionArea,
  isUpright,
  medianHeight,
  padBox,
  type Box,
  type Rule,
} from '@legr/table/internal';
import type { PageSample } from '../sample';
import { markTables } from './surroundings';
import { membersOf, type TaggedRows } from './tagged-tables';

/** The page's tagged tables, without those nested in another and the boxes of one cell that only frame text. */
export function ownTables({ tags }: DocumentPage): TaggedRows[] {
  const all = (tags?.tables ?? []).map(({ rows }) => ({ rows, members: new Set(membersOf(rows)) }));
  const filled = all.filter(({ rows, members }) => members.size > 0 && rows.flat().length > 1);
  return filled
    .filter(
      ({ members }) =>
        !filled.some((other) => other.members.size > members.size && other.members.has([...members][0])),
    )
    .map(({ rows }) => rows);
}

/** Whether at least three lines each way cross outside `tables`, round some text: a table that is not tagged. */
function hasUntaggedGrid(
  { rules = [], segments }: DocumentPage,
  tables: readonly Box[],
  unit: number,
): boolean {
  const free = rules.filter(
    ({ box }) => !tables.some((table) => intersectionArea(padBox(table, 1.5 * unit), padBox(box, 1)) > 0),
  );
  const [upright, level] = [free.filter(isUpright), free.filter((rule) => !isUpright(rule))];
  const meeting = (rule: Rule, others: Rule[]): Rule[] =>
    others.filter((other) => intersectionArea(padBox(rule.box, 2), other.box) > 0);
  const inner = upright.filter((rule) => meeting(rule, level).length >= 2);
  return level.some((rule) => {
    const met = meeting(rule, inner);
    const area = met.length >= 3 && boxAround(met);
    return area && segments.filter(({ box }) => holdsCentre(area, box)).length >= 4;
  });
}

/** A header that is repeated on a further page is seldom tagged. It lies in the grid or the fill above the table. */
function withRepeatedHeader({ rules = [], segments, tags }: DocumentPage, box: Box, unit: number): Box {
  const walls = rules.filter(
    (rule) =>
      isUpright(rule) &&
      rule.box[0] > box[0] - 3 * unit &&
      rule.box[1] < box[1] &&
      rule.box[3] > box[1] - unit,
  );
  const top = Math.max(box[1] - 8 * unit, Math.min(box[1], ...walls.map((rule) => rule.box[1])));
  const band: Box = [box[0] - 3 * unit, top, Math.max(box[2], ...walls.map((rule) => rule.box[2])), box[1]];
  const above = (tags?.artifacts ?? [])
    .map((index) => segments[index].box)
    .filter((word) => holdsCentre(band, word));
  return enclose([box, ...above]) as Box;
}

/** The tables of a tagged page, or `undefined` where its tags contradict what it shows. */
export function pageTables(page: DocumentPage): PageSample['tables'] | undefined {
  const { segments, tags } = page;
  const unit = medianHeight(segments);
  const boxOf = (members: readonly number[]): Box => boxAround(members.map((index) => segments[index]));
  const tagged = ownTables(page).map((rows) => ({ rows, members: membersOf(rows) }));
  const artifacts = new Set(tags?.artifacts);
  const boxes = tagged.map(({ members }) => withRepeatedHeader(page, boxOf(members), unit));
  const tables = markTables(segments, boxes);
  const agrees = (index: number): boolean => {
    const { rows, members } = tagged[index];
    const own = new Set(members);
    const inside = tables[index].segments.filter((segment) => own.has(segment) || !artifacts.has(segment));
    const ruled = page.rules?.some(({ box }) => intersectionArea(padBox(boxes[index], 2 * unit), box) > 0);
    const filled = rows.map((row) => row.filter((cell) => cell.segments.length > 0).length).filter(Boolean);
    // Without rules, one row or one column is as likely a way to lay out the page as a table.
    const isLayout =
      (!ruled && (filled.length < 2 || Math.max(...filled) < 2)) || (filled.length === 1 && filled[0] === 1);
    return inside.length === own.size && inside.every((segment) => own.has(segment)) && !isLayout;
  };
  if (tables.length !== tagged.length || !tagged.every((_, index) => agrees(index))) return undefined;
  if (hasUntaggedGrid(page, boxes, unit)) return undefined;

  const taken = new Set(tables.flatMap((table) => [...table.segments, ...table.caption, ...table.notes]));
  for (const caption of tags?.captions ?? []) {
    if (caption.length === 0 || caption.some((index) => taken.has(index))) continue;
    const near = padBox(boxOf(caption), 3 * unit);
    tables
      .find((table) => table.caption.length === 0 && intersectionArea(near, table.box) > 0)
      ?.caption.push(...caption);
  }
  return tables;
}
