import type { SKRSContext2D } from '@napi-rs/canvas';
import type { GrayImage } from '@legr/table';
import { canvasLibrary } from './fonts';
import type { Patch, Pen, Scene, Shape, Word } from './scene';

const colour = (gray: number): string => `rgb(${gray},${gray},${gray})`;

function paintPatch(context: SKRSContext2D, { box: [x0, y0, x1, y1], gray, dash }: Patch): void {
  context.fillStyle = colour(gray);
  if (!dash) context.fillRect(x0, y0, x1 - x0, y1 - y0);
  else if (x1 - x0 > y1 - y0) for (let x = x0; x < x1; x += 2 * dash) context.fillRect(x, y0, dash, y1 - y0);
  else for (let y = y0; y < y1; y += 2 * dash) context.fillRect(x0, y, x1 - x0, dash);
}

function paintShape(context: SKRSContext2D, { points, gray, width }: Shape): void {
  context.beginPath();
  for (const [x, y] of points) context.lineTo(x, y);
  context.fillStyle = context.strokeStyle = colour(gray);
  context.lineWidth = width ?? 1;
  if (width) context.stroke();
  else context.fill();
}

function paintWords(context: SKRSContext2D, words: readonly Word[]): void {
  let last: Pen | undefined;
  for (const { text, x, y, pen, turned } of words) {
    if (pen.face !== last?.face || pen.size !== last.size) context.font = pen.face.css(pen.size);
    if (pen.gray !== last?.gray) context.fillStyle = colour(pen.gray);
    last = pen;
    if (turned) {
      context.setTransform(0, -1, 1, 0, x, y);
      context.fillText(text, 0, 0);
      context.resetTransform();
    } else context.fillText(text, x, y);
  }
}

export function paint(scene: Scene, width: number, height: number, paper: number): GrayImage {
  const canvas = canvasLibrary().createCanvas(width, height);
  const context = canvas.getContext('2d');
  context.fontKerning = 'none';
  paintPatch(context, { box: [0, 0, width, height], gray: paper });
  for (const fill of scene.fills) paintPatch(context, fill);
  for (const shape of scene.shapes) paintShape(context, shape);
  for (const line of scene.lines) paintPatch(context, line);
  paintWords(context, [...scene.ornaments, ...scene.words]);
  const pixels = canvas.data();
  const data = new Uint8Array(width * height);
  for (let i = 0; i < data.length; i++) data[i] = pixels[4 * i + 1];
  return { width, height, data };
}
