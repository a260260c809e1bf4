import { type Box, type GrayImage, mapBox } from '@legr/table';
import { indexBoxes } from '../image/box-index';
import { type Component, findComponents, peakOf } from '../image/components';
import { FAINTEST_INK, survey } from '../image/glyphs';
import { resize } from '../image/resize';
import { flatten } from './flatten';
import type { Boxed } from './grouping';
import type { Sheet } from './line-image';
import { eraseRules } from './rules';
import { dropScraps } from './scraps';

/** Smaller text is enlarged to this height, so that its letters come apart; larger text is reduced to the next. */
const SMALLEST_TEXT = 20;
const LARGEST_TEXT = 40;
const MOST_ENLARGED_PIXELS = 40e6;

/** The text of an image as marks of ink, without rules, leaders, shading and pictures. */
export interface Marks extends Sheet {
  /** The size of `ink` relative to the image. */
  scale: number;
  /** Whether the text is large enough for its points and commas to keep their shapes. */
  sharp: boolean;
  textHeight: number;
  marks: Component[];
  /** Whether an upright rule runs between two boxes. */
  divided(a: Boxed, b: Boxed): boolean;
}

export function findMarks(image: GrayImage): Marks | undefined {
  const { textHeight: found, strength } = survey(image);
  if (found === 0) return undefined;
  const reduce = Math.min(1, LARGEST_TEXT / found);
  const flat = flatten(resize(image, reduce), found * reduce);
  const rules = eraseRules(flat, found * reduce);
  const room = Math.sqrt(MOST_ENLARGED_PIXELS / flat.data.length);
  const enlarge = found >= 0.9 * SMALLEST_TEXT ? 1 : Math.max(1, Math.min(SMALLEST_TEXT / found, room));
  const ink = resize(flat, enlarge);
  const textHeight = found * reduce * enlarge;
  const scaled = (boxes: Box[]): Boxed[] => boxes.map((box) => ({ box: mapBox(box, enlarge) }));
  const claimed = claimInk(ink, strength, enlarge);
  const { text, dividers } = dropScraps(findComponents(claimed, 1), {
    horizontal: scaled(rules.horizontal),
    vertical: scaled(rules.vertical),
    textHeight,
    pixel: enlarge,
  });
  const dividersIn = indexBoxes(dividers, 4 * textHeight);
  return {
    ink,
    claimed,
    sharp: found >= 12,
    scale: reduce * enlarge,
    textHeight,
    marks: text,
    divided: ({ box: a }, { box: b }) => {
      const y = (Math.max(a[1], b[1]) + Math.min(a[3], b[3])) / 2;
      return dividersIn([Math.min(a[2], b[2]), y - 1, Math.max(a[0], b[0]), y + 1]).length > 0;
    },
  };
}

/** Cuts each blot of ink at a share of its own peak, so that grey text and black text both keep their shape. */
function claimInk(ink: GrayImage, strength: number, enlarge: number): GrayImage {
  // Hairlines of small text are less than a pixel wide, and so much fainter than its stems.
  const share = enlarge > 2 ? 0.27 : 0.36;
  const { width, height, data } = ink;
  const mask = { width, height, data: new Uint8Array(data.length) };
  for (const blot of findComponents(ink, 0.15 * strength)) {
    const peak = peakOf(blot, ink);
    if (peak < Math.max(0.7 * FAINTEST_INK, 0.27 * strength)) continue;
    const { runs } = blot;
    for (let i = 0; i < runs.length; i += 3) {
      for (let at = runs[i] * width + runs[i + 1]; at < runs[i] * width + runs[i + 2]; at++) {
        mask.data[at] = Number(data[at] >= share * peak);
      }
    }
  }
  return mask;
}
