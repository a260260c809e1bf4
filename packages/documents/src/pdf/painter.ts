import { boxArea, cropImage, padBox } from '@legr/table';
import type { Box, GrayImage } from '@legr/table';
import type { Device, Ink, PathPaint, Picture, State, TextRun } from './device';
import type { Glyph } from './font';
import { compose, determinant, intersect, transformBox } from './matrix';
import type { Matrix } from './matrix';
import { boundsOf, dashes, flatten, isRectangle, strokePatches } from './path';
import type { FillRule, Polyline } from './path';
import { paintBitmap } from './picture';
import type { Bitmap } from './picture';
import { coverOf, fillBox, fillPolygons, outward, snap, stamp } from './raster';
import type { Brush } from './raster';

/** A glyph's cover, and where its corner lies from the glyph's origin. */
interface Stencil {
  cover: GrayImage;
  x: number;
  y: number;
}

/** Larger glyphs, in pixels to the em, are filled one by one and not kept. */
const LARGEST_STENCIL = 100;
/** Dashes finer than this, in pixels, or more of them than `MOST_DASHES` in a path, make a solid line. */
const FINEST_DASH = 2;
const MOST_DASHES = 10_000;

const stencils = new WeakMap<Glyph, Map<string, Stencil>>();

function stencilOf(glyph: Glyph, em: Matrix, size: string): Stencil {
  const known = stencils.get(glyph)?.get(size);
  if (known) return known;
  const lines = flatten(glyph.outline ?? [], em);
  const area = intersect(outward(boundsOf(lines) ?? [0, 0, 0, 0]), [-500, -500, 500, 500]);
  const stencil = { cover: coverOf(lines, 'nonzero', area), x: area[0], y: area[1] };
  stencils.set(glyph, (stencils.get(glyph) ?? new Map<string, Stencil>()).set(size, stencil));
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

  private brush(gray: Ink, alpha: number, state: State, supported = true): Brush | undefined {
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
    const size = [a, b, c, d].map((value) => Math.round(value * 8)).join();
    const unshifted: Matrix = [a, b, c, d, 0, 0];
    glyphs.forEach((glyph, index) => {
      const x = Math.round(origins[2 * index]);
      const y = Math.round(origins[2 * index + 1]);
      if (isLarge) {
        fillPolygons(this.image, flatten(glyph.outline ?? [], [a, b, c, d, x, y]), 'nonzero', brush);
        return;
      }
      const stencil = stencilOf(glyph, unshifted, size);
      stamp(this.image, stencil.cover, x + stencil.x, y + stencil.y, brush);
      if (state.thickText) stamp(this.image, stencil.cover, x + stencil.x + 1, y + stencil.y, brush);
    });
  }

  /** Draws a mark that lies within `bounds`, then takes back what fell outside the clipping paths. */
  private clipped({ clipShapes }: State, bounds: Box, brush: Brush, draw: () => void): void {
    if (clipShapes.length === 0) return draw();
    const area = intersect(outward(bounds), brush.clip);
    if (!(boxArea(area) > 0)) return;
    const { image: before, x: left, y: top } = cropImage(this.image, area);
    draw();
    for (const { lines, rule } of clipShapes) {
      const inside = coverOf(lines, rule, area).data;
      for (let y = 0, from = 0; y < before.height; y++) {
        for (let x = 0, at = (top + y) * this.image.width + left; x < before.width; x++, from++, at++) {
          if (inside[from] === 0) this.image.data[at] = before.data[from];
        }
      }
    }
  }

  path(commands: ArrayLike<number>, { fill, stroke }: PathPaint, state: State): void {
    const lines = flatten(commands, state.matrix);
    const width = stroke ? state.lineWidth * Math.sqrt(Math.abs(determinant(state.matrix))) : 0;
    const bounds = padBox(boundsOf(lines) ?? [0, 0, 0, 0], width + 1);
    const filling = fill && this.brush(state.fill, state.fillAlpha, state);
    if (fill && filling) this.clipped(state, bounds, filling, () => this.fill(lines, fill, filling));
    const stroking = stroke && this.brush(state.stroke, state.strokeAlpha, state);
    if (stroking) this.clipped(state, bounds, stroking, () => this.stroke(lines, state, stroking));
  }

  private fill(lines: Polyline[], rule: FillRule, brush: Brush): void {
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
    const brush = this.brush(isMask ? state.fill : 0, state.fillAlpha, state, isLevel);
    const matrix = compose(state.matrix, [1 / bitmap.width, 0, 0, -1 / bitmap.height, 0, 1]);
    const bounds = transformBox(state.matrix, [0, 0, 1, 1]);
    if (brush)
      this.clipped(state, bounds, brush, () => paintBitmap(this.image, bitmap, isMask, matrix, brush));
  }
}
