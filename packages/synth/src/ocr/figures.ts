/** Ink that is no text, for the spotter to pass over. */
import type { Random } from '@legr/table/internal';
import type { Canvas, CanvasPattern } from '@napi-rs/canvas';
import { choose, times } from '../chance';
import { canvasLibrary } from '../render/fonts';
import { CENTRE, grayStyle, type Sheet } from './sheet';
import type { Point } from './types';
import { numberFormat, textFormat } from './wording';

/** A figure is drawn from the origin. */
type Figure = (sheet: Sheet, width: number, height: number, ink: number) => void;

/** A small canvas whose pixels are `gray(x, y)`. */
function swatch(width: number, height: number, gray: (x: number, y: number) => number): Canvas {
  const canvas = canvasLibrary().createCanvas(width, height);
  const context = canvas.getContext('2d');
  const image = context.createImageData(width, height);
  for (let at = 0; at < width * height; at++) {
    image.data.fill(gray(at % width, Math.floor(at / width)), 4 * at, 4 * at + 3);
    image.data[4 * at + 3] = 255;
  }
  context.putImageData(image, 0, 0);
  return canvas;
}

function hatching({ random, context }: Sheet, ink: number): CanvasPattern {
  const [step, ground] = [random.integer(3, 12), random.between(60, 255)];
  const marked = random.pick<(x: number, y: number) => boolean>([
    (x, y) => x === y,
    (x, y) => x === y || x + y === step,
    (x, y) => x + y === 0,
    (x, y) => x * y === 0,
    () => random.chance(0.3),
    () => false,
    () => false,
  ]);
  return context.createPattern(
    swatch(step, step, (x, y) => (marked(x, y) ? ink : ground)),
    'repeat',
  ) as CanvasPattern;
}

const photo: Figure = ({ random, context, print }, width, height) => {
  [5, 1.5, 0.5, 0.15].forEach((grain, octave) => {
    const [across, down] = [width, height].map((side) => 2 + Math.floor(side / (grain * print.size)));
    context.globalAlpha = octave === 0 ? 1 : random.between(0.1, 0.6);
    context.drawImage(
      swatch(across, down, () => random.between(-60, 315)),
      0,
      0,
      width,
      height,
    );
  });
};

/** A bar code or a matrix code. */
const code: Figure = ({ random, context, hairline }, width, height) => {
  const [across, down] = [width, height].map((side) => Math.ceil(side / (3 * hairline)));
  context.imageSmoothingEnabled = false;
  context.drawImage(
    swatch(across, random.chance(0.4) ? down : 1, () => 255 * random.integer(0, 1)),
    0,
    0,
    width,
    height,
  );
};

const pie: Figure = (sheet, width, height, ink) => {
  const { random, context } = sheet;
  const cuts = times(random.integer(2, 5), () => random.between(0, 2 * Math.PI)).sort((a, b) => a - b);
  cuts.forEach((cut, index) => {
    context.beginPath();
    context.moveTo(width / 2, height / 2);
    context.arc(width / 2, height / 2, height / 2, cut, cuts[(index + 1) % cuts.length]);
    context.fillStyle = hatching(sheet, ink);
    context.fill();
  });
};

const bars: Figure = (sheet, width, height, ink) => {
  const { random, context, print } = sheet;
  const [fills, bar] = [times(3, () => hatching(sheet, ink)), random.between(0.4, 3) * print.size];
  const pitch = bar * random.between(1, 2);
  Object.assign(context, { strokeStyle: grayStyle(ink), lineWidth: sheet.hairline });
  for (let index = 0; (index + 1) * pitch < width; index++) {
    const top = random.between(0, height);
    context.fillStyle = fills[index % 3];
    context.fillRect(index * pitch, top, bar, height - top);
    context.strokeRect(index * pitch, top, bar, height - top);
  }
};

const curves: Figure = (sheet, width, height, ink) => {
  const { random, print } = sheet;
  for (let curve = random.integer(1, 4); curve > 0; curve--) {
    const [count, marker] = [random.pick([6, 12, 60]), random.pick([0, 0.35 * print.size])];
    let y = random.between(0, height);
    const points = times(count, (index): Point => {
      y += (random.normal() * height) / Math.sqrt(count) / 3;
      return [(index * width) / (count - 1), y];
    });
    sheet.stroke(points, ink, sheet.hairline * random.integer(1, 2));
    for (const [px, py] of points) sheet.fill(px - marker / 2, py - marker / 2, marker, marker, ink);
  }
};

