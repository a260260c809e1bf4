import type { Table } from '@legr/table';
import { boxOf } from '../cells';
import { HEAD, type Margins } from '../margins';
import type { PageTable } from '../page-result';
import { heightOf, overlapsInX, type PageText, type Part } from '../page-text';
import { isLabelled, isUnitsLine, saysContinued, unitsIn } from '../wording';
import { blocksOf, type Block } from './blocks';

export type Context = Pick<Table, 'caption' | 'units' | 'introduction' | 'notes'>;

/** The widest blank between a table and the text about it, or within that text, in text heights. */
const REACH = 4;
const LONGEST_TITLE = 200;
const SHORT_LINE = 40;
/** A title has at most this many blocks, and so have the headings over it. */
const MOST_BLOCKS = 3;
const OTHER_LABEL = /^(?:\([a-z]\) |\p{L}+\.? \d+(?:[.-]\d+)*[.:] )/u;

const isSentence = ({ text }: Block): boolean =>
  /[:。：]$/.test(text) ||
  text.length > LONGEST_TITLE ||
  /(?:\p{Ll}{4}|\d|\)|\p{Lo})\.$|\p{Lo}\?$/u.test(text);
/** "(Unaudited)". */
const isAside = ({ text }: Block): boolean => /^(?:[(（][^(（]*[)）]|unaudited)$/i.test(text);
/** "For the year ended 31 March". */
const isPeriod = ({ text }: Block): boolean =>
  /^(?:for |as (?:of|at) |at |\S+ (?:\S+ )*ended |\p{L}+ \d\d?, \d{4})/iu.test(text);
/** Text in several places across the page, as a letterhead's or a chart's is. A heading may have its number apart. */
const isScattered = ({ lines }: Block): boolean =>
  lines.some(({ phrases }) =>
    phrases.some(({ box }, i) => i > 0 && box[0] - phrases[i - 1].box[2] > REACH * heightOf({ box })),
  );

/** Whether a block is printed as a title is: in bold, in capitals, larger than the table's text or centred over it. */
function standsOut({ page, segments, text, lines: [{ box }] }: Block, { text: own, table }: Part): boolean {
  const size = own.sizeOf(table);
  // In a script without capitals, only a short line passes for one that is set in them.
  const isInCapitals = !/\p{Ll}/u.test(text) && (!/\p{Lo}/u.test(text) || text.length <= SHORT_LINE);
  const isCentred =
    box[0] > table.box[0] + size &&
    Math.abs(box[0] + box[2] - table.box[0] - table.box[2]) < 2 * REACH * size;
  return (
    /\p{L}/u.test(text) &&
    (page.isBold(segments) || isInCapitals || page.size(segments) > 1.1 * size || isCentred)
  );
}

/** The last sentence of a paragraph, or those from the last one that speaks of the table. */
function leadIn({ text }: Block): string {
  const sentences = text.split(/(?<=(?:\p{Ll}{3}|[\d)”])[.!?])\s+(?=\p{Lu})|(?<=。)(?=.)/u);
  return sentences
    .slice(sentences.findLastIndex((sentence) => /\b(?:tables?|following)\b/i.test(sentence)))
    .join(' ');
}

/** The text that leads to a table, nearest first. Where nothing stands over it, that may be the foot of the page before. */
function blocksAbove({ text, table: { box } }: Part, margins: Margins): Block[] {
  const isRunning = margins.runningIn(text);
  const lines = text.linesFrom(
    box,
    'above',
    (phrase) => phrase.box[3] < HEAD * text.page.height && isRunning(phrase),
  );
  const previous = margins.before(text);

  const content = lines.filter((line) => isLabelled(line) || !line.phrases.every(isRunning));
  const isAtHead =
    content.every((line) => isUnitsLine(line.text)) &&
    (text.page.tables.length <= 1 || margins.contentTables(text)[0].box === box);
  if (!previous || !isAtHead) return blocksOf(text, lines, box[1]);

  const { width, height } = previous.page;
  const foot = previous.linesFrom([0, height, width, height], 'above', margins.runningIn(previous));
  const before = blocksOf(previous, foot, foot[0]?.box[3] ?? 0);
  const last = before.find((block) => !isUnitsLine(block.text) && !isAside(block));
  const leads =
    last &&
    (isLabelled(last) ||
      /[:：]$|\b(?:following|below)\b/.test(last.text) ||
      (!isSentence(last) && previous.isBold(last.segments)));
  return leads ? [...blocksOf(text, content, box[1]), ...before] : blocksOf(text, lines, box[1]);
}

