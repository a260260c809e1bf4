import { createRequire } from 'node:module';
import type { Box, GrayImage, Segment } from '@legr/table';
import { createCanvas, GlobalFonts, type SKRSContext2D } from '@napi-rs/canvas';
import { UNMAPPED } from '../mapping';
import type { DecodedImage } from '../types';

const SUBSETS = ['latin', 'latin-ext', 'cyrillic', 'greek', 'hebrew'];
for (const subset of SUBSETS) {
  const file = `@fontsource/arimo/files/arimo-${subset}-400-normal.woff2`;
  GlobalFonts.registerFromPath(createRequire(import.meta.url).resolve(file), `Drawn-${subset}`);
}
export const FONT = SUBSETS.map((subset) => `Drawn-${subset}`).join();

export interface Pen {
  context: SKRSContext2D;
  /** Writes from the baseline's left end, and records each word with the box of its ink. */
  write(text: string, x: number, y: number, style?: { size?: number; colour?: string }): void;
  fill(box: Box, colour?: string): void;
}

export interface Drawn extends DecodedImage {
  words: Segment[];
}

/** Draws on white paper, turned clockwise about its centre by `degrees`. */
export function draw(width: number, height: number, paint: (pen: Pen) => void, degrees = 0): Drawn {
  const angle = (degrees * Math.PI) / 180;
  const [cos, sin] = [Math.abs(Math.cos(angle)), Math.abs(Math.sin(angle))];
  const canvas = createCanvas(Math.round(width * cos + height * sin), Math.round(width * sin + height * cos));
  const context = canvas.getContext('2d');
  const fill: Pen['fill'] = ([x0, y0, x1, y1], colour = '#000') => {
    context.fillStyle = colour;
    context.fillRect(x0, y0, x1 - x0, y1 - y0);
  };
  fill([0, 0, canvas.width, canvas.height], '#fff');
  context.translate(canvas.width / 2, canvas.height / 2);
  context.rotate(angle);
  context.translate(-width / 2, -height / 2);
  const words: Segment[] = [];
  const write: Pen['write'] = (text, x, y, { size = 22, colour = '#000' } = {}) => {
    context.font = `${size}px ${FONT}`;
    context.fillStyle = colour;
    for (const word of text.split(' ')) {
      context.fillText(word, x, y);
      const ink = context.measureText(word);
      const [top, bottom] = [y - ink.actualBoundingBoxAscent, y + ink.actualBoundingBoxDescent];
      words.push({
        text: word,
        box: onCanvas(context, [x - ink.actualBoundingBoxLeft, top, x + ink.actualBoundingBoxRight, bottom]),
      });
      x += ink.width + 0.3 * size;
    }
  };
  paint({ context, write, fill });
  const { data } = context.getImageData(0, 0, canvas.width, canvas.height);
  const gray = new Uint8Array(data.length / 4).map((_, i) => data[4 * i + 1]);
  const image: GrayImage = { width: canvas.width, height: canvas.height, data: gray };
  return { image, words, ...UNMAPPED };
}

function onCanvas(context: SKRSContext2D, [x0, y0, x1, y1]: Box): Box {
  const { a, b, c, d, e, f } = context.getTransform();
  const xs = [x0, x1].flatMap((x) => [y0, y1].map((y) => a * x + c * y + e));
  const ys = [x0, x1].flatMap((x) => [y0, y1].map((y) => b * x + d * y + f));
  return [Math.min(...xs), Math.min(...ys), Math.max(...xs), Math.max(...ys)];
}

const SALES = [
  ['Region', 'Quantity', 'Share'],
  ['North', '1,204', '12.5'],
  ['South', '980', '7.25'],
  ['Eastern hills', '35', '0.4'],
  ['Total', '2,219', '20.15'],
];

/** A table of five rows and three columns. */
export function drawSales(degrees = 0): Drawn {
  return draw(
    600,
    250,
    ({ write, fill }) => {
      SALES.forEach((row, r) => row.forEach((text, c) => write(text, 30 + 200 * c, 45 + 42 * r)));
      fill([20, 56, 580, 58]);
    },
    degrees,
  );
}
