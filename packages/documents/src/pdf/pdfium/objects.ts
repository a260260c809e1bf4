import { boxArea, type Box } from '@legr/table/internal';
import { checkPixels } from '../../limits';
import { MarkReader, nested, NO_MARKS, type Marks } from './marks';
import { compose, determinant, intersect, transformBox, type Matrix } from '../matrix';
import { boundsOf, readOutline, type Subpath } from './outline';
import type { Pdfium } from './pdfium';
import type { LoadedPage } from './loaded-page';

/** Red, green and blue in one number, as in 0xff8000, and the opacity from 0 to 1. */
export interface Colour {
  rgb: number;
  alpha: number;
}

/** Something drawn on a page. Lengths are in points. */
interface Placed {
  handle: number;
  /** Its place in the order of drawing. */
  order: number;
  /** Its bounds before clipping. */
  box: Box;
  /** The bounds of its clipping path. */
  clip: Box;
  marks: Marks;
}

export interface TextObject extends Placed {
  kind: 'text';
  /** From text space, without the font size, to points. */
  matrix: Matrix;
  colour: Colour;
  /** Neither filled nor stroked, or wholly transparent. */
  invisible: boolean;
  /** Filled and stroked, which makes a regular font look bold. */
  thickened: boolean;
}

export interface PathObject extends Placed {
  kind: 'path';
  subpaths: Subpath[];
  fill?: Colour & { evenOdd: boolean };
  stroke?: Colour & { width: number };
}

export interface PictureObject extends Placed {
  kind: 'picture';
  dpi: number;
}

export type Drawn = TextObject | PathObject | PictureObject | (Placed & { kind: 'gradient' });

/** What a page or a form passes on to the objects in it. */
interface Context {
  matrix: Matrix;
  clip: Box;
  alpha: number;
  marks: Marks;
  /** The bounds of its clipping paths, which objects share, by their first segment. */
  clips: Map<number, Box>;
}

const [TEXT, PATH, PICTURE, GRADIENT, FORM] = [1, 2, 3, 4, 5];
const [STROKED, FILLED_AND_STROKED, UNPAINTED] = [1, 2, 3];
const EVEN_ODD = 1;
/** Anything less opaque than this is not seen. */
const LEAST_ALPHA = 0.02;

class ObjectReader {
  readonly objects: Drawn[] = [];
  private readonly pdfium: Pdfium;
  private readonly marks: MarkReader;
  private order = 0;

  constructor(private readonly page: LoadedPage) {
    this.pdfium = page.pdfium;
    this.marks = new MarkReader(page);
  }

  add(handle: number, context: Context): void {
    const { pdfium, objects } = this;
    const { api, out } = pdfium;
    const type = api.FPDFPageObj_GetType(handle);
    api.FPDFPageObj_GetBounds(handle, out, out + 4, out + 8, out + 12);
    const box = transformBox(context.matrix, pdfium.results().floats);
    const clip = this.clipOf(handle, context);
    const drawn = { handle, order: this.order++, box, clip, marks: this.marks.of(handle, context.marks) };
    if (type === TEXT) objects.push(this.text(drawn, context));
    else if (type === FORM) this.addForm(drawn, context);
    else if (boxArea(clip) === 0) return;
    else if (type === PATH) objects.push(this.path(drawn, context));
    else if (type === PICTURE) objects.push(this.picture(drawn, context));
    else if (type === GRADIENT) objects.push({ kind: 'gradient', ...drawn });
  }

  private addForm({ handle, clip, marks }: Placed, outer: Context): void {
    if (this.page.hasLayeredForms) marks = nested(marks, { layer: `form ${handle}` });
    const { api } = this.pdfium;
    const { alpha } = this.colour(api.FPDFPageObj_GetFillColor, handle, outer);
    const context = { matrix: this.matrixOf(handle, outer), clip, alpha, marks, clips: new Map() };
    for (let index = 0, count = api.FPDFFormObj_CountObjects(handle); index < count; index++) {
      this.add(api.FPDFFormObj_GetObject(handle, index), context);
    }
  }

  private text({ handle, order, box, clip, marks }: Placed, context: Context): TextObject {
    const { api } = this.pdfium;
    // Modes 4 to 7 paint as 0 to 3 do, and clip as well.
    const mode = api.FPDFTextObj_GetTextRenderMode(handle) & 3;
    const read = mode === STROKED ? api.FPDFPageObj_GetStrokeColor : api.FPDFPageObj_GetFillColor;
    const colour = this.colour(read, handle, context);
    const thickened = mode === FILLED_AND_STROKED;
    const invisible = mode === UNPAINTED || (colour.alpha < LEAST_ALPHA && !thickened);
    const matrix = this.matrixOf(handle, context);
    return { kind: 'text', handle, order, box, clip, marks, matrix, colour, invisible, thickened };
  }

