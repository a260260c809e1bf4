import { boxArea, holdsCentre, indexBoxes, padBox } from '@legr/table/internal';
import type { Box, Segment } from '@legr/table';
import { areAlike } from '../drawing/ground';
import { putInReadingOrder, withVowelsJoined } from './bidi';
import { withoutLeaders } from './leaders';
import { toLines } from './lines';
import { markSpacing, withOrdinalsJoined } from './segments';
import type { Survey } from '../survey';
import { standUp } from './turned';
import { findUnmapped, type Unmapped } from './unmapped';
import { tabTest, wallTest } from './walls';
import { toWords, type Line, type Word } from './words';

export interface TextLayer {
  /** The words that are seen in the area, in points, in the order of drawing. */
  words: Word[];
  /** Those that are not painted, but stand for the text of a picture or of outlines. */
  hidden: Word[];
  lines: Line[];
  unmapped: Unmapped;
  /**
   * `scanned` has its text in its pixels. `titled` has a few
   * words on a picture of the page's size, which may be a stamped scan or a cover.
   */
  kind: 'whole' | 'scanned' | 'titled';
  /** The quarter turn, in degrees clockwise, in which most of the words run. */
  angle: number;
}

/** With fewer words than this between its margins, a page's text may be a mere stamp. */
const FEW_WORDS = 10;
const MARGIN = 0.1;
/** This many intricate shapes on a page without words are letters turned into outlines. */
const OUTLINED = 50;
/** A fill within this of black in each channel, of 255, blacks out the scan under it. */
const BLACK = 96;

/** Those of `segments` whose centre none of `cover` hides. */
export function uncovered<S extends Segment>(segments: readonly S[], cover: readonly Segment[]): S[] {
  if (segments.length === 0) return [];
  const near = indexBoxes(cover, 64);
  return segments.filter(({ box }) => !near(padBox(box, 0.01)).some((other) => holdsCentre(other.box, box)));
}

function mainAngle(words: readonly Word[]): number {
  const votes = [0, 0, 0, 0];
  for (const { style } of words) {
    const quarter = Math.round(style.angle / 90);
    if (!style.vertical && Math.abs(style.angle - 90 * quarter) < 10) votes[quarter % 4]++;
  }
  // An upright table may have more words in its vertical headings than in its cells.
  votes[0] *= 2;
  return 90 * votes.indexOf(Math.max(...votes));
}

/** Whether pictures or outlines hold the text of the area, and the text layer at most a stamp. */
function kindOf(
  { pictures, shapes }: Survey,
  words: readonly Word[],
  hidden: readonly Word[],
  area: Box,
  page: Box,
): TextLayer['kind'] {
  if (hidden.length > words.length) return 'scanned';
  const pictured = pictures.reduce((sum, { box }) => sum + boxArea(box), 0) / boxArea(area);
  const body: Box = [MARGIN * page[2], MARGIN * page[3], (1 - MARGIN) * page[2], (1 - MARGIN) * page[3]];
  const inBody = words.filter(({ box }) => holdsCentre(body, box)).length;
  if (inBody > 0) return inBody < FEW_WORDS && pictured > 0.5 ? 'titled' : 'whole';
  return pictured > (words.length === 0 ? 0.01 : 0.5) || shapes >= OUTLINED ? 'scanned' : 'whole';
}

/** The words that are seen, and the hidden ones that stand for a picture's text or for outlines. */
function withoutStrays({ pictures, shapes, ground }: Survey, words: Word[]): Word[] {
  const visible = words.filter(({ style }) => !style.invisible);
  if (visible.length === words.length) return words;
  const hidden = uncovered(
    words.filter(({ style, box }) => style.invisible && !areAlike(ground.colourUnder(box), 0, BLACK)),
    visible,
  );
  const onPicture = (word: Word): boolean => pictures.some(({ box }) => holdsCentre(box, word.box));
  const scanned = hidden.filter(onPicture);
  if (shapes >= OUTLINED && hidden.length > visible.length) return [...visible, ...hidden];
  return scanned.length > visible.filter(onPicture).length ? [...visible, ...scanned] : visible;
}

/** Reads the words in `area` of `page`, and judges whether they are all of its text. */
export function readTextLayer(survey: Survey, area: Box, page: Box): TextLayer {
  const isWall = wallTest(survey.rules ?? []);
  const drawn = withoutStrays(
    survey,
    toWords(withVowelsJoined(survey.letters), isWall).filter(({ box }) => holdsCentre(area, box)),
  );
  const lines = withoutLeaders(toLines(drawn)).map(withOrdinalsJoined);
  const isTab = tabTest(drawn.map(({ letters }) => letters));
  for (const line of lines) markSpacing(line, (left, right) => isWall(left, right) || isTab(left, right));
  putInReadingOrder(lines);
  const all = lines.flat().sort((a, b) => a.order - b.order);
  const words = all.filter(({ style }) => !style.invisible);
  const hidden = all.filter(({ style }) => style.invisible);
  const angle = mainAngle(all);
  for (const line of lines) if (!line[0].style.invisible) standUp(line, angle);
  const unmapped = findUnmapped(survey.letters, words);
  return { words, hidden, lines, unmapped, kind: kindOf(survey, words, hidden, area, page), angle };
}
