import {
  boxArea,
  holdsCentre,
  InputError,
  phrases,
  type Box,
  type GrayImage,
  type Rule,
  type Segment,
} from '@legr/table/internal';
import { readScan, type DecodedImage } from '../image';
import { brightness } from '../image/pixels';
import { boxAround, gapBetween, group } from '../image/grouping';
import type { OcrEngine, Page, SpottedPhrase } from '../types';
import { damaged, type LoadedPage } from './pdfium/file';
import { frameOf } from './frame';
import { rotation, transformBox } from './matrix';
import { render } from './pdfium/render';
import type { Panel } from './sideways';
import type { Survey } from './survey';
import { liesLikeTable } from './table-layout';
import { uncovered } from './text/text-layer';

/** In points: room for two columns and two rows. */
const [LEAST_WIDTH, LEAST_HEIGHT] = [72, 24];
/** A picture under this many words is their background. Fewer may be a stamp on it. */
const COVERING_WORDS = 4;
/** A picture wholly within this share of the page's top or foot is a banner, which would be read on every page. */
const LETTERHEAD = 0.12;
/** This many drawn rules are a grid of their own. */
const LEAST_GRID = 3;
/** A picture is read at its own resolution, within these bounds. */
const [LEAST_SCAN_DPI, MOST_SCAN_DPI] = [150, 300];
/** Enough to spot six-point text. */
const SPOT_DPI = 110;
/** Fainter phrases may be a chart's markers. */
const SURE = 0.9;
const QUANTILES = 20;

const ocrDpi = (dpi: number): number => Math.min(MOST_SCAN_DPI, Math.max(LEAST_SCAN_DPI, dpi));

const isBare = (box: Box, words: readonly Segment[]): boolean =>
  words.filter((word) => holdsCentre(box, word.box)).length < COVERING_WORDS;

/** The places among a page's text where pictures stand. Strips that touch are one picture. */
function pastedPictures(
  { pictures }: Survey,
  words: readonly Segment[],
  pageHeight: number,
): { box: Box; dpi: number }[] {
  const strips = pictures.filter(({ box }) => box[2] - box[0] >= LEAST_WIDTH && isBare(box, words));
  return group(strips, LEAST_WIDTH, (a, b) => gapBetween(a, b, 0) < 1 && gapBetween(a, b, 1) < 1)
    .map((parts) => ({ box: boxAround(parts), dpi: parts[0].dpi }))
    .filter(({ box }) => box[3] - box[1] >= LEAST_HEIGHT && isBare(box, words))
    .filter(({ box }) => box[3] > LETTERHEAD * pageHeight && box[1] < (1 - LETTERHEAD) * pageHeight);
}

/** A photograph spreads over many greys. Half of a table's pixels have the few of its paper and shading. */
function hasPlainGround(image: GrayImage): boolean {
  const level = brightness(image);
  let narrow = 0;
  for (let i = 0; i < QUANTILES; i++) if (level((i + 1) / QUANTILES) - level(i / QUANTILES) <= 2) narrow++;
  return narrow >= QUANTILES / 2 && level(0.001) < level(0.999);
}

/** The phrases' boxes once the picture is turned so that most of them are level. */
function levelled(spotted: readonly SpottedPhrase[]): Box[] {
  const lengthOf = ({ start, end }: SpottedPhrase): number =>
    Math.hypot(end[0] - start[0], end[1] - start[1]);
  const slopeOf = ({ start, end }: SpottedPhrase): number => Math.atan2(end[1] - start[1], end[0] - start[0]);
  const slopes = spotted
    .filter((phrase) => lengthOf(phrase) > 2 * phrase.height)
    .map(slopeOf)
    .sort((a, b) => a - b);
  const turn = rotation((-180 * (slopes[slopes.length >> 1] ?? 0)) / Math.PI);
  return spotted.map((phrase) => {
    const [x, y] = [0, 1].map((axis) => (phrase.start[axis] + phrase.end[axis]) / 2);
    const [cx, cy] = transformBox(turn, [x, y, x, y]);
    const [dx, dy] = [lengthOf(phrase) / 2, phrase.height / 2];
    return [cx - dx, cy - dy, cx + dx, cy + dy];
  });
}

