import type { GrayImage, Random } from '@legr/table/internal';
import type { SKRSContext2D } from '@napi-rs/canvas';
import { canvasLibrary } from '../render/fonts';
import { Pen, type Line, type Stationery } from './pen';
import type { DrawnPhrase, Point } from './types';
import type { Texts } from './wording';

/** How a sheet is printed. Lengths are in pixels of the finished tile. */
export interface Print extends Stationery {
  width: number;
  height: number;
  /** The usual height of text. */
  size: number;
  /** Printed dots to a pixel. */
  zoom: number;
  /** About the tile's centre, in radians, and the shear of a page that was fed askew. */
  turn: number;
  shear: number;
  /** Ink spreads this far round each stroke. */
  spread: number;
  paper: number;
}

/** The centre line lies this many text heights above the baseline. */
export const CENTRE = 0.33;

export const grayStyle = (gray: number): string =>
  `rgb(${Math.round(gray)},${Math.round(gray)},${Math.round(gray)})`;

/** A clean piece of a page, which records the place and text of each phrase written on it. */
export class Sheet {
  readonly phrases: DrawnPhrase[] = [];
  readonly context: SKRSContext2D;
  /** The thinnest line. */
  readonly hairline: number;

  constructor(
    readonly print: Print,
    readonly texts: Texts,
    readonly random: Random,
  ) {
    const { width, height, size, zoom, turn, shear, paper } = print;
    const canvas = canvasLibrary().createCanvas(Math.round(width * zoom), Math.round(height * zoom));
    this.context = canvas.getContext('2d');
    this.context.fillStyle = grayStyle(paper);
    this.context.fillRect(0, 0, canvas.width, canvas.height);
    this.context.scale(canvas.width / width, canvas.height / height);
    this.context.translate(width / 2, height / 2);
    this.context.rotate(turn);
    this.context.transform(1, 0, shear, 1, 0, 0);
    this.context.translate(-width / 2, -height / 2);
    const thin = size / random.between(11, 26);
    this.hairline = print.hinted ? Math.max(1, Math.round(thin)) : Math.max(0.5, 1 / zoom / 1.5, thin);
  }

  /** A pen for text `scale` times the usual height, though never too small to read. */
  pen(scale = 1): Pen {
    return new Pen(Math.max(6, this.print.size * scale), this.print, this.random);
  }

  /** A gray that can be read on `paper`. */
  inkOn(paper = this.print.paper): number {
    const { random } = this;
    if (paper < 128) return random.pick([255, random.between(paper + 100, 255)]);
    return random.weighted([
      [0, 5],
      [random.between(0, 70), 3],
      [random.between(0, paper - 75), 1.5],
    ]);
  }

  fill(x: number, y: number, width: number, height: number, gray: number, dash = 0): void {
    const { context } = this;
    context.fillStyle = grayStyle(gray);
    [x, y] = [this.snap(x), this.snap(y)];
    if (!dash) return context.fillRect(x, y, width, height);
    for (let at = 0; at < Math.max(width, height); at += 2 * dash) {
      if (width > height) context.fillRect(x + at, y, dash, height);
      else context.fillRect(x, y + at, width, dash);
    }
  }

  stroke(points: readonly Point[], gray: number, width = this.hairline): void {
    const { context } = this;
    context.beginPath();
    for (const [x, y] of points) context.lineTo(x, y);
    Object.assign(context, { strokeStyle: grayStyle(gray), lineWidth: width }).stroke();
  }

  /** Draws type that is not to be read, such as leader dots, from a point on its baseline. */
  ornament({ path }: Line, x: number, y: number, gray: number, angle = 0): void {
    const { context, print } = this;
    context.save();
    context.translate(this.snap(x), this.snap(y));
    context.rotate(angle);
    context.fillStyle = context.strokeStyle = grayStyle(gray);
    context.fill(path);
    if (print.spread > 0)
      Object.assign(context, { lineWidth: 2 * print.spread, lineJoin: 'round' }).stroke(path);
    context.restore();
  }

  write(line: Line, { height }: Pen, x: number, y: number, gray: number, angle = 0): void {
    this.ornament(line, x, y, gray, angle);
    const [cos, sin, rise] = [Math.cos(angle), Math.sin(angle), CENTRE * height];
    const [start, end] = [0, line.width].map((along) =>
      this.inTile(this.snap(x) + along * cos + rise * sin, this.snap(y) + along * sin - rise * cos),
    );
    const words = line.words.map(([left, right]): [number, number] => [
      left / line.width,
      right / line.width,
    ]);
    this.phrases.push({ start, end, height, text: line.text, words });
    if (angle === 0 && this.random.chance(0.025))
      this.fill(x, y + this.random.between(0.1, 0.2) * height, line.width, this.hairline, gray);
  }

  /** The printed dots. */
  pixels(): GrayImage {
    const { width, height } = this.context.canvas;
    const rgba = this.context.getImageData(0, 0, width, height).data;
    const data = new Uint8Array(width * height);
    for (let at = 0; at < data.length; at++) data[at] = rgba[4 * at];
    return { width, height, data };
  }

  private snap(position: number): number {
    return this.print.hinted ? Math.round(position) : position;
  }

  private inTile(x: number, y: number): Point {
    const { width, height, turn, shear } = this.print;
    const [dx, dy] = [x - width / 2 + shear * (y - height / 2), y - height / 2];
    const [cos, sin] = [Math.cos(turn), Math.sin(turn)];
    return [width / 2 + dx * cos - dy * sin, height / 2 + dx * sin + dy * cos];
  }
}
