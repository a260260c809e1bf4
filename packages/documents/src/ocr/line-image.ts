import type { GrayImage } from '@legr/table';
import { type Component, paint, peakOf } from '../image/components';
import { brightest } from '../image/morphology';
import { blankImage } from '../image/pixels';
import { boxAround } from './grouping';

/** Draws these marks alone, black on white with their soft edges, inside a margin. */
export function drawMarks(
  marks: readonly Component[],
  ink: GrayImage,
  marginX: number,
  marginY: number,
): GrayImage {
  const box = boxAround(marks);
  const [left, top] = [box[0] - marginX, box[1] - marginY];
  const line = blankImage(box[2] + marginX - left, box[3] + marginY - top);
  for (const mark of marks) {
    paint({ ...mark, runs: mark.runs.map((value, i) => value - (i % 3 === 0 ? top : left)) }, line, 1);
  }
  const own = brightest(line, 2).data;
  const gain = 255 / marks.reduce((peak, mark) => Math.max(peak, peakOf(mark, ink)), 1);
  line.data.fill(255);
  for (let y = Math.max(0, -top); y < Math.min(line.height, ink.height - top); y++) {
    for (let x = Math.max(0, -left); x < Math.min(line.width, ink.width - left); x++) {
      const at = y * line.width + x;
      if (own[at]) line.data[at] = Math.max(0, 255 - gain * ink.data[(y + top) * ink.width + x + left]);
    }
  }
  return line;
}
