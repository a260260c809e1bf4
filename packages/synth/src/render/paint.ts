import { setImmediate } from 'node:timers/promises';
import { enclose, type Box, type GrayImage } from '@legr/table/internal';
import { canvasLibrary } from './fonts';
import type { Patch, Scene, Shape } from './scene';
import { stampWord } from './stamps';

function fill({ width, height, data }: GrayImage, [x0, y0, x1, y1]: Box, gray: number): void {
  const [left, right] = [Math.max(0, x0), Math.min(width, x1)];
  for (let y = Math.max(0, y0); y < Math.min(height, y1) && left < right; y++) {
    data.fill(gray, y * width + left, y * width + right);
  }
}

function paintPatch(image: GrayImage, { box, gray, dash }: Patch): void {
  const [x0, y0, x1, y1] = box;
  if (!dash) fill(image, box, gray);
  else for (let x = x0; x < x1; x += 2 * dash) fill(image, [x, y0, x + dash, y1], gray);
}

/** Draws the shapes on a canvas that covers them alone, and blends that into `image`. */
function paintShapes(image: GrayImage, shapes: readonly Shape[]): void {
  const bounds = enclose(
    shapes.flatMap(({ points }) => points.map(([x, y]): Box => [x - 2, y - 2, x + 2, y + 2])),
  );
  if (!bounds) return;
  const [left, top] = [Math.max(0, Math.floor(bounds[0])), Math.max(0, Math.floor(bounds[1]))];
  const width = Math.min(image.width, Math.ceil(bounds[2])) - left;
  const height = Math.min(image.height, Math.ceil(bounds[3])) - top;
  if (width < 1 || height < 1) return;
  const context = canvasLibrary().createCanvas(width, height).getContext('2d');
  for (const { points, gray, width: lineWidth } of shapes) {
    context.beginPath();
    for (const [x, y] of points) context.lineTo(x - left, y - top);
    context.fillStyle = context.strokeStyle = `rgb(${gray},${gray},${gray})`;
    context.lineWidth = lineWidth ?? 1;
    if (lineWidth) context.stroke();
    else context.fill();
  }
  const { data } = context.getImageData(0, 0, width, height);
  for (let y = 0; y < height; y++) {
    for (let i = 4 * y * width, at = (top + y) * image.width + left; i < 4 * (y + 1) * width; i += 4, at++) {
      image.data[at] += Math.round(((data[i] - image.data[at]) * data[i + 3]) / 255);
    }
  }
}

/** Paints a scene whose patches lie on whole pixels. */
export async function paint(scene: Scene, width: number, height: number, paper: number): Promise<GrayImage> {
  // Native canvases are freed only between turns of the event loop, which a loop of awaits would never reach.
  await setImmediate();
  const image = { width, height, data: new Uint8Array(width * height).fill(paper) };
  for (const patch of scene.fills) paintPatch(image, patch);
  paintShapes(image, scene.shapes);
  for (const line of scene.lines) paintPatch(image, line);
  for (const word of [...scene.ornaments, ...scene.words]) stampWord(image, word);
  return image;
}
