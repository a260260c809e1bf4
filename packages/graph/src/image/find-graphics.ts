import {
  padBox,
  textHeight,
  type Graphic,
  type GrayImage,
  type Rule,
  type Segment,
} from '@legr/table/internal';

/** The image is sampled about this many times a text height. */
const SAMPLES = 6;
/** A square is inked where the grey jumps by `step` from this many samples to the next. */
const INKED = { step: 48, samples: 4 };
/** Letters and rules blur this many text heights past their boxes. */
const BLUR = 0.25;

/** The ink that is neither text nor a rule, as squares of one text height. */
export function findGraphics(
  { width, height, data }: GrayImage,
  segments: readonly Segment[],
  rules: readonly Rule[],
): Graphic[] {
  const unit = textHeight(segments);
  const stride = Math.max(1, Math.round(unit / SAMPLES));
  const [cols, rows] = [Math.floor(width / stride), Math.floor(height / stride)];
  const known = new Uint8Array(cols * rows);
  for (const { box } of [...segments, ...rules]) {
    const [x0, y0, x1, y1] = padBox(box, BLUR * unit).map((edge, side) =>
      Math.max(0, Math.min(side % 2 ? rows : cols, Math.floor(edge / stride) + (side >> 1))),
    );
    for (let y = y0; y < y1; y++) known.fill(1, y * cols + x0, y * cols + x1);
  }

  const jumps = (left: number, top: number): number => {
    let count = 0;
    for (let y = top; y < Math.min(top + SAMPLES, rows - 1); y++) {
      for (let x = left; x < Math.min(left + SAMPLES, cols - 1); x++) {
        const sample = y * cols + x;
        if (known[sample] || known[sample + 1] || known[sample + cols]) continue;
        const at = (y * width + x) * stride;
        const across = Math.abs(data[at] - data[at + stride]);
        if (Math.max(across, Math.abs(data[at] - data[at + stride * width])) > INKED.step) count++;
      }
    }
    return count;
  };
  const graphics: Graphic[] = [];
  for (let y = 0; y < rows; y += SAMPLES) {
    for (let x = 0; x < cols; x += SAMPLES) {
      if (jumps(x, y) < INKED.samples) continue;
      const box = [x * stride, y * stride, (x + SAMPLES) * stride, (y + SAMPLES) * stride] as const;
      graphics.push({ box, kind: 'shape' });
    }
  }
  return graphics;
}
