import { holdsCentre, type Box, type GrayImage, type Segment } from '@legr/table/internal';
import { rankOf, type Dividers } from '../layout/dividers';

/** What shows where the page round a table is blank. */
export interface Surroundings {
  image?: GrayImage;
  pageText?: readonly Segment[];
}

/** Pixels that differ this much from the paper are ink, and this share of them makes an area not blank. */
const INK = { contrast: 40, share: 0.004 };
/** The part of an area that is left out on each side, for the rules round it, in text heights. */
const INSET = 0.35;
/** Blank rows and columns are kept this many text heights from the text, which bounds a table on graph paper. */
const FURTHEST = 50;

function isBlank({ data, width, height }: GrayImage, area: Box, unit: number): boolean {
  const [x0, y0, x1, y1] = area.map((side, index) =>
    Math.round(side + (index < 2 ? 1 : -1) * (INSET * unit + 0.5)),
  );
  if (x0 < 0 || y0 < 0 || x1 > width || y1 > height) return false;
  let ink = 0;
  for (let y = y0; y + 1 < y1; y++) {
    for (let at = y * width + x0; at + 1 < y * width + x1; at++) {
      // A rule changes the grey along one axis only, and text along both.
      const twist = data[at] - data[at + 1] - data[at + width] + data[at + width + 1];
      if (Math.abs(twist) > INK.contrast) ink++;
    }
  }
  return ink <= INK.share * Math.min(unit * unit * 20, Math.max(0, x1 - x0) * Math.max(0, y1 - y0));
}

/**
 * The text's bounds, grown rule by rule over the empty rows and columns of the grid `outline`. It stops where the page
 * shows text, which is then a title, a note or another part of the page.
 */
export function findExtent(
  text: Box,
  outline: Box,
  walls: Dividers,
  unit: number,
  { image, pageText }: Surroundings,
): Box {
  if (!image && !pageText) return text;
  const isWritten = (strip: Box): boolean | undefined =>
    image ? !isBlank(image, strip, unit) : pageText?.some(({ box }) => holdsCentre(strip, box));
  const extent: [number, number, number, number] = [...text];
  for (let side = 0; side < 4; side++) {
    const axis = side % 2;
    const outwards = side < 2 ? -1 : 1;
    const all = axis === 0 ? walls.vertical : walls.horizontal;
    const rank = rankOf(all, text[side] - outwards * 0.4 * unit);
    const beyond = (side < 2 ? all.slice(0, rank).reverse() : all.slice(rank)).filter(
      ({ at, from, to }) =>
        outwards * (at - outline[side]) < 0.1 * unit &&
        outwards * (at - text[side]) < FURTHEST * unit &&
        Math.min(to, text[3 - axis]) - Math.max(from, text[1 - axis]) >
          0.5 * (text[3 - axis] - text[1 - axis]),
    );
    for (const [index, { at }] of beyond.entries()) {
      const inner = beyond[index - 1]?.at ?? at;
      const strip = text
        .with(axis, Math.min(inner, at))
        .with(axis + 2, Math.max(inner, at)) as unknown as Box;
      if (index > 0 && isWritten(strip)) break;
      extent[side] = at;
    }
  }
  return extent;
}
