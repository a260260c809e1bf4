import { centreY, median, runsOf } from '@legr/table/internal';
import { boxOf } from '../cells';
import { heightOf, overlapsInX, type Line, type PageText } from '../page-text';
import { isLabelled, isUnitsLine, namesCompany, startsNote, startsSmall } from '../wording';

/** Lines that are set as one paragraph or title. */
export interface Block {
  text: string;
  /** From the top. */
  lines: Line[];
  /** Its words, which index the segments of `page`. */
  segments: number[];
  page: PageText;
  /** The blank between it and what is next nearer to the table, in its text heights. */
  gap: number;
}

/** The widest blank within a block, in text heights. */
const LEADING = 0.6;
/** From this many times the usual distance between its lines, a new paragraph starts. */
const PARAGRAPH = 1.2;
/** Text about a table is looked for in this many lines. */
const MOST_LINES = 14;

/** A label alone on its line has its title on the next. */
const isBareLabel = (line: Line): boolean => isLabelled(line) && line.text.split(' ').length <= 2;

function areOneBlock(page: PageText, upper: Line, lower: Line): boolean {
  if (isLabelled(lower) || startsNote(lower.text) || isUnitsLine(upper.text) || isUnitsLine(lower.text))
    return false;
  const [a, b] = [page.size(upper.segments), page.size(lower.segments)];
  const gap = (lower.box[1] - upper.box[3]) / Math.max(a, b);
  const isOpen = startsSmall(lower.text) || isBareLabel(upper);
  if (isOpen) return gap < 2 * LEADING;
  const isAlike =
    Math.abs(a - b) < 0.12 * a &&
    page.isBold(upper.segments.slice(-1)) === page.isBold(lower.segments.slice(0, 1));
  return gap < LEADING && isAlike && overlapsInX(upper.box, lower.box) && !namesCompany(upper.text);
}

/** Parts a run of lines where they stand further apart than its others do. */
function paragraphsOf({ page }: PageText, run: Line[]): Line[][] {
  if (run.length < 3) return [run];
  const middle = ({ segments }: Line): number =>
    median(segments.map((index) => centreY(page.segments[index].box)));
  const pitch = (a: Line, b: Line): number => Math.abs(middle(a) - middle(b));
  const usual = median(run.slice(1).map((line, i) => pitch(line, run[i])));
  return runsOf(
    run,
    (a, b) =>
      pitch(a, b) < PARAGRAPH * usual ||
      startsSmall((a.box[1] < b.box[1] ? b : a).text) ||
      [a, b].some(isBareLabel),
  );
}

/** Groups the lines that lead away from a table, whose edge is at the height `edge`, into blocks. Nearest first. */
export function blocksOf(page: PageText, lines: readonly Line[], edge: number): Block[] {
  const groups = runsOf(lines.slice(0, MOST_LINES), (a, b) =>
    a.box[1] < b.box[1] ? areOneBlock(page, a, b) : areOneBlock(page, b, a),
  ).flatMap((run) => paragraphsOf(page, run));
  return groups.map((group, i) => {
    const [box, before] = [boxOf(group), i > 0 ? boxOf(groups[i - 1]) : [0, edge, 0, edge]];
    const gap = Math.max(before[1] - box[3], box[1] - before[3]) / heightOf(group[0]);
    const segments = group.flatMap((line) => line.segments);
    return {
      text: page.read(segments),
      lines: group.toSorted((a, b) => a.box[1] - b.box[1]),
      segments,
      page,
      gap,
    };
  });
}
