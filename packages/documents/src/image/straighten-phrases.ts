import { cropImage, type GrayImage } from '@legr/table/internal';
import { chain, UNMAPPED } from './mapping';
import { findRectification } from './perspective';
import { brightness, invert } from './pixels';
import { turn } from './transform';
import type { DecodedImage, Mapping, SpottedPhrase } from './types';
import { warp } from './warp';

/** Phrases on a steeper slope, about 3°, are spotted roughly, so the level page is looked at again. */
const STEEP = 0.055;
/** A phrase shorter than this many text heights shows no slope of its own, and takes the page's. */
const SHORT = 8;
/** Phrases with less confidence may be specks or texture, and have no say. */
const SURE = 0.9;
/** Phrases that vote on the colour of the text, at most. */
const POLARITY_SAMPLE = 40;

/** A page whose lines run across, though it may still be upside down. */
interface LevelPage {
  page: DecodedImage;
  phrases: SpottedPhrase[];
  /** Whether it lay on its side. */
  sideways: boolean;
  hasText: boolean;
}

/** Makes a page dark on light, level and free of perspective, judged by the phrases that `spot` finds. */
export async function straightenByPhrases(
  decoded: DecodedImage,
  spot: (image: GrayImage) => Promise<SpottedPhrase[]>,
): Promise<LevelPage> {
  let [page, phrases] = [decoded, await spot(decoded.image)];
  const change = async (changed: DecodedImage): Promise<void> => {
    [page, phrases] = [changed, await spot(changed.image)];
  };
  const sure = (): SpottedPhrase[] => phrases.filter(({ confidence = 1 }) => confidence >= SURE);
  if (isLightOnDark(page.image, sure())) await change({ ...page, image: invert(page.image) });
  // Vertical headers are common, so most of the phrases must stand on end.
  const sideways = sure().filter(runsAcross).length < 0.35 * sure().length;
  if (sideways) await change(turn(page, 1));
  for (let round = 0; round < 2; round++) {
    const found = findRectification(sure().filter(runsAcross));
    if (!found) break;
    const { image, ...step } = warp({ image: page.image, ...UNMAPPED }, found.map);
    const warped = { image, ...chain(page, step) };
    if (found.projective || Math.abs(found.slope) > STEEP) {
      await change(warped);
      continue;
    }
    [page, phrases] = [warped, phrases.map((phrase) => levelled(phrase, step))];
    break;
  }
  return { page, phrases, sideways, hasText: sure().length > 0 };
}

/** Where a phrase lies once its page is levelled. */
function levelled(phrase: SpottedPhrase, { fromSource }: Mapping): SpottedPhrase {
  const [start, end] = [phrase.start, phrase.end].map(([x, y]) => fromSource([x, y, x, y]).slice(0, 2));
  const side = runsAcross(phrase) ? 1 : 0;
  if (end[1 - side] - start[1 - side] < SHORT * phrase.height)
    start[side] = end[side] = (start[side] + end[side]) / 2;
  return { ...phrase, start: [start[0], start[1]], end: [end[0], end[1]], box: fromSource(phrase.box) };
}

function runsAcross({ start, end }: SpottedPhrase): boolean {
  return Math.abs(end[0] - start[0]) >= Math.abs(end[1] - start[1]);
}

/** Only the phrases count, so that a dark desk round the paper does not. Ink is the extreme further from the median. */
function isLightOnDark(image: GrayImage, phrases: readonly SpottedPhrase[]): boolean {
  const step = Math.ceil(phrases.length / POLARITY_SAMPLE);
  const sample = phrases.filter((_, index) => index % step === 0);
  const light = sample.filter(({ box }) => {
    const level = brightness(cropImage(image, box).image);
    return level(0.98) - level(0.5) > level(0.5) - level(0.02);
  });
  return light.length > 0.5 * sample.length;
}
