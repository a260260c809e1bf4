import { type Box, cropImage, enclose } from '@legr/table/internal';
import { otherShape, sameShape, scaler } from './placement';
import type { Move, Placement, Size, SourcePage } from './types';

/** Boxes whose pixels are compared, at most. */
const SAMPLE = 50;
/** How many times the contrast under its boxes another turn needs, to be taken over the one that the file suggests. */
const CLEARLY_BETTER = 1.25;

/** Exact for quarter turns. */
function cosAndSin(degrees: number): number[] {
  const radians = (degrees * Math.PI) / 180;
  return [Math.cos(radians), Math.sin(radians)].map((value) => Math.round(value * 1e12) / 1e12);
}

/** The size of the canvas that holds a page once it is turned. */
function turnedSize({ width, height }: Size, degrees: number): Size {
  const [cos, sin] = cosAndSin(degrees).map(Math.abs);
  return { width: width * cos + height * sin, height: width * sin + height * cos };
}

/** Moves boxes back to `target` from a copy that was turned anticlockwise by `angle`. `scale` gives them its unit first. */
export function turnBack(target: Size, angle: number, scale: Move): Move {
  if (angle === 0) return scale;
  const [cos, sin] = cosAndSin(angle);
  const copy = turnedSize(target, angle);
  const corner = (x: number, y: number): Box => {
    const [dx, dy] = [x - copy.width / 2, y - copy.height / 2];
    const point = [target.width / 2 + dx * cos - dy * sin, target.height / 2 + dx * sin + dy * cos];
    return [point[0], point[1], point[0], point[1]];
  };
  const move = (box: Box): Box => {
    const [x0, y0, x1, y1] = scale(box);
    return enclose([corner(x0, y0), corner(x1, y0), corner(x1, y1), corner(x0, y1)]) as Box;
  };
  return Object.assign(move, { angle });
}

/**
 * Boxes in fractions of a page of `size`, which is the original or a copy that the engine straightened: the file does
 * not say which. The turn must give that shape. Of those that do, the likeliest is taken, unless another puts the boxes
 * on clearly more ink.
 */
export function maybeStraightened(size: Size, angle: number, boxes: readonly Box[]): Placement {
  return (target) => {
    const moves = [...new Set([0, angle, -angle, 90, 180, 270])].flatMap((turn) => {
      const copy = turnedSize(target, turn);
      return sameShape(copy, size) ? [turnBack(target, turn, scaler(copy.width, copy.height))] : [];
    });
    if (moves.length === 0) throw otherShape(size, target);
    const { pixels } = target;
    if (!pixels) return moves[0];
    const sample = boxes.filter((_, i) => i % Math.ceil(boxes.length / SAMPLE) === 0);
    const scores = moves.map((move) => sample.reduce((sum, box) => sum + contrast(pixels, move(box)), 0));
    const best = Math.max(...scores);
    return moves[scores.findIndex((score) => score * CLEARLY_BETTER >= best)];
  };
}

/** The standard deviation of the pixels under a box, which is high on ink of either polarity. */
function contrast({ image, fromSource }: NonNullable<SourcePage['pixels']>, box: Box): number {
  const { data } = cropImage(image, fromSource(box)).image;
  let [sum, squares] = [0, 0];
  for (const value of data) {
    sum += value;
    squares += value * value;
  }
  return Math.sqrt(squares / data.length - (sum / data.length) ** 2) || 0;
}
