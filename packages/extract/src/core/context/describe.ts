import type { Table } from '@legr/table';
import { boxOf } from '../cells';
import { HEAD, type Margins } from '../margins';
import type { PageTable } from '../page-result';
import { heightOf, overlapsInX, type Line, type PageText } from '../page-text';
import { isUnitsLine, saysContinued, startsNote, startsSmall, tableLabel, unitsIn } from '../wording';

export type Context = Pick<Table, 'caption' | 'units' | 'introduction' | 'notes'>;

/** Lines that are set as one paragraph or title. */
interface Block {
  text: string;
  lines: Line[];
  /** The blank between it and what is next nearer to the table, in its text heights. */
  gap: number;
  page: PageText;
}

/** In text heights: the widest blank within a block, and the widest between a table and the text about it. */
const LEADING = 0.6;
const REACH = 4;
const LONGEST_TITLE = 200;
/** Text about a table is looked for in this many lines. */
const MOST_LINES = 12;

const isTitleStart = (line: Line): boolean => tableLabel(line.text) !== undefined;

/** Groups the lines that lead away from a table at the height `edge` into blocks, nearest first. */
function blocksOf(page: PageText, lines: readonly Line[], edge: number): Block[] {
  const groups: Line[][] = [];
  for (const line of lines.slice(0, MOST_LINES)) {
    const group = groups.at(-1);
    const near = group?.at(-1);
    if (
      group &&
      near &&
      areOneBlock(page, ...(line.box[1] < near.box[1] ? ([line, near] as const) : ([near, line] as const)))
    )
      group.push(line);
    else groups.push([line]);
  }
  return groups.map((group, i) => {
    const [box, before] = [boxOf(group), i > 0 ? boxOf(groups[i - 1]) : [0, edge, 0, edge]];
    const gap = Math.max(before[1] - box[3], box[1] - before[3]) / heightOf(group[0]);
    return { text: page.read(group), lines: group.toSorted((a, b) => a.box[1] - b.box[1]), gap, page };
  });
}

function areOneBlock(page: PageText, upper: Line, lower: Line): boolean {
  const [a, b] = [page.size(upper.segments), page.size(lower.segments)];
  const gap = (lower.box[1] - upper.box[3]) / Math.max(a, b);
  if (isTitleStart(lower) || startsNote(lower.text) || isUnitsLine(upper.text) || isUnitsLine(lower.text))
    return false;
  if (startsSmall(lower.text) && gap < 2 * LEADING) return true;
  // A label alone on its line has its title on the next.
  if (isTitleStart(upper) && upper.segments.length <= 2 && gap < 2 * LEADING) return true;
  const isAlike =
    Math.abs(a - b) < 0.12 * a &&
    page.isBold(upper.segments.slice(-1)) === page.isBold(lower.segments.slice(0, 1));
  return gap < LEADING && isAlike && overlapsInX(upper.box, lower.box);
}

const isSentence = ({ text }: Block): boolean => /[.:。：]$/.test(text) || text.length > LONGEST_TITLE;
/** "(Unaudited)". */
const isAside = ({ text }: Block): boolean => /^[(（][^(（]*[)）]$/.test(text);

/** The last sentence of a paragraph, or those from the last one that speaks of the table. */
function leadIn({ text }: Block): string {
  const sentences = text.split(/(?<=(?:\p{Ll}{3}|[\d)”])[.!?])\s+(?=\p{Lu})|(?<=。)(?=.)/u);
  return sentences
    .slice(sentences.findLastIndex((sentence) => /\b(?:tables?|following)\b/i.test(sentence)))
    .join(' ');
}

/** The text that leads to a table, nearest first. Where nothing stands over it, that is the foot of the page before. */
function blocksAbove(text: PageText, { box }: PageTable, margins: Margins): Block[] {
  const previous = margins.before(text);
  const isRunning = margins.runningIn(text);
  const lines = text.linesFrom(
    box,
    'above',
    (phrase) => phrase.box[3] < HEAD * text.page.height && isRunning(phrase),
  );
  const own = blocksOf(text, lines, box[1]);
  const isFirst = margins.contentTables(text).every((table) => table.box[1] >= box[1]);
  if (
    !previous ||
    !isFirst ||
    !lines.every(({ phrases }) => phrases.every(isRunning)) ||
    own.some(({ lines: [line] }) => isTitleStart(line))
  )
    return own;
  const { width, height } = previous.page;
  const foot = previous.linesFrom([0, height, width, height], 'above', margins.runningIn(previous));
  const before = blocksOf(previous, foot, foot[0]?.box[3] ?? 0);
  const leads = before
    .slice(0, 2)
    .some(
      (block) =>
        /[:：]$/.test(block.text) ||
        isTitleStart(block.lines[0]) ||
        (!isSentence(block) && previous.isBold(block.lines[0].segments)),
    );
  return leads ? before : own;
}

/** What the text round a table says about it. */
export function describe(text: PageText, table: PageTable, margins: Margins): Context {
  const marked = new Set(table.captionWords);
  const isMarked = ({ lines, page }: Block): boolean =>
    page === text && lines.some(({ segments }) => segments.some((index) => marked.has(index)));
  const all = blocksAbove(text, table, margins);
  const far = all.findIndex((block) => block.gap > REACH && !isMarked(block));
  const above = far < 0 ? all : all.slice(0, far);
  const [under] = blocksOf(text, text.linesFrom(table.box, 'below'), table.box[3]);
  const isLabelled = (block?: Block): block is Block =>
    !!block && block.gap <= REACH && isTitleStart(block.lines[0]);

  const unitsLine = above.slice(0, 3).find((block) => isUnitsLine(block.text));
  const rest = above.filter((block) => block !== unitsLine && !isAside(block));
  const labelled = rest.slice(0, 3).findIndex(isLabelled);
  let title: Block[] = [];
  if (labelled >= 0 && rest.slice(0, labelled).every((block) => block.lines.length < 3))
    title = [rest[labelled]];
  else if (isLabelled(under)) title = [under];
  else if (rest[0] && (isMarked(rest[0]) || !isSentence(rest[0]))) title = [rest[0]];
  const lead = rest[Math.max(-1, ...title.map((block) => rest.indexOf(block))) + 1];
  const caption = title.map((block) => block.text).join(' ');
  const introduction = lead && leadIn(lead);
  const header = table.cells
    .filter(({ row }) => row < Math.max(1, table.headerRows))
    .filter((cell) => cell.col === 0);
  const units =
    unitsLine?.text ??
    [caption, ...header.map((cell) => cell.text), introduction ?? ''].map(unitsIn).find(Boolean);
  return {
    ...(caption && { caption }),
    ...(units && { units }),
    ...(introduction && { introduction }),
    ...notesOf(text, table),
  };
}

/** "Continued on next page" is no note of a table. */
export function notesOf(text: PageText, { noteWords }: PageTable): Pick<Table, 'notes'> {
  const notes = text.read([{ segments: noteWords }]);
  return notes === '' || (notes.length <= 40 && saysContinued(notes)) ? {} : { notes };
}
