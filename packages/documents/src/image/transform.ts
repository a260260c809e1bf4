import { type Box, cropImage, type GrayImage, mapBox } from '@legr/table';
import { chain } from './frame';
import { blankImage, brightness } from './pixels';
import type { DecodedImage } from './types';

/** Clockwise quarter turns. */
export type Turns = 0 | 1 | 2 | 3;

export function crop(from: DecodedImage, box: Box): DecodedImage {
  const { image, x, y } = cropImage(from.image, box);
  return {
    image,
    ...chain(from, { toSource: (b) => mapBox(b, 1, x, y), fromSource: (b) => mapBox(b, 1, -x, -y) }),
  };
}

export function turn(from: DecodedImage, turns: Turns): DecodedImage {
  if (turns === 0) return from;
  const image = turnImage(from.image, turns);
  return {
    image,
    ...chain(from, {
      toSource: (box) => turnBox(box, (4 - turns) as Turns, image),
      fromSource: (box) => turnBox(box, turns, from.image),
    }),
  };
}

/** Where a box lands when the image of this size that holds it is turned. */
export function turnBox(box: Box, turns: Turns, { width, height }: { width: number; height: number }): Box {
  const [x0, y0, x1, y1] = box;
  if (turns === 1) return [height - y1, x0, height - y0, x1];
  if (turns === 2) return [width - x1, height - y1, width - x0, height - y0];
  return turns === 3 ? [y0, width - x1, y1, width - x0] : box;
}

export function turnImage(image: GrayImage, turns: Turns): GrayImage {
  const { width, height, data } = image;
  if (turns === 0) return image;
  if (turns === 2) return { width, height, data: data.toReversed() };
  const turned = blankImage(height, width);
  const step = turns === 1 ? height : -height;
  for (let y = 0; y < height; y++) {
    const start = turns === 1 ? height - 1 - y : (width - 1) * height + y;
    for (let x = 0; x < width; x++) turned.data[start + x * step] = data[y * width + x];
  }
  return turned;
}

/** Levels lines that fall to the right by `angle` radians. The image grows, so that no corner is lost. */
export function level(from: DecodedImage, angle: number): DecodedImage {
  if (angle === 0) return from;
  const image = rotateImage(from.image, angle);
  const [cos, sin] = [Math.cos(angle), Math.abs(Math.sin(angle))];
  const moved = (box: Box, w: number, h: number, by: number, a: GrayImage, b: GrayImage): Box => {
    const [dx, dy] = [(box[0] + box[2] - a.width) / 2, (box[1] + box[3] - a.height) / 2];
    const x = b.width / 2 + dx * cos - dy * Math.sin(by);
    const y = b.height / 2 + dx * Math.sin(by) + dy * cos;
    return [x - w / 2, y - h / 2, x + w / 2, y + h / 2];
  };
  const toSource = (box: Box): Box => {
    const [w, h] = [box[2] - box[0], box[3] - box[1]];
    return moved(box, w * cos + h * sin, w * sin + h * cos, angle, image, from.image);
  };
  // A box around slanted text is too large for the level text: undo that, rather than grow it again.
  const fromSource = (box: Box): Box => {
    const [w, h] = [box[2] - box[0], box[3] - box[1]];
    const inner = (a: number, b: number): number =>
      Math.max(a / 5, (a * cos - b * sin) / Math.cos(2 * angle));
    return moved(box, inner(w, h), inner(h, w), -angle, from.image, image);
  };
  return { image, ...chain(from, { toSource, fromSource }) };
}

/** Cubic interpolation: linear blurs thin strokes enough to cost decimal points. */
function rotateImage(image: GrayImage, angle: number): GrayImage {
  const { width, height, data } = image;
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const paper = brightness(image)(0.75);
  const across = Math.ceil(width * cos + height * Math.abs(sin));
  const down = Math.ceil(width * Math.abs(sin) + height * cos);
  const out = new Uint8ClampedArray(across * down).fill(paper);
  for (let row = 0; row < down; row++) {
    const dy = row + 0.5 - down / 2;
    for (let col = 0; col < across; col++) {
      const dx = col + 0.5 - across / 2;
      const x = dx * cos - dy * sin + width / 2 - 0.5;
      const y = dx * sin + dy * cos + height / 2 - 0.5;
      if (x >= 1 && y >= 1 && x < width - 2 && y < height - 2) {
        const at = (y | 0) * width + (x | 0);
        const t = x - (x | 0);
        const above = cubicAt(data, at - width, t);
        const below = cubicAt(data, at + 2 * width, t);
        out[row * across + col] = cubic(
          above,
          cubicAt(data, at, t),
          cubicAt(data, at + width, t),
          below,
          y - (y | 0),
        );
      } else if (x >= -0.5 && y >= -0.5 && x < width - 0.5 && y < height - 0.5) {
        out[row * across + col] = data[Math.round(y) * width + Math.round(x)];
      }
    }
  }
  return { width: across, height: down, data: new Uint8Array(out.buffer) };
}

function cubicAt(data: Uint8Array, at: number, t: number): number {
  return cubic(data[at - 1], data[at], data[at + 1], data[at + 2], t);
}

/** The Catmull-Rom curve at `t` of the way from `b` to `c`. */
function cubic(a: number, b: number, c: number, d: number, t: number): number {
  return b + 0.5 * t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)));
}
