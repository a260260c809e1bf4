import { type Box, cropImage, type GrayImage, mapBox } from '@legr/table/internal';
import { chain } from './mapping';
import { blankImage } from './pixels';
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
function turnBox(box: Box, turns: Turns, { width, height }: { width: number; height: number }): Box {
  const [x0, y0, x1, y1] = box;
  if (turns === 1) return [height - y1, x0, height - y0, x1];
  if (turns === 2) return [width - x1, height - y1, width - x0, height - y0];
  return turns === 3 ? [y0, width - x1, y1, width - x0] : box;
}

function turnImage(image: GrayImage, turns: Turns): GrayImage {
  const { width, height, data } = image;
  if (turns === 2) return { width, height, data: data.toReversed() };
  const turned = blankImage(height, width);
  const step = turns === 1 ? height : -height;
  for (let y = 0; y < height; y++) {
    const start = turns === 1 ? height - 1 - y : (width - 1) * height + y;
    for (let x = 0; x < width; x++) turned.data[start + x * step] = data[y * width + x];
  }
  return turned;
}
