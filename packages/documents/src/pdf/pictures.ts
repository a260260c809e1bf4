import {
  boxArea,
  boxAround,
  hasColumns,
  holdsCentre,
  mayHoldTable,
  padBox,
  phrases,
  type Box,
  type Segment,
  type TableFinder,
} from '@legr/table/internal';
import { readScan, type DecodedImage } from '../image';
import { gapBetween, group } from '../image/grouping';
import { straightenByPhrases } from '../image/straighten-phrases';
import type { OcrEngine, Unread } from '../types';
import { asUnread, OCR_OFF } from '../unread';
import { mendedBy } from './hidden-text';
import { findOutlinedText } from './outlines';
import { without, type Drawn, type PictureObject } from './pdfium/objects';
import { ocrDpi, scan } from './scans';
import type { Panel } from './sideways';
import type { Survey } from './survey';
import { UNKNOWN } from './text/spelling';
import { uncovered, type TextLayer } from './text/text-layer';
import type { LoadedPage } from './pdfium/loaded-page';

/** In points: room for two columns and two rows, whichever way they are turned. */
const [LEAST_WIDTH, LEAST_HEIGHT] = [72, 18];
/** A picture under this many words is their background. Fewer may be a stamp on it. */
const COVERING_WORDS = 4;
/** A picture wholly within this share of the page's top or foot is a banner, which would be read on every page. */
const LETTERHEAD = 0.12;
/** This many drawn rules are a grid of their own. */
const LEAST_GRID = 3;
/** In points: the height of a picture that may hold a form's grid, and the width of a frame that is drawn on it. */
const [LEAST_FORM, FRAME] = [48, 3];
const OUTLINE_DPI = 240;
/** Enough to spot six-point text. */
const SPOT_DPI = 110;
/** Fainter phrases may be a chart's markers. */
const SURE = 0.9;
/** Print differs from its ground by this many grey levels. */
const FAINTEST = 24;

const countIn = (box: Box, words: readonly Segment[]): number =>
  words.filter((word) => holdsCentre(box, word.box)).length;

/** Strips or tiles that touch, and so are one picture. */
interface Pasted {
  area: Box;
  parts: PictureObject[];
}

/** What the pictures and outlines among a page's text add to it, in points, and why any was not read. */
export interface Insets {
  /** The words of each picture that was read, and the angle at which they run. */
  pasted: (Panel & { words: Segment[] })[];
  outlined: Segment[];
  unread?: Unread;
}

/** The pictures that have room for a table. Backgrounds come last, and are kept apart from what is pasted on them. */
function pastedPictures({ pictures }: Survey, { words, hidden }: TextLayer, pageHeight: number): Pasted[] {
  const broad = pictures.filter(({ box }) => Math.max(box[2] - box[0], box[3] - box[1]) >= LEAST_WIDTH);
  const isBare = ({ box }: PictureObject): boolean =>
    countIn(box, words) < COVERING_WORDS + countIn(box, hidden);
  const bare = new Set(broad.filter(isBare));
  const touch = (a: PictureObject, b: PictureObject): boolean =>
    gapBetween(a, b, 0) < 1 && gapBetween(a, b, 1) < 1;
  return [[...bare], broad.filter((picture) => !bare.has(picture))]
    .flatMap((strips) => group(strips, LEAST_WIDTH, touch))
    .map((parts) => ({ area: boxAround(parts), parts }))
    .filter(({ area }) => Math.min(area[2] - area[0], area[3] - area[1]) >= LEAST_HEIGHT)
    .filter(({ area }) => area[3] > LETTERHEAD * pageHeight && area[1] < (1 - LETTERHEAD) * pageHeight);
}

/** Whether pictures may hold a table, by where their words lie. This costs far less than reading them. */
export async function showsColumns(
  page: LoadedPage,
  { area, angle }: Panel,
  others: readonly Drawn[],
  ocr: OcrEngine,
  finder?: TableFinder,
): Promise<boolean> {
  const pixels = without(page, others, () => scan(page, { area, angle }, SPOT_DPI));
  const { width, data } = pixels.image;
  if (data.every((gray) => Math.abs(gray - data[0]) < FAINTEST)) return false;
  if (!ocr.spot) return true;
  // A logo or a background comes again on every page.
  const checksum = `${width} ${data.reduce((sum, gray) => Math.imul(sum ^ gray, 0x01000193), 1)}`;
  if (page.plainPictures.has(checksum)) return false;
  const level = await straightenByPhrases(pixels, ocr.spot.bind(ocr));
  const bare = level.phrases.flatMap(({ box, confidence = 1 }) =>
    confidence < SURE ? [] : { text: '', box },
  );
  // A picture that may be a whole scanned page is read on either ground.
  const byRule = !finder || boxArea(area) > (page.width * page.height) / 2;
  const mayHold =
    (byRule && hasColumns(bare.map(({ box }) => box))) ||
    (finder !== undefined && (await finder.find(bare, async () => level.page.image)).length > 0);
  if (!mayHold) page.plainPictures.add(checksum);
  return mayHold;
}