/** The caption under a table, and the table that follows it directly. */
function captionUnder({ text, table }: Part): { caption?: Block; next?: PageTable } {
  // A table may be labelled as a figure, or as a panel of one.
  const isCaption = (line: Pick<Block, 'text' | 'segments'>): boolean =>
    isLabelled(line) ||
    (OTHER_LABEL.test(line.text) && line.segments.some((index) => table.captionWords.includes(index)));
  const lines = text.linesFrom(table.box, 'below');
  const [caption, more] = lines.slice(0, 2).some(isCaption) ? blocksOf(text, lines, table.box[3]) : [];
  if (!caption || caption.gap > REACH || !isCaption(caption)) return {};
  const next = text.page.tables.find(({ box }) => box[1] > table.box[3] && overlapsInX(box, table.box));
  return { caption, next: more ? undefined : next };
}

/** Whether the last of some tables with captions between them has one under it, and so each of them has. */
function endsWithCaption(text: PageText, table: PageTable): boolean {
  const { caption, next } = captionUnder({ text, table });
  return next ? endsWithCaption(text, next) : caption !== undefined;
}

/** The caption under a table, unless it is the next one's. */
function ownCaptionUnder(part: Part): Block | undefined {
  const { caption, next } = captionUnder(part);
  if (!caption || !next) return caption;
  const isNearer = caption.gap * heightOf(caption.lines[0]) <= next.box[1] - boxOf(caption.lines)[3];
  const isNexts = next.captionWords.includes(caption.segments[0]);
  return (isNearer && !isNexts) || endsWithCaption(part.text, next) ? caption : undefined;
}

/** The blocks of a table's title, from the top. `above` are those over it, nearest first. */
function titleOf(part: Part, above: readonly Block[], isMarked: (block: Block) => boolean): Block[] {
  const labelled = above.slice(0, MOST_BLOCKS).findIndex(isLabelled);
  if (labelled >= 0 && above.slice(0, labelled).every(({ lines }) => lines.length < MOST_BLOCKS))
    return [above[labelled]];
  const under = ownCaptionUnder(part);
  for (const index of under?.segments ?? []) part.text.captionsUnder.add(index);
  if (under) return [under];
  const isTitle = (block?: Block): boolean =>
    !!block && !isSentence(block) && (isMarked(block) || standsOut(block, part));
  if (above[0] && isPeriod(above[0]) && !isSentence(above[0]) && isTitle(above[1]))
    return [above[1], above[0]];
  return isTitle(above[0]) ? [above[0]] : [];
}

/** What the text round a table, and the rows that were lifted out of it, say about it. */
export function describe(part: Part, margins: Margins): Context {
  const { text, table } = part;
  const marked = new Set([...table.captionWords, ...table.liftedWords]);
  const isMarked = ({ page, segments }: Block): boolean =>
    page === text && segments.some((index) => marked.has(index));
  const all = blocksAbove(part, margins);
  const end = all.findIndex(
    (block) =>
      block.page.captionsUnder.has(block.segments[0]) ||
      (!isMarked(block) && (block.gap > REACH || (isScattered(block) && !isLabelled(block)))),
  );
  const above = end < 0 ? all : all.slice(0, end);
  const unitsLine = above.slice(0, MOST_BLOCKS + 1).find((block) => isUnitsLine(block.text));
  const rest = above.filter((block) => block !== unitsLine && !isAside(block));
  const title = titleOf(part, rest, isMarked);

  // What stands between a labelled title and its table says more of it than what comes before.
  const others = rest.filter((block) => !title.includes(block));
  const sentence = others.findIndex(isSentence);
  const headings = others.slice(0, Math.min(MOST_BLOCKS, sentence < 0 ? Infinity : sentence)).reverse();
  const lead = sentence === 0 ? [others[0]] : headings;
  const introduction = lead.map((block) => (isMarked(block) ? block.text : leadIn(block))).join(' ');

  // No lifted word is lost: those that no block has are the units or belong to the title.
  const used = new Set(
    [...title, ...lead, unitsLine ?? []]
      .flat()
      .flatMap((block) => (block.page === text ? block.segments : [])),
  );
  const lifted = text.read(table.liftedWords.filter((index) => !used.has(index)));
  const areUnits = !unitsLine && isUnitsLine(lifted);
  const caption = [...title.map((block) => block.text), areUnits ? '' : lifted].join(' ').trim();
  const stub = table.cells
    .filter(({ row, col }) => row < table.headerRows && col === 0)
    .map((cell) => cell.text);
  const units = areUnits
    ? lifted
    : (unitsLine?.text ?? [caption, ...stub, introduction].map(unitsIn).find(Boolean));
  return {
    ...(caption && { caption }),
    ...(units && { units }),
    ...(introduction && { introduction }),
    ...notesOf(text, table),
  };
}

/** "Continued on next page" is no note of a table. */
export function notesOf(text: PageText, { noteWords }: PageTable): Pick<Table, 'notes'> {
  const notes = text.read(noteWords);
  return notes === '' || (notes.length <= 40 && saysContinued(notes)) ? {} : { notes };
}
