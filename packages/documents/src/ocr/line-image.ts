import { cropImage, type GrayImage, padBox } from '@legr/table';
import { type Component, paint, peakOf } from '../image/components';
import { brightest } from '../image/morphology';
import { blankImage } from '../image/pixels';
import { boxAround } from './grouping';

/** How far a mark's soft edge reaches. */
const HALO = 2;

/** The ink of a page, and a mask that is set where some mark has claimed it. */
export interface Sheet {
  ink: GrayImage;
  claimed: GrayImage;
}

/** Draws these marks black on white inside a margin: with the faint ink among them, but without their neighbours. */
export function drawMarks(
  marks: readonly Component[],
  sheet: Sheet,
  marginX: number,
  marginY: number,
): GrayImage {
  const box = boxAround(marks);
  const { image: ink, x: left, y: top } = cropImage(sheet.ink, padBox(box, HALO));
  const others = cropImage(sheet.claimed, padBox(box, HALO)).image;
  const own = blankImage(ink.width, ink.height);
  for (const mark of marks) {
    const moved = { ...mark, runs: mark.runs.map((value, i) => value - (i % 3 === 0 ? top : left)) };
    paint(moved, own, 1);
    paint(moved, others, 0);
  }
  const [nearOwn, nearOthers] = [brightest(own, 1).data, brightest(others, HALO).data];
  const gain = 255 / marks.reduce((peak, mark) => Math.max(peak, peakOf(mark, sheet.ink)), 1);
  const line = blankImage(box[2] - box[0] + 2 * marginX, box[3] - box[1] + 2 * marginY, 255);
  const [dx, dy] = [left - box[0] + marginX, top - box[1] + marginY];
  for (let y = Math.max(0, -dy); y < Math.min(ink.height, line.height - dy); y++) {
    for (let x = Math.max(0, -dx); x < Math.min(ink.width, line.width - dx); x++) {
      const at = y * ink.width + x;
      if (nearOwn[at] || !nearOthers[at])
        line.data[(y + dy) * line.width + x + dx] = Math.max(0, 255 - gain * ink.data[at]);
    }
  }
  return line;
}
