import { enclose, readingLines, type Box, type Segment } from '@legr/table/internal';
import type { Sample } from '@legr/datasets';
import { medianHeight, resegment } from './resegment';

export type Grouping = 'word' | 'line' | 'cell';

/** One segment that looks like the longest of `segments`. */
function merged(segments: readonly Segment[]): Segment {
  if (segments.length === 1) return segments[0];
  const { bold, shaded, direction } = segments.reduce((a, b) => (b.text.length > a.text.length ? b : a));
  return {
    bold,
    shaded,
    direction,
    drawn: segments[0].drawn,
    text: segments.map(({ text }) => text).join(' '),
    box: enclose(segments.map(({ box }) => box)) as Box,
  };
}

/** Shares the box out by the count of characters. */
function words(segment: Segment): Segment[] {
  const [x0, y0, x1, y1] = segment.box;
  const step = (x1 - x0) / segment.text.length;
  const found = [...segment.text.matchAll(/\S+/g)];
  if (found.length < 2) return [segment];
  return found.map(({ 0: text, index }) => ({
    ...segment,
    text,
    box: [x0 + index * step, y0, x0 + (index + text.length) * step, y1],
  }));
}

/** Gives a box to each word, line or cell. A box of several lines stays whole: where its words lie is unknown. */
export function regroup(sample: Sample, grouping: Grouping): Sample {
  if (grouping === 'cell') return resegment(sample, (segments) => [merged(segments)]);
  if (grouping === 'line') return resegment(sample, (segments) => readingLines(segments).map(merged));
  const tallest = 1.7 * medianHeight(sample.segments);
  return resegment(sample, (segments) =>
    segments.flatMap((segment) => (segment.box[3] - segment.box[1] > tallest ? [segment] : words(segment))),
  );
}