  private path({ handle, order, box, clip, marks }: Placed, context: Context): PathObject {
    const { pdfium } = this;
    const { api, out } = pdfium;
    const matrix = this.matrixOf(handle, context);
    const segmentAt = (index: number): number => api.FPDFPath_GetPathSegment(handle, index);
    const subpaths = readOutline(pdfium, api.FPDFPath_CountSegments(handle), segmentAt, matrix);
    api.FPDFPath_GetDrawMode(handle, out, out + 4);
    const [fillMode, stroked] = [pdfium.int(0), pdfium.int(1)];
    let fill: PathObject['fill'];
    let stroke: PathObject['stroke'];
    if (fillMode) {
      const { rgb, alpha } = this.colour(api.FPDFPageObj_GetFillColor, handle, context);
      if (alpha >= LEAST_ALPHA) fill = { rgb, alpha, evenOdd: fillMode === EVEN_ODD };
    }
    if (stroked) {
      const { rgb, alpha } = this.colour(api.FPDFPageObj_GetStrokeColor, handle, context);
      api.FPDFPageObj_GetStrokeWidth(handle, out);
      const width = pdfium.float() * Math.sqrt(Math.abs(determinant(matrix)));
      if (alpha >= LEAST_ALPHA) stroke = { rgb, alpha, width };
    }
    return { kind: 'path', handle, order, box, clip, marks, subpaths, fill, stroke };
  }

  private picture(drawn: Placed, context: Context): PictureObject {
    const { pdfium } = this;
    const area = Math.abs(determinant(this.matrixOf(drawn.handle, context)));
    pdfium.api.FPDFImageObj_GetImagePixelSize(drawn.handle, pdfium.out, pdfium.out + 4);
    const [width, height] = [pdfium.int(0), pdfium.int(1)];
    checkPixels(width, height);
    return { kind: 'picture', ...drawn, dpi: 72 * Math.sqrt((width * height) / area) };
  }

  private colour(read: (...values: number[]) => number, handle: number, context: Context): Colour {
    const { pdfium } = this;
    const { out } = pdfium;
    if (!read(handle, out, out + 4, out + 8, out + 12)) return { rgb: 0, alpha: context.alpha };
    const rgb = (pdfium.int(0) << 16) | (pdfium.int(1) << 8) | pdfium.int(2);
    return { rgb, alpha: (context.alpha * pdfium.int(3)) / 255 };
  }

  private matrixOf(handle: number, { matrix }: Context): Matrix {
    const { pdfium } = this;
    pdfium.api.FPDFPageObj_GetMatrix(handle, pdfium.out);
    return compose(matrix, pdfium.results().floats);
  }

  private clipOf(handle: number, { clip, clips, matrix }: Context): Box {
    const { api } = this.pdfium;
    const paths = api.FPDFPageObj_GetClipPath(handle);
    for (let path = 0, count = api.FPDFClipPath_CountPaths(paths); path < count; path++) {
      const segmentAt = (index: number): number => api.FPDFClipPath_GetPathSegment(paths, path, index);
      const first = segmentAt(0);
      let bounds = clips.get(first);
      if (!bounds) {
        // A curve may bulge past its ends, so its control points count.
        const points: number[] = [];
        for (let at = 0, end = api.FPDFClipPath_CountPathSegments(paths, path); at < end; at++) {
          api.FPDFPathSegment_GetPoint(segmentAt(at), this.pdfium.out, this.pdfium.out + 4);
          points.push(this.pdfium.float(0), this.pdfium.float(1));
        }
        bounds = points.length > 0 ? transformBox(matrix, boundsOf(points)) : clip;
        clips.set(first, bounds);
      }
      clip = intersect(clip, bounds);
    }
    return clip;
  }
}

/** What a page draws, in that order, with the forms opened up. */
export function readObjects(page: LoadedPage): Drawn[] {
  const { pdfium, handle, toPoints, width, height } = page;
  const reader = new ObjectReader(page);
  const clip: Box = [0, 0, width, height];
  const context = { matrix: toPoints, clip, alpha: 1, marks: NO_MARKS, clips: new Map() };
  for (let index = 0, count = pdfium.api.FPDFPage_CountObjects(handle); index < count; index++) {
    reader.add(pdfium.api.FPDFPage_GetObject(handle, index), context);
  }
  return reader.objects;
}

/** Leaves the objects out of the page's text and pixels. */
export function switchOff({ pdfium }: LoadedPage, objects: Iterable<Drawn>): void {
  for (const { handle } of objects) pdfium.api.FPDFPageObj_SetIsActive(handle, 0);
}

function switchOn({ pdfium }: LoadedPage, objects: Iterable<Drawn>): void {
  for (const { handle } of objects) pdfium.api.FPDFPageObj_SetIsActive(handle, 1);
}

/** Runs `work` on the page as it would be without these objects. */
export function without<T>(page: LoadedPage, objects: readonly Drawn[], work: () => T): T {
  switchOff(page, objects);
  const result = work();
  switchOn(page, objects);
  return result;
}

/** Runs `work` for each group on the page as it would be with no other of `all` its objects. */
export function eachAlone<G extends readonly Drawn[], T>(
  page: LoadedPage,
  all: readonly Drawn[],
  groups: readonly G[],
  work: (group: G, index: number) => T,
): T[] {
  if (groups.length === 0) return [];
  return without(page, all, () =>
    groups.map((group, index) => {
      switchOn(page, group);
      const result = work(group, index);
      switchOff(page, group);
      return result;
    }),
  );
}
