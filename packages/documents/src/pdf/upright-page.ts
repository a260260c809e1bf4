import {
  boxArea,
  holdsCentre,
  mapBox,
  type Box,
  type Graphic,
  type GrayImage,
  type Rule,
  type Segment,
} from '@legr/table/internal';
import type { Page } from '../types';
import { viewOf, zoom, type MappedView } from './view';
import { holds, intersect } from './matrix';
import { render } from './pdfium/render';
import type { Panel } from './sideways';
import type { LoadedPage } from './pdfium/loaded-page';

/** A panel at its place on the upright page, which is `top` pixels down. */
interface Part extends Panel {
  view: MappedView;
  top: number;
}

/** In points: the margin round a panel that is set below the page. */
const MARGIN = 36;
const WHITE = 255;

const extentOf = ({ view, top }: Part): Box => [0, top, view.width, top + view.height];

/** Copies `image` into `box` of `target`, or whitens that box. */
function paint(target: GrayImage, box: Box, image?: GrayImage): void {
  const [x0, y0, x1, y1] = intersect(box, [0, 0, target.width, target.height]).map(Math.round);
  for (let y = y0; y < y1 && x0 < x1; y++) {
    const row = target.data.subarray(y * target.width + x0, y * target.width + x1);
    const from = (y - y0) * (image?.width ?? 0);
    if (!image) row.fill(WHITE);
    else if (y - y0 < image.height)
      row.set(image.data.subarray(from, from + Math.min(image.width, row.length)));
  }
}

/**
 * A PDF page as LEGR sees it: upright, in pixels, and drawn only on request. Each sideways table is cut out and set
 * upright below the page, so that nothing later has to know of it.
 */
export class UprightPage {
  private readonly parts: Part[] = [];

  /** The first of `panels` is the page itself. */
  constructor(
    private readonly content: LoadedPage,
    panels: readonly Panel[],
    dpi: number,
  ) {
    let top = 0;
    for (const panel of panels) {
      const view = viewOf(panel.area, panel.angle, dpi);
      this.parts.push({ ...panel, view, top });
      top += view.height + Math.round((MARGIN * dpi) / 72);
    }
  }

  /** All are in points. Without `rules`, and inside `pictures`, only the pixels show them. */
  toPage(
    segments: readonly Segment[],
    rules?: readonly Rule[],
    graphics: readonly Graphic[] = [],
    pictures: readonly Box[] = [],
  ): Page {
    const { parts } = this;
    const width = Math.max(...parts.map(({ view }) => view.width));
    const height = extentOf(parts[parts.length - 1])[3];
    let pixels: GrayImage | undefined;
    const page: Page = {
      number: this.content.number,
      width,
      height,
      segments: segments.map((segment) => this.placeSegment(segment)),
      textSource: 'pdf',
      image: async () => (pixels ??= this.draw([0, 0, width, height], 1)),
      toSource: (box) => {
        const { view, top } = parts.findLast((part) => 2 * part.top - MARGIN <= box[1] + box[3]) ?? parts[0];
        return view.toSource(mapBox(box, 1, 0, -top));
      },
      fromSource: (box) => this.place(box, this.partOf(box)),
    };
    if (!rules) return page;
    // Pictures may lie in layers.
    const outer = pictures.filter((box, at) => pictures.findIndex((other) => holds(other, box)) === at);
    const exact = { rules: this.placeAll(rules), graphics: this.placeAll(graphics) };
    return {
      ...page,
      ...(pictures.length > 0 ? { partial: { ...exact, pictures: outer.map(page.fromSource) } } : exact),
      draw: async (box, scale) => this.draw(box, scale),
    };
  }

  private partOf(box: Box): Part {
    return this.parts.findLast(({ area }) => holdsCentre(area, box)) ?? this.parts[0];
  }

  private place(box: Box, { view, top }: Part): Box {
    return top === 0 ? view.fromSource(box) : mapBox(view.fromSource(box), 1, 0, top);
  }

  private placeAll<T extends { box: Box }>(items: readonly T[]): T[] {
    return items
      .map((item) => {
        const part = this.partOf(item.box);
        return { ...item, box: intersect(this.place(item.box, part), extentOf(part)) };
      })
      .filter(({ box }) => boxArea(box) > 0);
  }

  private placeSegment(segment: Segment): Segment {
    const main = this.parts[0];
    // Upright text in a panel's margin stays where it is.
    const part = segment.direction === 0 ? main : this.partOf(segment.box);
    const placed = { ...segment, box: this.place(segment.box, part) };
    if (part !== main && segment.direction) {
      placed.direction = ((segment.direction + main.angle - part.angle + 360) % 360) as Segment['direction'];
    }
    return placed;
  }

  private draw(box: Box, scale: number): GrayImage {
    const [main, ...panels] = this.parts;
    const image = render(this.content, zoom(main.view, box, scale));
    const inImage = (place: Box): Box => mapBox(place, scale, -scale * box[0], -scale * box[1]);
    if (panels.length > 0) paint(image, inImage([box[0], main.view.height, box[2], box[3]]));
    for (const panel of panels) {
      paint(image, inImage(main.view.fromSource(panel.area)));
      const shown = intersect(box, extentOf(panel));
      if (boxArea(shown) === 0) continue;
      paint(
        image,
        inImage(shown),
        render(this.content, zoom(panel.view, mapBox(shown, 1, 0, -panel.top), scale)),
      );
    }
    return image;
  }
}
