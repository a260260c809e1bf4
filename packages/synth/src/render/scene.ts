import { mapBox, type Box, type Graphic } from '@legr/table/internal';
import type { Face } from './fonts';

export interface Pen {
  face: Face;
  /** Pixels to the em. */
  size: number;
  gray: number;
}

/** A word that starts at `x` on the baseline `y`. */
export interface Word {
  text: string;
  x: number;
  y: number;
  width: number;
  pen: Pen;
  /** Reads upwards. */
  turned?: boolean;
  /** Set above the line, as a note mark. */
  raised?: boolean;
}

/** A rectangle of one gray: a shaded area or a straight line. */
export interface Patch {
  box: Box;
  gray: number;
  /** The length of a horizontal line's dashes. Absent where it is solid. */
  dash?: number;
}

/** A free outline, which is no divider: filled, or else drawn as an open line of this `width`. */
export interface Shape {
  points: [x: number, y: number][];
  gray: number;
  width?: number;
}

/** All that is to be painted, lowest layer first. Fills do not overlap one another. */
export interface Scene {
  fills: Patch[];
  shapes: Shape[];
  lines: Patch[];
  /** Painted like words, but no segments: what an OCR engine or a PDF's text layer passes over. */
  ornaments: Word[];
  words: Word[];
  /** Not painted: the places of pictures, which hide their shapes from a PDF's reader. */
  embedded: Graphic[];
}

export const emptyScene = (): Scene => ({
  fills: [],
  shapes: [],
  lines: [],
  ornaments: [],
  words: [],
  embedded: [],
});

export const across = (x0: number, x1: number, y: number, weight: number, gray: number): Patch => ({
  box: [x0, y - weight / 2, x1, y + weight / 2],
  gray,
});

export const down = (x: number, y0: number, y1: number, weight: number, gray: number): Patch => ({
  box: [x - weight / 2, y0, x + weight / 2, y1],
  gray,
});

export const outline = ([x0, y0, x1, y1]: Box, weight: number, gray: number): Patch[] => [
  across(x0, x1, y0, weight, gray),
  across(x0, x1, y1, weight, gray),
  down(x0, y0, y1, weight, gray),
  down(x1, y0, y1, weight, gray),
];

/** Lines under `words`, one for each line of text that they lie on. */
export function underline(words: readonly Word[]): Patch[] {
  const lines: Patch[] = [];
  for (let first = 0, end = 0; first < words.length; first = end) {
    const { x, y, pen } = words[first];
    while (end < words.length && words[end].y === y) end++;
    lines.push(across(x, words[end - 1].x + words[end - 1].width, y + 0.15 * pen.size, 1, pen.gray));
  }
  return lines;
}

/** Moves everything in `part` by `dx` and `dy` and hands it over to `scene`. Words keep their identity. */
export function moveInto(scene: Scene, part: Scene, dx: number, dy: number): Scene {
  for (const layer of ['fills', 'lines'] as const) {
    for (const patch of part[layer]) {
      patch.box = mapBox(patch.box, 1, dx, dy);
      scene[layer].push(patch);
    }
  }
  for (const layer of ['ornaments', 'words'] as const) {
    for (const word of part[layer]) {
      word.x += dx;
      word.y += dy;
      scene[layer].push(word);
    }
  }
  for (const { box, kind } of part.embedded) scene.embedded.push({ box: mapBox(box, 1, dx, dy), kind });
  for (const shape of part.shapes) {
    scene.shapes.push({ ...shape, points: shape.points.map(([x, y]) => [x + dx, y + dy]) });
  }
  return scene;
}

/** Flips the places of all things within `width`, as for a script that reads from the right. Text stays readable. */
export function mirror(scene: Scene, width: number): void {
  for (const patch of [...scene.fills, ...scene.lines, ...scene.embedded]) {
    const [x0, y0, x1, y1] = patch.box;
    patch.box = [width - x1, y0, width - x0, y1];
  }
  // A turned word's glyphs lie mostly to the left of its baseline.
  for (const word of [...scene.ornaments, ...scene.words])
    word.x = width - word.x + (word.turned ? 0.6 * word.pen.size : -word.width);
  for (const shape of scene.shapes) shape.points = shape.points.map(([x, y]) => [width - x, y]);
}
