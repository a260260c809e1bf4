import { indentLevels, rowLabels, type Box, type RowLabel } from '@legr/table/internal';
import { boxOf, wordsIn } from '../cells';
import type { Margins } from '../margins';
import type { PageTable } from '../page-result';
import { overlapsInX, type PageText, type Part, type Side } from '../page-text';
import type { PipelineOptions } from '../types';
import { isAmount } from '../wording';
import { cross, type Crossing } from './cross';
import { findCut, type Cut } from './cut';
import { edgeOf, hasColumnBeside, withoutNotes, type Edge } from './edges';
import { headerDepth, withoutHeader } from './header';
import { hasOtherTitle, withoutTitles } from './titles';
import { goesOn } from './verdict';

/** A part with its place in a table. */
export interface JoinedPart extends Part {
  /** The table's first part. Absent in that part itself. */
  first?: Part;
  cut?: Cut;
  /** It shows that the table's first row is a header. */
  showsHeader?: boolean;
}

/** As shares of the page's height: where a table goes on at the latest, and where it leaves a column at the earliest. */
const [PAGE_HEAD, COLUMN_FOOT] = [0.4, 0.7];
/** The widest gap on one page that a table is followed over, in text heights. */
const NEAR = 6;

/** A later part, with the levels that its labels have beside those of the first. */
function withIndents(first: Part, part: Part): PageTable {
  const labelsOf = ({ table, text }: Part): RowLabel[] => rowLabels(table, text.page.segments);
  const labels = labelsOf(part);
  const levels = indentLevels([...labels, ...labelsOf(first)]);
  const indents = new Map(labels.map(({ row }, i) => [row, levels[i]]));
  const cells = part.table.cells.map(({ indent, ...cell }) => {
    const level = cell.col === 0 ? indents.get(cell.row) : indent;
    return level ? { ...cell, indent: level } : cell;
  });
  return { ...part.table, cells };
}

/** The parts that a crossing adds to the table whose last part is `last`, or those of the table that it starts. */
function partsOf({ foot, head, isNew, fit }: Crossing, last?: JoinedPart): JoinedPart[] {
  const parts: JoinedPart[] = isNew && foot ? [foot] : [];
  const first = parts[0] ?? last?.first ?? last;
  for (const { text, table } of foot && !isNew ? [foot, head] : [head]) {
    const part = { text, table: { ...table, headerRows: 0 } };
    const cut = findCut((parts.at(-1) ?? (last as Part)).table, part.table);
    parts.push({ text, table: fit.shift === 0 ? withIndents(first, part) : part.table, first, cut });
  }
  return parts;
}

/** A later part together with those of its table that stand over it, since a row or two show little of the columns. */
function withRowsAbove(last: JoinedPart, parts: readonly JoinedPart[]): JoinedPart {
  const tables = parts
    .filter(({ first, table }) => first && first === last.first && overlapsInX(table.box, last.table.box))
    .map(({ table }) => table);
  if (tables.length < 2) return last;
  let rows = 0;
  const cells = tables.flatMap((table) => {
    const offset = rows;
    rows += table.rows;
    return table.cells.map((cell) => ({ ...cell, row: cell.row + offset }));
  });
  return { ...last, table: { ...last.table, rows, cells, box: boxOf(tables) } };
}

/** Follows the pages of a document, and tells where a table goes on in the next page or column. */
export class Joiner {
  /** The parts on the page that was last looked at. */
  private parts: JoinedPart[] = [];

  constructor(
    private readonly margins: Margins,
    private readonly options: PipelineOptions,
  ) {}

  /** The parts on the page that was last added to the margins, after any that turn out to end the page before. */
  async next(text: PageText): Promise<JoinedPart[]> {
    const parts = await this.overPage(text);
    const joined = new Set(wordsIn(parts.at(-1)?.table.cells ?? []));
    for (const table of text.page.tables) {
      if (joined.size > 0 && wordsIn(table.cells).some((index) => joined.has(index))) continue;
      const last = parts.at(-1);
      const more = last ? await this.onPage(last, table) : [];
      parts.push(...(more.length > 0 ? more : [{ text, table }]));
    }
    this.parts = parts.filter((part) => part.text === text);
    return parts;
  }

  private async overPage(text: PageText): Promise<JoinedPart[]> {
    const { margins } = this;
    const previous = margins.before(text);
    if (!previous || this.parts.length + text.page.tables.length === 0) return [];
    const content = margins.contentTables(previous);
    const end = this.parts.findLast(({ first, table }) => first ?? content.includes(table));
    const last = end && withRowsAbove(end, this.parts);
    const head = edgeOf(text, margins.contentTables(text)[0], 'above', margins);
    const top = (head.lines.at(0) ?? head.table)?.box[1] ?? Infinity;
    if (top > PAGE_HEAD * text.page.height || (!last && head.lines.length > 0)) return [];
    const foot = edgeOf(previous, last?.table, 'below', margins);
    if (hasColumnBeside(foot, 'right') || hasColumnBeside(head, 'left')) return [];
    return this.join(last, foot, head);
  }

  /** On one page, a table goes on at the head of the next column, or after rows that the finder took for a gap. */
  private async onPage(last: JoinedPart, table: PageTable): Promise<JoinedPart[]> {
    const { text } = last;
    const [high, low] = [last.table.box, table.box];
    if (overlapsInX(high, low)) {
      const isGap = last.first && table.headerRows === 0 && low[1] - high[3] < NEAR * text.sizeOf(table);
      const foot = isGap && edgeOf(text, last.table, 'below', this.margins);
      return foot ? this.join(last, foot, { text, table, lines: [] }, true) : [];
    }
    if (high[2] > low[0] || high[3] < low[1] || high[3] < COLUMN_FOOT * text.page.height) return [];
    const edge = (own: PageTable, side: Side, other: Box): Edge => {
      const { lines } = edgeOf(text, own, side, this.margins);
      return { text, table: own, lines: lines.filter(({ box }) => !overlapsInX(box, other)) };
    };
    return this.join(last, edge(last.table, 'below', low), edge(table, 'above', high));
  }

  /** `last` is the part at the foot, if there is one. Resolves to no parts unless a table goes on. */
  private async join(
    last: JoinedPart | undefined,
    foot: Edge,
    whole: Edge,
    isGap = false,
  ): Promise<JoinedPart[]> {
    const open = last?.first ?? last;
    const { head, saysSo } = open ? withoutTitles(whole, open) : { head: whole, saysSo: false };
    if (open && !saysSo && hasOtherTitle(whole, open)) return [];
    const body = open && withoutHeader(head, open);
    const isRepeated = body !== undefined;
    if (isGap && isRepeated) return [];
    const crossing = await cross(isGap ? foot : withoutNotes(foot), body ?? head, isRepeated, this.options);
    if (!crossing) return [];

    const parts = partsOf(crossing, last);
    const next = parts[parts.length - 1] as Required<JoinedPart>;
    const { first, cut } = next;
    const above = crossing.isNew ? first : (last as Part);
    const isLoose = !isRepeated && head.lines.length > 0;
    const end = isGap ? 1 : (foot.lines[0] ?? foot.table).box[3] / foot.text.page.height;
    if (!goesOn({ ...crossing, first, above, cut, end, isLoose, isRepeated, saysSo })) return [];
    const isBare = first.table.rows === 1 && headerDepth(first.table) > 0 && next.table.cells.some(isAmount);
    next.showsHeader = (isRepeated || isBare) && this.options.headerRows === undefined;
    for (const { text, table } of parts) text.take(table);
    return parts;
  }
}
