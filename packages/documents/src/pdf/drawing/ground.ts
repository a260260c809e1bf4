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

/** The colour at a point under `patches`, which are in the order of drawing. */
export function colourAt(patches: readonly Patch[], x: number, y: number): number {
  let colour = WHITE;
  for (const patch of patches) {
    const { box } = patch;
    if (x >= box[0] && x <= box[2] && y >= box[1] && y <= box[3]) colour = blend(colour, patch);
  }
  return colour;
}

/** Looks up a page's patches by place. */
export class Ground {
  private readonly squares: (Patch[] | undefined)[] = Array.from({ length: SQUARES * SQUARES });
  readonly paper: number;

  constructor(
    readonly patches: readonly Patch[],
    readonly page: Box,
  ) {
    for (const patch of patches) this.visit(patch.box, (key) => (this.squares[key] ??= []).push(patch));
    const sheets = patches.filter(
      ({ box, kind }) => kind !== 'shape' && boxArea(box) > PAPER * boxArea(page),
    );
    this.paper = colourAt(sheets, page[2] / 2, page[3] / 2);
  }

  private visit(box: Box, action: (key: number) => void): void {
    const square = (value: number, size: number): number =>
      Math.min(SQUARES - 1, Math.max(0, Math.floor((SQUARES * value) / size)));
    const [left, right] = [square(box[0], this.page[2]), square(box[2], this.page[2])];
    for (let row = square(box[1], this.page[3]), last = square(box[3], this.page[3]); row <= last; row++) {
      for (let col = left; col <= right; col++) action(row * SQUARES + col);
    }
  }

  /** The wanted patches that touch `box`, in the order of drawing. */
  within(box: Box, wanted: (patch: Patch) => boolean): Patch[] {
    const found: Patch[] = [];
    this.visit(box, (key) => {
      for (const patch of this.squares[key] ?? []) {
        const other = patch.box;
        const touches = other[0] <= box[2] && other[2] >= box[0] && other[1] <= box[3] && other[3] >= box[1];
        if (touches && wanted(patch)) found.push(patch);
      }
    });
    return found.length > 1 ? [...new Set(found)].sort((a, b) => a.order - b.order) : found;
  }

  /** The colour in the middle of `box`, from the fills and pictures that are drawn before `order`. */
  colourUnder(box: Box, order = Infinity): number {
    const [x, y] = [(box[0] + box[2]) / 2, (box[1] + box[3]) / 2];
    const below = this.within(
      [x, y, x, y],
      (patch) => patch.order < order && (patch.kind === 'fill' || patch.kind === 'picture'),
    );
    return colourAt(below, x, y);
  }

  /** Whether that is a fill that differs from the paper. */
  isShaded(box: Box, order = Infinity): boolean {
    const colour = this.colourUnder(box, order);
    return colour !== PICTURED && !areAlike(colour, this.paper === PICTURED ? WHITE : this.paper);
  }
}
