import {
  boxAround,
  hasColumns,
  holdsCentre,
  indexBoxes,
  linesUp,
  padBox,
  textHeight,
  type Box,
  type Segment,
} from '@legr/table/internal';
import { gapBetween, group, heightOf, type Boxed } from '../image/grouping';
import { areAlike } from './drawing/ground';
import { holds, intersect, rotation, transformBox } from './matrix';
import { boundsOf } from './pdfium/outline';
import { INTRICATE, type Survey } from './survey';
import type { TextLayer } from './text/text-layer';

interface Outline extends Boxed {
  corners: number;
}

/** The height of an outlined letter, in points. */
const [SMALLEST, LARGEST] = [2.5, 20];
/** A page with more such shapes shows a map or a plot. */
const MOST_OUTLINES = 20_000;
/** A phrase's rows are looked for this many of its heights above and below it. */
const REACH = 8;

function follows(a: Boxed, b: Boxed): boolean {
  const [low, high] = [Math.min(heightOf(a), heightOf(b)), Math.max(heightOf(a), heightOf(b))];
  return gapBetween(a, b, 0) < high && gapBetween(a, b, 1) < -0.6 * low;
}

/** A plot's markers are all alike, and letters are not. */
const isWord = (letters: readonly Outline[]): boolean =>
  new Set(letters.map(({ corners }) => corners)).size > 1 &&
  letters.filter(({ corners }) => corners >= INTRICATE).length > 1;

/** Whether a phrase has another of its size in its row, and two more in its column. A logo has not. */
function isCell(phrase: Boxed, all: readonly Boxed[]): boolean {
  const height = heightOf(phrase);
  const peers = all.filter(
    (other) => other !== phrase && heightOf(other) > 0.7 * height && heightOf(other) < 2.5 * height,
  );
  const column = peers.filter(
    (other) => gapBetween(phrase, other, 1) < REACH * height && linesUp(phrase.box, other.box, 0.4 * height),
  );
  return (
    column.length > 1 &&
    peers.some((other) => gapBetween(phrase, other, 1) < -height / 2 && gapBetween(phrase, other, 0) > height)
  );
}

/** The places, in points, where words that are drawn as filled outlines lie as the cells of a table do. */
export function findOutlinedText(
  { paths, shapes, ground }: Survey,
  { words, lines, angle }: TextLayer,
  area: Box,
): Box[] {
  if (shapes < 2) return [];
  const upright = rotation(-angle);
  const outlines = paths.flatMap(({ fill, subpaths, clip, box: whole }) => {
    if (!fill || (areAlike(fill.rgb, ground.paper) && !ground.isShaded(whole))) return [];
    return subpaths.flatMap(({ points, curved }): Outline[] => {
      const box = boundsOf(points);
      const outline = { box: transformBox(upright, box), corners: curved.length };
      const fits = heightOf(outline) >= SMALLEST && Math.max(box[2] - box[0], box[3] - box[1]) <= LARGEST;
      return fits && curved.length > 5 && holdsCentre(intersect(clip, area), box) ? [outline] : [];
    });
  });
  if (outlines.length > MOST_OUTLINES) return [];
  const turned = ({ box }: Pick<Segment, 'box'>): Boxed => ({ box: transformBox(upright, box) });
  const wordsAt = indexBoxes(words.map(turned), 64);
  const bare = outlines.filter(({ box }) => !wordsAt(box).some((word) => holdsCentre(word.box, box)));
  const runs = group(bare, LARGEST / 2, follows).map((letters) => ({ letters, box: boxAround(letters) }));
  const worded = runs.filter(({ letters }) => isWord(letters));
  if (worded.length === 0) return [];
  const height = textHeight(worded.map(({ box }) => ({ text: '', box })));
  const real = lines.map((line) => turned({ box: boxAround(line) }));
  const alike = runs.filter(
    (run) => heightOf(run) > height / 2 && run.letters.some(({ corners }) => corners >= INTRICATE),
  );
  return group(alike, 30 * height, (a, b) => gapBetween(a, b, 1) < REACH * height).flatMap((block) => {
    const own = block.filter(({ letters }) => isWord(letters));
    const box = padBox(boxAround(block), height);
    const around = [...own, ...real.filter((phrase) => gapBetween(phrase, { box }, 1) < REACH * height)];
    const cells = own.filter((run) => isCell(run, around));
    const isTable = 2 * cells.length > own.length && hasColumns(around.map((phrase) => phrase.box));
    return isTable ? [intersect(transformBox(rotation(angle), box), area)] : [];
  });
}

/** Tells the rules and shapes that are no strokes of these outlined words. */
export function apartFrom(words: readonly Segment[]): (item: Boxed) => boolean {
  if (words.length === 0) return () => true;
  const near = indexBoxes(words, 64);
  return ({ box }) => !near(box).some((word) => holds(padBox(word.box, 1.5), box));
}
