import { type Box, type GrayImage, mapBox, padBox } from '@legr/table';
import { indexBoxes } from '../image/box-index';
import { type Component, findComponents, heightOf, peakOf, widthOf } from '../image/components';
import { FAINTEST_INK, survey } from '../image/glyphs';
import { resize } from '../image/resize';
import { flatten } from './flatten';
import { boxAround, gapBetween, group } from './grouping';
import type { Sheet } from './line-image';
import { eraseRules } from './rules';

/** Smaller text is enlarged to this height, so that its letters come apart; larger text is reduced to the next. */
const SMALLEST_TEXT = 20;
const LARGEST_TEXT = 40;
const MOST_ENLARGED_PIXELS = 40e6;
/** An ellipsis or a double dash may be a value. This many in a row are a leader or a dotted rule. */
const LEADER = 5;

/** The text of an image as marks of ink, without rules, leaders, shading and pictures. */
export interface Marks extends Sheet {
  /** The size of `ink` relative to the image. */
  scale: number;
  /** Whether the text is large enough for its points and commas to keep their shapes. */
  sharp: boolean;
  textHeight: number;
  marks: Component[];
  /** Whether an upright rule runs between two boxes. */
  divided(a: { box: Box }, b: { box: Box }): boolean;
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
  const scaled = (boxes: Box[]): { box: Box }[] => boxes.map((box) => ({ box: mapBox(box, enlarge) }));
  const horizontal = indexBoxes(scaled(rules.horizontal), 4 * textHeight);
  const vertical = indexBoxes(scaled(rules.vertical), 4 * textHeight);

  const isScrap = (mark: Component): boolean => {
    const [width, height] = [widthOf(mark) / textHeight, heightOf(mark) / textHeight];
    const around = padBox(mark.box, enlarge);
    if (height < 0.3 && (width > 2.2 || horizontal(around).length > 0) && !isPoint(mark, textHeight))
      return true;
    if (Math.max(width, height) < 0.7 && horizontal(around).length > 0 && vertical(around).length > 0)
      return true;
    if (width < 0.25 && vertical(around).length > 0) return true;
    return Math.min(width, height) > 6 || (height > 2.5 && mark.area < 0.08 * widthOf(mark) * heightOf(mark));
  };
  // A piece of an upright rule: too tall for a letter of its width, or reaching from one rule to the next.
  const isBar = (mark: Component): boolean => {
    const [x0, y0, x1, y1] = mark.box;
    const meetsRule = (y: number): boolean => horizontal(padBox([x0, y, x1, y], 2.5 * enlarge)).length > 0;
    if (widthOf(mark) > 0.27 * textHeight || heightOf(mark) < 1.2 * textHeight) return false;
    return (
      (meetsRule(y0) && meetsRule(y1)) ||
      (heightOf(mark) > 1.6 * textHeight && heightOf(mark) > 9 * widthOf(mark))
    );
  };
  const claimed = claimInk(ink, strength, enlarge);
  const all = findComponents(claimed, 1).filter(
    (mark) => mark.area >= (0.075 * textHeight) ** 2 && !isScrap(mark),
  );
  const bars = all.filter((mark) => isBar(mark));
  const dotted = dottedLines(all, textHeight, 1);
  const dropped = new Set([...bars, ...dotted.flat(), ...dottedLines(all, textHeight, 0).flat()]);
  const dividers = [...scaled(rules.vertical), ...bars, ...dotted.map((line) => ({ box: boxAround(line) }))];
  const dividersIn = indexBoxes(dividers, 4 * textHeight);
  return {
    ink,
    claimed,
    sharp: found >= 12,
    scale: reduce * enlarge,
    textHeight,
    marks: all.filter((mark) => !dropped.has(mark)),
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

/** A decimal point may rest on an underline. */
function isPoint(mark: Component, textHeight: number): boolean {
  return heightOf(mark) >= 0.14 * textHeight && widthOf(mark) <= 1.4 * heightOf(mark);
}

/** Rows (axis 0) or columns (axis 1) of dots or dashes, with no letter between them. */
function dottedLines(marks: readonly Component[], textHeight: number, axis: 0 | 1): Component[][] {
  const [length, thickness] = axis === 0 ? [widthOf, heightOf] : [heightOf, widthOf];
  const isDot = (mark: Component): boolean =>
    thickness(mark) <= 0.32 * textHeight && length(mark) <= (axis === 0 ? 1 : 0.6) * textHeight;
  const letters = indexBoxes(
    marks.filter((mark) => !isDot(mark)),
    2 * textHeight,
  );
  const reach = (axis === 0 ? 1 : 0.5) * textHeight;
  const linked = (a: Component, b: Component): boolean =>
    gapBetween(a, b, axis === 0 ? 1 : 0) < 0 &&
    !letters(boxAround([a, b])).some(
      (letter) => gapBetween(letter, a, axis) > -2 && gapBetween(letter, b, axis) > -2,
    ) &&
    (axis === 1 ||
      Math.max(length(a), length(b)) < 0.4 * textHeight ||
      gapBetween(a, b, 0) < 0.6 * textHeight);
  return group(marks.filter(isDot), reach, linked).filter((line) => line.length >= LEADER);
}
