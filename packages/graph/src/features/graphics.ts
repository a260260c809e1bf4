import { padBox, type Box, type Graphic } from '@legr/table/internal';
import type { Feature } from './feature';
import { squash } from './squash';

const KINDS: readonly Graphic['kind'][] = ['shape', 'bar', 'picture', 'field'];
/** How far round a node each column looks, in text heights. */
const REACHES = { under: 0, near: 2, far: 8 };
/** The most squares along a side of the page. */
const MAX_SQUARES = 160;

const COLUMNS = [...KINDS, 'shapeCount'].flatMap((kind) =>
  Object.keys(REACHES).map((reach) => `graphics.${kind}.${reach}`),
);

/** Values on a grid of squares over `area`, whose sum over any box costs four look-ups. */
class SquareSums {
  private readonly width: number;
  private readonly height: number;
  private readonly values: Int32Array;

  constructor(
    private readonly area: Box,
    private readonly side: number,
  ) {
    [this.width, this.height] = [0, 1].map((axis) => Math.ceil((area[axis + 2] - area[axis]) / side) + 2);
    this.values = new Int32Array(this.width * this.height);
  }

  /** Sets each square to the number of `boxes` that touch it, up to `most`. */
  fill(boxes: readonly Box[], most: number): this {
    const { values, width } = this;
    for (const box of boxes) {
      const x0 = this.square(box, 0, 0);
      const x1 = this.square(box, 2, 0);
      const top = this.square(box, 1, 0) * width;
      const bottom = this.square(box, 3, 0) * width;
      values[top + x0]++;
      values[top + x1]--;
      values[bottom + x0]--;
      values[bottom + x1]++;
    }
    this.accumulate();
    for (let at = 0; at < values.length; at++) values[at] = Math.min(most, values[at]);
    this.accumulate();
    return this;
  }

  /** The mean of the squares that `box` touches, once it has grown by `margin`. */
  mean(box: Box, margin: number): number {
    const x0 = this.square(box, 0, -margin);
    const y0 = this.square(box, 1, -margin);
    const x1 = this.square(box, 2, margin);
    const y1 = this.square(box, 3, margin);
    const sum = this.before(x1, y1) - this.before(x0, y1) - this.before(x1, y0) + this.before(x0, y0);
    return sum / ((x1 - x0) * (y1 - y0) || 1);
  }

  private before(x: number, y: number): number {
    return x > 0 && y > 0 ? this.values[(y - 1) * this.width + x - 1] : 0;
  }

  /** The first square that a left or top side touches, or the one past a right or bottom side. */
  private square(box: Box, side: number, shift: number): number {
    const square = Math.floor((box[side] + shift - this.area[side % 2]) / this.side) + (side >> 1);
    return Math.max(0, Math.min((side % 2 ? this.height : this.width) - 1, square));
  }

  private accumulate(): void {
    const { values, width } = this;
    for (let start = 0; start < values.length; start += width) {
      for (let at = start, sum = 0; at < start + width; at++) {
        sum += values[at];
        values[at] = sum + (start > 0 ? values[at - width] : 0);
      }
    }
  }
}

/** How much of each kind of graphic lies under and round a node, and how thickly shapes crowd there. */
export const graphicsFeature: Feature = {
  input: 'box',
  columns: COLUMNS,
  write({ layout: { nodes, unit, bounds, graphics = [] } }, out, offset, width) {
    const reaches = Object.values(REACHES);
    const area = padBox(bounds, REACHES.far * unit);
    const side = Math.max(unit, (area[2] - area[0]) / MAX_SQUARES, (area[3] - area[1]) / MAX_SQUARES);
    const writeGroup = (group: number, boxes: readonly Box[], most: number, scale: number): void => {
      if (boxes.length === 0) return;
      const sums = new SquareSums(area, side).fill(boxes, most);
      for (let node = 0; node < nodes.length; node++) {
        let at = offset + node * width + group * reaches.length;
        for (const reach of reaches) out[at++] = 2 * squash(sums.mean(nodes[node].box, reach * unit), scale);
      }
    };
    const boxes = KINDS.map((kind) => graphics.filter((item) => item.kind === kind).map(({ box }) => box));
    boxes.forEach((ofKind, group) => writeGroup(group, ofKind, 1, 0.15));
    const corners = boxes[0].map(([x, y]): Box => [x, y, x, y]);
    writeGroup(KINDS.length, corners, 8, 0.1);
  },
};