const FIGURES = { bars, curves, pie, photo, code };

/** Draws a figure from `top` down, and returns where it ends. A chart's axis has labels. */
export function drawFigure(sheet: Sheet, top: number): number {
  const { random, context, print, hairline } = sheet;
  const { size } = print;
  const left = random.between(4 * size, Math.max(5 * size, 0.4 * print.width));
  const [width, height] = [random.between(8, 30) * size, random.between(4, 14) * size];
  const [kind, ink] = [choose(random, { bars: 2, curves: 1, pie: 1, photo: 2, code: 1 }), sheet.inkOn()];
  context.save();
  context.translate(left, top);
  context.beginPath();
  context.rect(0, 0, width, height);
  context.clip();
  FIGURES[kind](sheet, width, height, ink);
  context.restore();
  if (kind !== 'bars' && kind !== 'curves') return top + height;

  sheet.fill(left, top, hairline, height, ink);
  sheet.fill(left, top + height, width, hairline, ink);
  const [pen, label, pitch] = [sheet.pen(), numberFormat(random), random.between(1.5, 4) * size];
  for (let y = top + size; y < top + height; y += pitch) {
    const { line } = pen.set(label(), 3 * size);
    if (line) sheet.write(line, pen, left - 0.6 * size - line.width, y + CENTRE * size, ink);
    sheet.fill(left - 0.25 * size, y, 0.25 * size, hairline, ink);
  }
  return top + height;
}

/** Large pale letters across the sheet, under its text. */
export function drawWatermark(sheet: Sheet): void {
  const { random, texts, print } = sheet;
  const { line } = sheet.pen(random.between(4, 10)).set(textFormat(random, texts, true)(), 2 * print.width);
  const [x, y] = [random.between(0, 0.3) * print.width, random.between(0.5, 1) * print.height];
  if (line)
    sheet.ornament(line, x, y, Math.abs(print.paper - random.between(20, 70)), -random.between(0.4, 1));
}

/** A pen's path: loops that run to the right as handwriting does, or a line that wanders. */
function penPath(random: Random, size: number): Point[] {
  const [loops, pace] = [random.chance(0.6), random.between(0.02, 0.07) * size];
  let [x, y, angle, bend, radius] = [0, 0, random.between(0, 6), 0, 0.3 * size];
  return times(random.integer(30, 220), (): Point => {
    bend = 0.85 * bend + 0.06 * random.normal();
    radius = Math.min(size, Math.max(0.1 * size, radius * Math.exp(0.12 * random.normal())));
    angle += loops ? 0.45 + bend : bend;
    if (loops) return [(x += pace) + 0.6 * radius * Math.cos(angle), radius * Math.sin(angle)];
    return [(x += 0.2 * size * Math.cos(angle)), (y += 0.2 * size * Math.sin(angle))];
  });
}

/** Signatures and notes, over the text. */
export function drawScribbles(sheet: Sheet): void {
  const { random, print } = sheet;
  for (let count = random.integer(1, 3); count > 0; count--) {
    const [left, top, slope] = [
      random.between(0, print.width),
      random.between(0, print.height),
      0.15 * random.normal(),
    ];
    const points = penPath(random, print.size).map(([x, y]): Point => [left + x, top + y + slope * x]);
    sheet.stroke(points, sheet.inkOn());
  }
}

/** Specks, staples, punched holes, a fold and the scanner's edge. */
export function drawDirt(sheet: Sheet): void {
  const { random, context } = sheet;
  const { width, height, size, paper } = sheet.print;
  for (let count = random.between(0, (0.03 * width * height) / size ** 2); count > 0; count--) {
    const large = random.chance(0.03);
    const [a, b] = times(2, () => size * (large ? random.between(0.1, 0.9) : random.between(0.02, 0.08)));
    context.beginPath();
    context.ellipse(
      random.between(0, width),
      random.between(0, height),
      a,
      b,
      random.between(0, 3),
      0,
      2 * Math.PI,
    );
    context.fillStyle = grayStyle(random.between(0, 190));
    context.fill();
  }
  if (random.chance(0.2)) {
    const y = random.between(0, height);
    const crease = times(8, (index): Point => [(index * width) / 7, y + 0.1 * size * random.normal()]);
    sheet.stroke(crease, paper - random.between(0, 90));
  }
  if (random.chance(0.25))
    sheet.fill(random.pick([-5, width - 5]), 0, random.between(6, 12), height, random.between(0, 200));
}
