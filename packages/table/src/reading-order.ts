import { boxAround, centreY } from './box';
import { runsOf } from './collections';
import type { Segment } from './types';

/** A total order on segments that does not depend on the order in which they were given. */
export function compareSegments(a: Segment, b: Segment): number {
  return (
    a.box[1] + a.box[3] - b.box[1] - b.box[3] ||
    a.box[0] - b.box[0] ||
    a.box[2] - b.box[2] ||
    a.box[1] - b.box[1] ||
    Number(a.text > b.text) - Number(a.text < b.text)
  );
}

/** Groups the segments of one cell or paragraph into lines: top to bottom, each left to right. */
export function readingLines<S extends Segment>(segments: readonly S[]): S[][] {
  const lines: { top: number; bottom: number; members: S[] }[] = [];
  for (const segment of segments.toSorted(compareSegments)) {
    const [, top, , bottom] = segment.box;
    const line = lines.at(-1);
    const shared = line ? Math.min(bottom, line.bottom) - Math.max(top, line.top) : 0;
    if (!line || shared < 0.45 * Math.min(bottom - top, line.bottom - line.top)) {
      lines.push({ top, bottom, members: [segment] });
      continue;
    }
    line.members.push(segment);
    // A line's band is that of its tallest member, and so never that of a superscript.
    if (bottom - top > line.bottom - line.top) Object.assign(line, { top, bottom });
  }
  return lines.map(({ members }) => members.sort((a, b) => a.box[0] - b.box[0] || compareSegments(a, b)));
}

/**
 * Groups the segments of a table or page into lines by their middles alone, so that a tall box joins no two lines.
 * `unit` is the text height. Stored weights rest on it, so what it computes must not change.
 */
export function levelLines<S extends Segment>(segments: readonly S[], unit: number): S[][] {
  const lines: S[][] = [];
  let sum = 0;
  for (const segment of segments.toSorted(compareSegments)) {
    const line = lines.at(-1);
    const y = centreY(segment.box);
    if (line && y - sum / line.length < 0.36 * unit) {
      line.push(segment);
      sum += y;
    } else {
      lines.push([segment]);
      sum = y;
    }
  }
  return lines.map((line) => line.sort((a, b) => a.box[0] - b.box[0]));
}

/** Cuts a line, sorted from left to right, at each gap of at least `gap` text heights. */
export function splitAtGaps<S extends Segment>(line: readonly S[], gap: number): S[][] {
  return runsOf(line, (before, { box }) => box[0] - before.box[2] < gap * (box[3] - box[1]));
}

/** Runs of words on one line, parted at gaps of 1.5 text heights, so that a running head and its page number are two. */
export function phrases(segments: readonly Segment[]): Segment[] {
  return readingLines(segments.filter(({ text }) => text.trim() !== ''))
    .flatMap((line) => splitAtGaps(line, 1.5))
    .map((run) => ({
      text: run.map(({ text }) => text.trim()).join(' '),
      box: boxAround(run),
    }));
}
