import { boxArea, type Box } from '@legr/table/internal';
import type { Patch } from './patches';

const WHITE = 0xffffff;
/** Stands for the colours of a picture, which differ from every other. */
const PICTURED = -1;
/** Colours are alike if no channel differs by more than this, of 255. */
const ALIKE = 5;
/** The page is indexed in this many squares each way. */
const SQUARES = 32;
/** A fill over this share of the page is its paper. */
export const PAPER = 0.85;

export function areAlike(a: number, b: number, tolerance = ALIKE): boolean {
  if (a === b) return true;
  if (a === PICTURED || b === PICTURED) return false;
  for (let shift = 0; shift <= 16; shift += 8) {
    if (Math.abs(((a >> shift) & 255) - ((b >> shift) & 255)) > tolerance) return false;
  }
  return true;
}

function blend(below: number, { rgb, alpha, kind }: Patch): number {
  if (kind === 'picture') return PICTURED;
  if (alpha > 0.99 || below === PICTURED) return rgb;
  let mixed = 0;
  for (let shift = 0; shift <= 16; shift += 8) {
    mixed |= Math.round(alpha * ((rgb >> shift) & 255) + (1 - alpha) * ((below >> shift) & 255)) << shift;
  }
  return mixed;
}

const NONE: readonly Patch[] = [];

const covers = ({ box }: Patch, x: number, y: number): boolean =>
  x >= box[0] && x <= box[2] && y >= box[1] && y <= box[3];

const squareOf = (value: number, size: number): number =>
  Math.min(SQUARES - 1, Math.max(0, Math.floor((SQUARES * value) / size)));

/** The colour at a point under `patches`, which are in the order of drawing. */
export function colourAt(patches: readonly Patch[], x: number, y: number): number {
  let colour = WHITE;
  for (const patch of patches) if (covers(patch, x, y)) colour = blend(colour, patch);
  return colour;
}

type Squares = (Patch[] | undefined)[];

/** Looks up a page's patches by place. */
export class Ground {
  readonly paper: number;
  readonly hasAreas: boolean;
  /** How many patches the look-ups have gone through. */
  work = 0;
  private readonly lines: Squares = new Array<undefined>(SQUARES * SQUARES);
  private readonly areas: Squares = new Array<undefined>(SQUARES * SQUARES);

  constructor(
    readonly patches: readonly Patch[],
    readonly page: Box,
  ) {
    for (const patch of patches) {
      const squares = patch.kind === 'line' ? this.lines : this.areas;
      this.visit(patch.box, (key) => (squares[key] ??= []).push(patch));
    }
    const sheets = patches.filter(
      ({ box, kind }) => kind !== 'shape' && boxArea(box) > PAPER * boxArea(page),
    );
    this.paper = colourAt(sheets, page[2] / 2, page[3] / 2);
    this.hasAreas = patches.some(({ kind }) => kind !== 'line');
  }

  private visit(box: Box, action: (key: number) => void): void {
    const { page } = this;
    const left = squareOf(box[0], page[2]);
    const right = squareOf(box[2], page[2]);
    for (let row = squareOf(box[1], page[3]), last = squareOf(box[3], page[3]); row <= last; row++) {
      for (let col = left; col <= right; col++) action(row * SQUARES + col);
    }
  }

  private within(squares: Squares, box: Box): Patch[] {
    const found: Patch[] = [];
    let sources = 0;
    this.visit(box, (key) => {
      const patches = squares[key];
      if (!patches) return;
      sources++;
      this.work += patches.length;
      for (const patch of patches) {
        const other = patch.box;
        if (other[0] <= box[2] && other[2] >= box[0] && other[1] <= box[3] && other[3] >= box[1])
          found.push(patch);
      }
    });
    return sources > 1 && found.length > 1 ? [...new Set(found)].sort((a, b) => a.order - b.order) : found;
  }

  /** The lines that touch `box`, in the order of drawing. */
  linesIn(box: Box): Patch[] {
    return this.within(this.lines, box);
  }

  /** The same for all other patches. */
  areasIn(box: Box): Patch[] {
    return this.within(this.areas, box);
  }

  /** The colour in the middle of `box`, from the fills and pictures that are drawn before `order`. */
  colourUnder(box: Box, order = Infinity): number {
    const x = (box[0] + box[2]) / 2;
    const y = (box[1] + box[3]) / 2;
    const patches = this.areas[squareOf(y, this.page[3]) * SQUARES + squareOf(x, this.page[2])];
    let colour = WHITE;
    for (const patch of patches ?? NONE) {
      if (patch.order < order && patch.kind !== 'shape' && covers(patch, x, y)) colour = blend(colour, patch);
    }
    return colour;
  }

  /** Whether that is a fill that differs from the paper. */
  isShaded(box: Box, order = Infinity): boolean {
    const colour = this.colourUnder(box, order);
    return colour !== PICTURED && !areAlike(colour, this.paper === PICTURED ? WHITE : this.paper);
  }
}
