import {
  boxAround,
  hasColumns,
  holdsCentre,
  mayHoldTable,
  phrases,
  type Box,
  type GrayImage,
  type Rule,
  type Segment,
  type TableFinder,
} from '@legr/table/internal';
import { readScan, type DecodedImage } from '../image';
import { gapBetween, group } from '../image/grouping';
import { brightness } from '../image/pixels';
import type { OcrEngine, SpottedPhrase, Unread } from '../types';
import { asUnread, OCR_OFF } from '../unread';
import { viewOf } from './view';
import { mendedBy } from './hidden-text';
import { rotation, transformBox } from './matrix';
import { findOutlinedText } from './outlines';
import { without } from './pdfium/objects';
import { render } from './pdfium/render';
import { ocrDpi, scan } from './scans';
import type { Panel } from './sideways';
import type { Survey } from './survey';
import { UNKNOWN } from './text/spelling';
import { uncovered, type TextLayer } from './text/text-layer';
import type { LoadedPage } from './pdfium/loaded-page';

/** In points: room for two columns and two rows. */
const [LEAST_WIDTH, LEAST_HEIGHT] = [72, 24];
/** A picture under this many words is their background. Fewer may be a stamp on it. */
const COVERING_WORDS = 4;
/** A picture wholly within this share of the page's top or foot is a banner, which would be read on every page. */
const LETTERHEAD = 0.12;
/** This many drawn rules are a grid of their own. */
const LEAST_GRID = 3;
const OUTLINE_DPI = 240;
/** Enough to spot six-point text. */
const SPOT_DPI = 110;
/** Fainter phrases may be a chart's markers. */
const SURE = 0.9;
/** In degrees. */
const LEVEL = 0.5;
const QUANTILES = 20;

const countIn = (box: Box, words: readonly Segment[]): number =>
  words.filter((word) => holdsCentre(box, word.box)).length;

/** The places among a page's text where pictures stand. Strips that touch are one picture. */
function pastedPictures(
  { pictures }: Survey,
  { words, hidden }: TextLayer,
  pageHeight: number,
): { box: Box; dpi: number }[] {
  const isBare = (box: Box): boolean => countIn(box, words) < COVERING_WORDS + countIn(box, hidden);
  const strips = pictures.filter(({ box }) => box[2] - box[0] >= LEAST_WIDTH && isBare(box));
  return group(strips, LEAST_WIDTH, (a, b) => gapBetween(a, b, 0) < 1 && gapBetween(a, b, 1) < 1)
    .map((parts) => ({ box: boxAround(parts), dpi: parts[0].dpi }))
    .filter(({ box }) => box[3] - box[1] >= LEAST_HEIGHT && isBare(box))
    .filter(({ box }) => box[3] > LETTERHEAD * pageHeight && box[1] < (1 - LETTERHEAD) * pageHeight);
}

/** A photograph spreads over many greys. Half of a table's pixels have the few of its paper and shading. */
function hasPlainGround(image: GrayImage): boolean {
  const level = brightness(image);
  let narrow = 0;
  for (let i = 0; i < QUANTILES; i++) if (level((i + 1) / QUANTILES) - level(i / QUANTILES) <= 2) narrow++;
  return narrow >= QUANTILES / 2 && level(0.001) < level(0.999);
}

/** The phrases' boxes once the picture is turned so that most of them are level, and by how many degrees it is turned. */
function levelled(spotted: readonly SpottedPhrase[]): { boxes: Box[]; degrees: number } {
  const lengthOf = ({ start, end }: SpottedPhrase): number =>
    Math.hypot(end[0] - start[0], end[1] - start[1]);
  const slopeOf = ({ start, end }: SpottedPhrase): number => Math.atan2(end[1] - start[1], end[0] - start[0]);
  const slopes = spotted
    .filter((phrase) => lengthOf(phrase) > 2 * phrase.height)
    .map(slopeOf)
    .sort((a, b) => a - b);
  const degrees = (-180 * (slopes[slopes.length >> 1] ?? 0)) / Math.PI;
  const turn = rotation(degrees);
  const boxes = spotted.map((phrase): Box => {
    const [x, y] = [0, 1].map((axis) => (phrase.start[axis] + phrase.end[axis]) / 2);
    const [cx, cy] = transformBox(turn, [x, y, x, y]);
    const [dx, dy] = [lengthOf(phrase) / 2, phrase.height / 2];
    return [cx - dx, cy - dy, cx + dx, cy + dy];
  });
  return { boxes, degrees };
}