/** Whether a picture may hold a table, by where its words lie. This costs far less than reading them. */
export async function mayHoldTable(
  page: LoadedPage,
  { area, angle }: Panel,
  ocr: OcrEngine,
): Promise<boolean> {
  const image = render(page, frameOf(area, angle, SPOT_DPI));
  if (!hasPlainGround(image)) return false;
  if (!ocr.spot) return true;
  const spotted = (await ocr.spot(image)).filter(({ confidence = 1 }) => confidence >= SURE);
  return liesLikeTable(levelled(spotted));
}

function scan(page: LoadedPage, { area, angle }: Panel, dpi: number): DecodedImage {
  const frame = frameOf(area, angle, dpi);
  return { image: render(page, frame), toSource: frame.toSource, fromSource: frame.fromSource };
}

/** Gives `undefined` for a picture in a script that the engine lacks, which must not cost the document its other tables. */
async function readPicture(
  pixels: DecodedImage,
  number: number,
  ocr: OcrEngine,
): Promise<Segment[] | undefined> {
  try {
    const { segments, toSource } = await readScan(pixels, { number, ocr });
    if (!ocr.spot && !liesLikeTable(phrases(segments).map(({ box }) => box))) return [];
    return segments.map((segment) => ({ ...segment, box: toSource(segment.box) }));
  } catch (error) {
    if (error instanceof InputError && error.code === 'LANGUAGE_NEEDED') return undefined;
    throw error;
  }
}

/** The words, in points, of the pictures among a page's text that hold tables, and whether one was not read. */
export async function readPasted(
  page: LoadedPage,
  survey: Survey,
  angle: number,
  words: readonly Segment[],
  ocr: OcrEngine,
): Promise<{ pasted: Segment[]; hasUnreadPicture: boolean }> {
  const read: (Segment[] | undefined)[] = [];
  for (const { box: area, dpi } of pastedPictures(survey, words, page.height)) {
    if (!(await mayHoldTable(page, { area, angle }, ocr))) continue;
    page.checkPictures();
    read.push(await readPicture(scan(page, { area, angle }, ocrDpi(dpi)), page.number, ocr));
  }
  return {
    pasted: uncovered(
      read.flatMap((own) => own ?? []),
      words,
    ),
    hasUnreadPicture: read.includes(undefined),
  };
}

/** PDFium leaves out a picture that it cannot decode, and a scan would then pass for a blank page. */
function checkDecodes({ pdfium, number }: LoadedPage, { pictures }: Survey, area: Box): void {
  for (const { box, handle } of pictures) {
    if (boxArea(box) < boxArea(area) / 4) continue;
    const bitmap = pdfium.api.FPDFImageObj_GetBitmap(handle);
    if (!bitmap) throw damaged(`Page ${number} of the PDF`, 'its picture cannot be decoded');
    pdfium.api.FPDFBitmap_Destroy(bitmap);
  }
}

/** Reads a scanned page by OCR, and keeps the PDF's own `words` where it has any, since they are exact. */
export async function readScanned(
  page: LoadedPage,
  survey: Survey,
  panel: Panel,
  words: readonly Segment[],
  ocr: OcrEngine,
): Promise<Page> {
  page.checkPictures();
  const largest = survey.pictures.toSorted((a, b) => boxArea(b.box) - boxArea(a.box)).at(0);
  const isLarge = largest && boxArea(largest.box) > 0.04 * boxArea(panel.area);
  const pixels = scan(page, panel, isLarge ? ocrDpi(largest.dpi) : MOST_SCAN_DPI);
  const read = await readScan(pixels, { number: page.number, ocr });
  const exact = words.map((word) => ({ ...word, box: read.fromSource(word.box) }));
  const added = uncovered(read.segments, exact);
  if (added.length === 0) checkDecodes(page, survey, panel.area);
  return { ...read, segments: [...exact, ...added] };
}

/** A scanned page whose words are known. It may be skewed all the same. */
export function straighten(
  page: LoadedPage,
  panel: Panel,
  dpi: number,
  segments: readonly Segment[],
): Promise<Page> {
  return readScan(scan(page, panel, dpi), { number: page.number, segments });
}

/** The page's rules, unless hardly one is drawn and many words stand on a picture, which may then hold a form's grid. */
export function exactRules({ pictures, rules }: Survey, words: readonly Segment[]): Rule[] | undefined {
  if (!rules || rules.length >= LEAST_GRID) return rules;
  return pictures.some(({ box }) => box[3] - box[1] >= 2 * LEAST_HEIGHT && !isBare(box, words))
    ? undefined
    : rules;
}