/** The words of a part of the page, in points, and the quarter turn in which they run. */
async function readPart(
  pixels: DecodedImage,
  number: number,
  ocr: OcrEngine,
): Promise<{ words: Segment[]; angle: number }> {
  const { segments, toSource } = await readScan(pixels, { number, ocr });
  const [[x0, y0], [x1, y1]] = [0, 100].map((x) => toSource([x, 0, x, 0]));
  return {
    words: segments.map((segment) => ({ ...segment, box: toSource(segment.box) })),
    angle: 90 * ((Math.round(Math.atan2(y1 - y0, x1 - x0) / (Math.PI / 2)) + 4) % 4),
  };
}

/** Reads the tables among a page's text that are pictures or outlines. */
export async function readInsets(
  page: LoadedPage,
  survey: Survey,
  layer: TextLayer,
  { area: whole, angle }: Panel,
  ocr: OcrEngine | undefined,
  finder?: TableFinder,
): Promise<Insets> {
  const outlines = findOutlinedText(survey, layer, whole);
  const insets: Insets = { pasted: [], outlined: [] };
  if (!ocr) return { ...insets, unread: outlines.length > 0 ? OCR_OFF : undefined };
  const known: Segment[] = [...layer.words];
  async function readNew(
    area: Box,
    others: Drawn[],
    dpi: number,
    engine: OcrEngine,
  ): ReturnType<typeof readPart> {
    try {
      const pixels = without(page, others, () => scan(page, { area, angle }, dpi));
      const part = await readPart(pixels, page.number, engine);
      return { ...part, words: uncovered(part.words, known) };
    } catch (error) {
      insets.unread = asUnread(error);
      return { words: [], angle };
    }
  }
  for (const { area, parts } of layer.kind === 'whole' ? pastedPictures(survey, layer, page.height) : []) {
    // What lies under a picture may be its ground. Shapes that lie on it may hide its words.
    const top = parts.reduce((most, { order }) => Math.max(most, order), 0);
    const texts = survey.drawn.filter(({ kind }) => kind === 'text');
    const over = survey.drawn.filter(({ kind, order }) => kind !== 'text' && order > top);
    if (!(await showsColumns(page, { area, angle }, [...texts, ...over], ocr, finder))) continue;
    page.checkPictures();
    const read = await readNew(area, texts, ocrDpi(parts[0].dpi), ocr);
    if (read.words.length === 0 || !(ocr.spot || hasColumns(phrases(read.words).map(({ box }) => box))))
      continue;
    // A word's direction is its turn on the page, which is not that in a turned picture.
    const words =
      read.angle === angle ? read.words : read.words.map((word) => ({ ...word, direction: undefined }));
    insets.pasted.push({ area, angle: read.angle, words: mendedBy(words, layer.hidden) });
    for (const word of read.words) known.push(word);
  }
  for (const area of outlines) {
    const others = survey.drawn.filter(({ kind }) => kind !== 'path');
    const { words } = await readNew(area, others, OUTLINE_DPI, ocr);
    for (const word of words) if (word.text !== UNKNOWN) insets.outlined.push(word);
  }
  return insets;
}

/** The pictures on which rows of words stand and hardly a rule is drawn. They may hold the words' grid, as a form's do. */
export function picturedGrids({ pictures, rules = [] }: Survey, words: readonly Segment[]): Box[] {
  return pictures
    .map(({ box }) => box)
    .filter((box) => {
      if (box[3] - box[1] < LEAST_FORM) return false;
      const inside = padBox(box, -FRAME);
      const drawn = rules.filter((rule) => holdsCentre(inside, rule.box));
      const own = words.filter((word) => holdsCentre(box, word.box));
      return drawn.length < LEAST_GRID && own.length >= COVERING_WORDS && mayHoldTable(own, drawn);
    });
}