/** Whether a picture may hold a table, by where its words lie. This costs far less than reading them. */
export async function showsColumns(
  page: LoadedPage,
  { area, angle }: Panel,
  ocr: OcrEngine,
  finder?: TableFinder,
): Promise<boolean> {
  const image = render(page, viewOf(area, angle, SPOT_DPI));
  if (!hasPlainGround(image)) return false;
  if (!ocr.spot) return true;
  // A logo or a banner comes again on every page.
  const checksum = `${image.width} ${image.data.reduce((sum, gray) => Math.imul(sum ^ gray, 0x01000193), 1)}`;
  if (page.plainPictures.has(checksum)) return false;
  const spotted = (await ocr.spot(image)).filter(({ confidence = 1 }) => confidence >= SURE);
  const { boxes, degrees } = levelled(spotted);
  // The finder also looks at the rules and graphics, which lie with the boxes only in a level picture.
  const bare = boxes.map((box) => ({ text: '', box }));
  const mayHold =
    finder && Math.abs(degrees) < LEVEL
      ? (await finder.find(bare, async () => image)).length > 0
      : hasColumns(boxes);
  if (!mayHold) page.plainPictures.add(checksum);
  return mayHold;
}

/** The words of a part of the page, in points. */
async function readPart(pixels: DecodedImage, number: number, ocr: OcrEngine): Promise<Segment[]> {
  const { segments, toSource } = await readScan(pixels, { number, ocr });
  return segments.map((segment) => ({ ...segment, box: toSource(segment.box) }));
}

/** The words, in points, of the tables among a page's text that are pictures or outlines, and why any was not read. */
export async function readInsets(
  page: LoadedPage,
  survey: Survey,
  layer: TextLayer,
  { area: whole, angle }: Panel,
  ocr: OcrEngine | undefined,
  finder?: TableFinder,
): Promise<{ pasted: Segment[]; outlined: Segment[]; unread?: Unread }> {
  const outlines = findOutlinedText(survey, layer, whole);
  if (!ocr) return { pasted: [], outlined: [], unread: outlines.length > 0 ? OCR_OFF : undefined };
  let unread: Unread | undefined;
  const read = (pixels: DecodedImage): Promise<Segment[]> =>
    readPart(pixels, page.number, ocr).catch((error: unknown) => {
      unread = asUnread(error);
      return [];
    });
  const [pasted, outlined]: Segment[][][] = [[], []];
  for (const { box: area, dpi } of layer.kind === 'whole' ? pastedPictures(survey, layer, page.height) : []) {
    if (!(await showsColumns(page, { area, angle }, ocr, finder))) continue;
    page.checkPictures();
    const words = await read(scan(page, { area, angle }, ocrDpi(dpi)));
    if (ocr.spot || hasColumns(phrases(words).map(({ box }) => box))) pasted.push(words);
  }
  for (const area of outlines) {
    const others = survey.drawn.filter(({ kind }) => kind !== 'path');
    outlined.push(await read(without(page, others, () => scan(page, { area, angle }, OUTLINE_DPI))));
  }
  return {
    pasted: mendedBy(uncovered(pasted.flat(), layer.words), layer.hidden),
    outlined: uncovered(
      outlined.flat().filter(({ text }) => text !== UNKNOWN),
      [...layer.words, ...pasted.flat()],
    ),
    unread,
  };
}

/** The page's rules, unless hardly one is drawn and rows of words stand on a picture, which may then hold a form's grid. */
export function exactRules({ pictures, rules }: Survey, words: readonly Segment[]): Rule[] | undefined {
  if (!rules || rules.length >= LEAST_GRID) return rules;
  const isOnPicture = pictures.some(
    ({ box }) => box[3] - box[1] >= 2 * LEAST_HEIGHT && countIn(box, words) >= COVERING_WORDS,
  );
  return isOnPicture && mayHoldTable(words, rules) ? undefined : rules;
}
