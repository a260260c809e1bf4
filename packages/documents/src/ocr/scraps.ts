import { type Box, padBox } from '@legr/table';
import { indexBoxes } from '../image/box-index';
import { type Component, heightOf, widthOf } from '../image/components';
import { boxAround, type Boxed, gapBetween, group } from './grouping';

/** An ellipsis or a double dash may be a value. This many in a row are a leader or a dotted rule. */
const LEADER = 5;

interface Layout {
  /** The rules that were erased. */
  horizontal: Boxed[];
  vertical: Boxed[];
  textHeight: number;
  /** The size of one pixel of the original. */
  pixel: number;
}

/** Parts the text from specks, pictures, leaders and the remains of rules. `dividers` are all upright rules. */
export function dropScraps(
  marks: readonly Component[],
  layout: Layout,
): { text: Component[]; dividers: Boxed[] } {
  const { textHeight, pixel } = layout;
  const horizontal = indexBoxes(layout.horizontal, 4 * textHeight);
  const vertical = indexBoxes(layout.vertical, 4 * textHeight);
  const sized = withoutSpecks(marks, textHeight).filter((mark) => !isDrawing(mark, textHeight));
  const near = indexBoxes(sized, 2 * textHeight);

  const isRemnant = (mark: Component): boolean => {
    const [width, height] = [widthOf(mark) / textHeight, heightOf(mark) / textHeight];
    const [x0, y0, x1, y1] = mark.box;
    const onRow = horizontal(padBox(mark.box, pixel)).length > 0;
    const inLineWithRow = horizontal([x0 - 3 * textHeight, y0, x1 + 3 * textHeight, y1]).length > 0;
    const onColumn = vertical(padBox(mark.box, pixel)).length > 0;
    if (height < 0.3 && (width > 2.2 || onRow) && !isPoint(mark, textHeight)) return true;
    if (onColumn && (width < 0.25 || (onRow && Math.max(width, height) < 0.7))) return true;
    // A tick stands out from its rule alone; a minus sign or an l that touches one has neighbours.
    const tick = ((onColumn || inLineWithRow) && height < 0.4) || (onRow && width < 0.2);
    const beside: Box = [x0 - 0.5 * textHeight, y0, x1 + 0.5 * textHeight, y1];
    return (
      tick &&
      near(beside).every(
        (other) => other === mark || Math.min(widthOf(other), heightOf(other)) < 0.3 * textHeight,
      )
    );
  };
  // A piece of an upright rule reaches from one rule to the next, or is too tall for a letter of its width.
  const isBar = (mark: Component): boolean => {
    const [x0, y0, x1, y1] = mark.box;
    const meetsRule = (y: number): boolean => horizontal(padBox([x0, y, x1, y], 2.5 * pixel)).length > 0;
    if (widthOf(mark) > 0.27 * textHeight || heightOf(mark) < 1.2 * textHeight) return false;
    return (meetsRule(y0) && meetsRule(y1)) || heightOf(mark) > Math.max(1.6 * textHeight, 9 * widthOf(mark));
  };

  const bars = sized.filter(isBar);
  const rest = sized.filter((mark) => !isRemnant(mark));
  const dotted = dottedLines(rest, textHeight, 1);
  const dropped = new Set([...bars, ...dotted.flat(), ...dottedLines(rest, textHeight, 0).flat()]);
  return {
    text: rest.filter((mark) => !dropped.has(mark)),
    dividers: [...layout.vertical, ...bars, ...dotted.map((line) => ({ box: boxAround(line) }))],
  };
}

/** On a speckled scan, a small dot counts only inside a word: at its ends it would pass for a point or a sign. */
function withoutSpecks(marks: readonly Component[], textHeight: number): Component[] {
  const visible = marks.filter(({ area }) => area >= (0.075 * textHeight) ** 2);
  if (visible.length > 0.75 * marks.length) return visible;
  const isLarge = ({ area }: Component): boolean => area >= (0.125 * textHeight) ** 2;
  const near = indexBoxes(visible.filter(isLarge), 2 * textHeight);
  return visible.filter((mark) => {
    if (isLarge(mark)) return true;
    const around = near(padBox(mark.box, 0.4 * textHeight));
    return around.some(({ box }) => box[0] <= mark.box[0]) && around.some(({ box }) => box[2] >= mark.box[2]);
  });
}

/** A picture, or a curve or frame: far larger than a letter, or large and nearly empty. */
function isDrawing(mark: Component, textHeight: number): boolean {
  const [width, height] = [widthOf(mark), heightOf(mark)];
  return (
    Math.min(width, height) > 6 * textHeight ||
    (height > 2.5 * textHeight && mark.area < 0.08 * width * height)
  );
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
