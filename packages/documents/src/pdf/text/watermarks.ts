import {
  boxArea,
  groupBy,
  holdsCentre,
  indexBoxes,
  intersectionArea,
  median,
  runsOf,
} from '@legr/table/internal';
import { areAlike, colourAt, type Ground } from '../drawing/ground';
import { type Letter, type Style } from './letter';
import { intersect } from '../matrix';
import type { TextObject } from '../pdfium/objects';

/** Text this many times the size of the page's other text is large. */
const LARGE = 1.8;
/** Degrees from the nearest quarter turn at which text slants. */
const SLANT = 10;
/** Text within this of its ground in each channel, of 255, is pale. So is text less opaque than `SHEER`. */
const [PALE, SHEER] = [130, 0.7];

const slants = ({ angle }: Style): boolean => Math.abs(angle - 90 * Math.round(angle / 90)) >= SLANT;

function isPale({ ink, style: { object } }: Letter, ground: Ground): boolean {
  const [x, y] = [(ink[0] + ink[2]) / 2, (ink[1] + ink[3]) / 2];
  const below = ground.areasIn([x, y, x, y]).filter(({ order }) => order < object.order);
  return object.colour.alpha < SHEER || areAlike(colourAt(below, x, y), object.colour.rgb, PALE);
}

/** Whether the letters lie across other text or across a drawn line. */
function liesAcross(own: readonly Letter[], others: readonly Letter[], ground: Ground): boolean {
  return own.slice(0, 40).some(({ ink }) => {
    const middle = [ink[0], 0.7 * ink[1] + 0.3 * ink[3], ink[2], 0.3 * ink[1] + 0.7 * ink[3]] as const;
    const lines = ground.linesIn(middle);
    return lines.length > 0 || others.some((other) => holdsCentre(ink, other.ink));
  });
}

/** The artifacts that are printed across the page's real text, as a stamp is. A repeated header is one too, but is clear of it. */
function stamps(runs: readonly Letter[][]): TextObject[] {
  const objectOf = ([{ style }]: readonly Letter[]): TextObject => style.object;
  const artifacts = runs.filter((run) => objectOf(run).marks.artifact);
  const real = runs.filter((run) => !objectOf(run).marks.artifact && !run[0].style.invisible);
  const near = indexBoxes(
    real.map((run) => ({ run, box: intersect(objectOf(run).box, objectOf(run).clip) })),
    128,
  );
  const overprints = (own: Letter[], { run }: { run: Letter[] }): boolean =>
    own.some(({ ink }) =>
      run.some((other) => other.text !== '' && intersectionArea(ink, other.ink) > boxArea(other.ink) / 3),
    );
  return artifacts
    .filter((own) =>
      near(intersect(objectOf(own).box, objectOf(own).clip)).some((other) => overprints(own, other)),
    )
    .map(objectOf);
}

/**
 * The text objects that are watermarks: slanted text that is large or faint, large faint text across the content, and
 * artifacts across the text. Faint means pale, or marked as an artifact.
 */
export function findWatermarks(letters: readonly Letter[], ground: Ground): Set<TextObject> {
  const styles: Style[] = [];
  const sizes: number[] = [];
  letters.forEach(({ style }, at) => {
    if (style !== styles[styles.length - 1]) styles.push(style);
    if (at % 8 === 0 && !slants(style)) sizes.push(style.size);
  });
  const hasArtifacts = styles.some(({ object }) => object.marks.artifact);
  const found = new Set(hasArtifacts ? stamps(runsOf(letters, (a, b) => a.style === b.style)) : []);
  const least = LARGE * median(sizes);
  const isSuspect = (style: Style): boolean => !style.invisible && (style.size >= least || slants(style));
  if (sizes.length === 0 || !styles.some(isSuspect)) return found;

  const inked = letters.filter(({ text }) => text !== '');
  const plain = inked.filter(({ style }) => !isSuspect(style));
  const looks = groupBy(
    inked.filter(({ style }) => isSuspect(style)),
    ({ style }) => `${style.angle} ${Math.round(style.size)} ${style.object.colour.rgb}`,
  );
  for (const own of looks.values()) {
    const { style } = own[0];
    const faint = style.object.marks.artifact === true || isPale(own[0], ground);
    const isMark = slants(style) ? faint || style.size >= least : faint && liesAcross(own, plain, ground);
    if (isMark) for (const letter of own) found.add(letter.style.object);
  }
  return found;
}
