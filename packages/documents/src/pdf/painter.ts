import type { Box, GrayImage } from '@legr/table';
import type { Device, Ink, PathPaint, Picture, State, TextRun } from './device';
import type { Glyph } from './font';
import { compose, determinant, intersect } from './matrix';
import type { Matrix } from './matrix';
import { boundsOf, dashes, flatten, isRectangle, strokePatches } from './path';
import type { Polyline } from './path';
import { paintBitmap } from './picture';
import type { Bitmap } from './picture';
import { fillBox, fillPolygons, snap, stamp } from './raster';
import type { Brush } from './raster';

/** A glyph's cover, and where its corner lies from the glyph's origin. */
interface Stencil extends GrayImage {
  x: number;
  y: number;
}

/** Larger glyphs, in pixels to the em, are filled one by one and not kept. */
const LARGEST_STENCIL = 100;
/** Dashes finer than this, in pixels, or more of them than `MOST_DASHES` in a path, make a solid line. */
const FINEST_DASH = 2;
const MOST_DASHES = 10_000;

const stencils = new WeakMap<Glyph, Map<string, Stencil>>();

function stencilOf(glyph: Glyph, em: Matrix, key: string): Stencil {
  const known = stencils.get(glyph)?.get(key);
  if (known) return known;
  const lines = flatten(glyph.outline ?? [], em);
  const bounds = intersect(boundsOf(lines) ?? [0, 0, 0, 0], [-500, -500, 500, 500]);
  const [x, y] = [Math.floor(bounds[0]), Math.floor(bounds[1])];
  const [width, height] = [Math.max(0, Math.ceil(bounds[2]) - x), Math.max(0, Math.ceil(bounds[3]) - y)];
  const stencil = { x, y, width, height, data: new Uint8Array(width * height) };
  const moved = lines.map((line) => line.map((value, at) => value - (at % 2 === 0 ? x : y)));
  fillPolygons(stencil, moved, 'nonzero', { gray: 255, alpha: 1, clip: [0, 0, width, height] });
  stencils.set(glyph, (stencils.get(glyph) ?? new Map<string, Stencil>()).set(key, stencil));
  return stencil;
}

/** Whether rectangles can be filled one by one: none can be a hole in another. */
function areSeparate(boxes: readonly Box[]): boolean {
  const isHairline = (box: Box): boolean => Math.min(box[2] - box[0], box[3] - box[1]) < 4;
  return boxes.length === 1 || boxes.every(isHairline);
}

/**
 * Paints what tables are made of (text, lines, flat fills and level pictures) straight into grey pixels, and
 * shapes each glyph only once. It gives up on gradients, patterns, blending and fonts without outlines.
 */
export class Painter implements Device {
  readonly image: GrayImage;
  gaveUp = false;

  /** `objects` holds the decoded pictures by id. */
  constructor(
    width: number,
    height: number,
    private readonly objects: ReadonlyMap<string, unknown>,
  ) {
    this.image = { width, height, data: new Uint8Array(width * height).fill(255) };
  }

  private brush(gray: Ink, alpha: number, state: State, supported: boolean): Brush | undefined {
    if (state.clip[0] >= state.clip[2] || state.clip[1] >= state.clip[3]) return undefined;
    this.gaveUp ||= gray === undefined || state.blended || !supported;
    if (this.gaveUp || gray === undefined) return undefined;
    return { gray, alpha, clip: intersect(snap(state.clip), [0, 0, this.image.width, this.image.height]) };
  }

  text({ em, glyphs, origins }: TextRun, state: State): void {
    if (state.invisibleText) return;
    const drawable = glyphs.every(({ outline, text }) => outline !== undefined || text === '');
    const brush = this.brush(state.fill, state.fillAlpha, state, drawable);
    if (!brush) return;
    const [a, b, c, d] = em;
    const isLarge = Math.max(Math.hypot(a, b), Math.hypot(c, d)) > LARGEST_STENCIL;
    // Glyphs stand on whole pixels down the page, and on half pixels across it.
    const size = [a, b, c, d].map((value) => Math.round(value * 8)).join();
    const keys = [`${size},0`, `${size},1`];
    glyphs.forEach((glyph, index) => {
      const halves = Math.round(origins[2 * index] * 2);
      const y = Math.round(origins[2 * index + 1]);
      if (isLarge) {
        fillPolygons(this.image, flatten(glyph.outline ?? [], [a, b, c, d, halves / 2, y]), 'nonzero', brush);
      } else {
        const stencil = stencilOf(glyph, [a, b, c, d, (halves & 1) / 2, 0], keys[halves & 1]);
        stamp(this.image, stencil, (halves >> 1) + stencil.x, y + stencil.y, brush);
      }
    });
  }

  path(commands: ArrayLike<number>, { fill, stroke }: PathPaint, state: State): void {
    const lines = flatten(commands, state.matrix);
    const filling = fill && this.brush(state.fill, state.fillAlpha, state, !state.shapedClip);
    if (fill && filling) this.fill(lines, fill, filling);
    const stroking = stroke && this.brush(state.stroke, state.strokeAlpha, state, !state.shapedClip);
    if (stroking) this.stroke(lines, state, stroking);
  }

  private fill(lines: Polyline[], rule: 'nonzero' | 'evenodd', brush: Brush): void {
    const boxes = lines.every(isRectangle) ? lines.map((line) => boundsOf([line]) as Box) : [];
    if (boxes.length > 0 && areSeparate(boxes)) for (const box of boxes) fillBox(this.image, box, brush);
    else fillPolygons(this.image, lines, rule, brush);
  }

  private stroke(lines: Polyline[], { matrix, lineWidth, dash }: State, brush: Brush): void {
    const scale = Math.sqrt(Math.abs(determinant(matrix)));
    const pattern = dash.map((length) => Math.abs(length) * scale);
    const period = pattern.reduce((sum, length) => sum + length, 0);
    const [x0, y0, x1, y1] = boundsOf(lines) ?? [0, 0, 0, 0];
    const dashed = period >= FINEST_DASH && x1 - x0 + y1 - y0 < period * MOST_DASHES;
    for (const line of dashed ? lines.flatMap((whole) => dashes(whole, pattern)) : lines) {
      for (const patch of strokePatches(line, Math.max(1, lineWidth * scale)))
        this.fill([patch], 'nonzero', brush);
    }
  }

  picture({ source, isMask }: Picture, state: State): void {
    const bitmap = (typeof source === 'string' ? this.objects.get(source) : source) as Bitmap | null;
    if (!bitmap) return;
    const [a, b, c, d] = state.matrix.map(Math.abs);
    const isLevel = Math.min(b + c, a + d) < 0.5;
    const brush = this.brush(isMask ? state.fill : 0, state.fillAlpha, state, isLevel && !state.shapedClip);
    const matrix = compose(state.matrix, [1 / bitmap.width, 0, 0, -1 / bitmap.height, 0, 1]);
    if (brush) paintBitmap(this.image, bitmap, isMask, matrix, brush);
  }
}
