import { textWidth, type Segment } from '@legr/table/internal';

const EM = 10;

/** The words of `text`, set from (x, y) in a font of 10 pixels. */
export function words(text: string, x: number, y: number): Segment[] {
  let left = x;
  return text.split(' ').map((word) => {
    const box = [left, y, left + EM * textWidth(word), y + 1.15 * EM] as const;
    left = box[2] + 0.28 * EM;
    return { text: word, box };
  });
}

/** One number in each slot of a regular grid. */
export function grid(rows: number, cols: number): Segment[] {
  return Array.from({ length: rows * cols }, (_, slot) =>
    words(String(100 + (slot % 900)), 50 * (slot % cols), 16 * Math.floor(slot / cols)),
  ).flat();
}
