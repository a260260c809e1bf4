import { padBox, indexBoxes } from '@legr/table/internal';
import { type Component, heightOf, widthOf } from './components';
import { survey } from './glyphs';
import { gapBetween } from './grouping';
import { darkOnLight } from './pixels';
import { skewOfInk } from './skew';
import { turn, turnImage } from './transform';
import type { DecodedImage, LevelPage } from './types';
import { deskew } from './warp';

/** Fewer letters show no reliable slope, and may be specks. */
const LEAST_GLYPHS = 8;

/** Makes a page dark on light and level, judged by its pixels. This serves engines that cannot spot phrases. */
export function straightenByInk(decoded: DecodedImage): LevelPage {
  const image = darkOnLight(decoded.image);
  const { ink, glyphs, textHeight } = survey(image);
  const sideways = isSideways(glyphs, textHeight);
  const turns = sideways ? 1 : 0;
  const hasText = glyphs.length >= LEAST_GLYPHS;
  const page = deskew(turn({ ...decoded, image }, turns), hasText ? skewOfInk(turnImage(ink, turns)) : 0);
  return { page, sideways, hasText };
}

/** The letters of a word are nearer to each other than to the next line, whichever way the page lies. */
function isSideways(glyphs: readonly Component[], textHeight: number): boolean {
  const near = indexBoxes(glyphs, 4 * textHeight);
  let [across, down] = [0, 0];
  const step = Math.ceil(glyphs.length / 2000);
  for (let i = 0; i < glyphs.length; i += step) {
    const glyph = glyphs[i];
    const size = Math.max(widthOf(glyph), heightOf(glyph));
    if (size > 8 * textHeight) continue;
    const gaps = near(padBox(glyph.box, 0.4 * Math.min(size, 2 * textHeight) + 1))
      .filter((other) => other !== glyph)
      .map((other) => [gapBetween(glyph, other, 0), gapBetween(glyph, other, 1)])
      .sort((a, b) => Math.max(...a) - Math.max(...b));
    // Without a neighbour, its own shape tells: letters that touch are long, a single one is taller than wide.
    const lying = widthOf(glyph) > heightOf(glyph);
    const long = size > 2 * Math.min(widthOf(glyph), heightOf(glyph));
    const [vote, weight] = gaps.length > 0 ? [gaps[0][0] > gaps[0][1], 1] : [lying === long, long ? 0.3 : 1];
    if (vote) across += weight;
    else down += weight;
  }
  return down > 2 * across + 3;
}
