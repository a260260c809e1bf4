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
      const [x0, y0, x1, y1] = this.squares(box);
      values[y0 * width + x0]++;
      values[y0 * width + x1]--;
      values[y1 * width + x0]--;
      values[y1 * width + x1]++;
    }
    this.accumulate();
    for (let at = 0; at < values.length; at++) values[at] = Math.min(most, values[at]);
    this.accumulate();
    return this;
  }

  /** The mean of the squares that `box` touches. */
  mean(box: Box): number {
    const [x0, y0, x1, y1] = this.squares(box);
    const sum = this.before(x1, y1) - this.before(x0, y1) - this.before(x1, y0) + this.before(x0, y0);
    return sum / ((x1 - x0) * (y1 - y0) || 1);
  }

  private before(x: number, y: number): number {
    return x > 0 && y > 0 ? this.values[(y - 1) * this.width + x - 1] : 0;
  }

  private squares(box: Box): Box {
    const at = (side: number, size: number): number => {
      const square = Math.floor((box[side] - this.area[side % 2]) / this.side) + (side >> 1);
      return Math.max(0, Math.min(size - 1, square));
    };
    return [at(0, this.width), at(1, this.height), at(2, this.width), at(3, this.height)];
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
  compute({ layout: { nodes, unit, bounds, graphics = [] } }) {
    const out = new Float32Array(nodes.length * COLUMNS.length);
    const reaches = Object.values(REACHES);
    const area = padBox(bounds, REACHES.far * unit);
    const side = Math.max(unit, (area[2] - area[0]) / MAX_SQUARES, (area[3] - area[1]) / MAX_SQUARES);
    const write = (group: number, boxes: readonly Box[], most: number, scale: number): void => {
      if (boxes.length === 0) return;
      const sums = new SquareSums(area, side).fill(boxes, most);
      nodes.forEach(({ box }, node) =>
        reaches.forEach((reach, column) => {
          const mean = sums.mean(padBox(box, reach * unit));
          out[node * COLUMNS.length + group * reaches.length + column] = 2 * squash(mean, scale);
        }),
      );
    };
    const boxes = KINDS.map((kind) => graphics.filter((item) => item.kind === kind).map(({ box }) => box));
    boxes.forEach((ofKind, group) => write(group, ofKind, 1, 0.15));
    const corners = boxes[0].map(([x, y]): Box => [x, y, x, y]);
    write(KINDS.length, corners, 8, 0.1);
    return out;
  },
};
