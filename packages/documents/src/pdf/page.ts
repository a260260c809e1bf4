import { boxArea, InputError } from '@legr/table';
import type { Box, GrayImage, Segment } from '@legr/table';
import { readScan } from '../image';
import type { DecodedImage } from '../image';
import { looksTabular } from '../image/tabular';
import { areaToRead, givenSegments, requireOcr } from '../open-options';
import type { DocumentPage, OcrEngine, OpenOptions, Page } from '../types';
import { loadObject } from './content';
import type { Content } from './content';
import { compose, invert, rotation, transformBox } from './matrix';
import { pastedPictures } from './pasted';
import { renderPage } from './render';
import type { View } from './render';
import { surveyPage } from './survey';
import type { Survey } from './survey';
import { readTextLayer, uncovered } from './text-layer';

const DEFAULT_DPI = 150;
const [LEAST_SCAN_DPI, MOST_SCAN_DPI] = [150, 300];
/** Posters and plans get a lower resolution, which keeps them within this many pixels. */
const MOST_PIXELS = 40_000_000;

type Frame = View & Pick<Page, 'toSource' | 'fromSource'>;

/** Shows `area` of a page, turned so that text at `angle` is upright. */
function frameOf(area: Box, angle: number, dpi: number): Frame {
  const scale = Math.min(dpi / 72, Math.sqrt(MOST_PIXELS / boxArea(area)));
  const turned = compose([scale, 0, 0, scale, 0, 0], rotation(-angle));
  const [x0, y0, x1, y1] = transformBox(turned, area);
  const matrix = compose([1, 0, 0, 1, -x0, -y0], turned);
  const inverse = invert(matrix);
  return {
    matrix,
    width: Math.max(1, Math.round(x1 - x0)),
    height: Math.max(1, Math.round(y1 - y0)),
    toSource: (box) => transformBox(inverse, box),
    fromSource: (box) => transformBox(matrix, box),
  };
}

function lazyPage(content: Content, frame: Frame, segments: readonly Segment[]): Page {
  const { width, height, toSource, fromSource } = frame;
  let pixels: Promise<GrayImage> | undefined;
  return {
    number: content.page.pageNumber,
    width,
    height,
    segments: segments.map((segment) => ({ ...segment, box: fromSource(segment.box) })),
    textSource: 'pdf',
    image: () => (pixels ??= content.use(() => renderPage(content, frame))),
    toSource,
    fromSource,
  };
}

async function rendered(content: Content, frame: Frame): Promise<DecodedImage> {
  return { image: await renderPage(content, frame), toSource: frame.toSource, fromSource: frame.fromSource };
}

/** A picture's own resolution, as far as that helps OCR. */
const ocrDpi = (dpi: number): number => Math.min(MOST_SCAN_DPI, Math.max(LEAST_SCAN_DPI, dpi));

function scanDpi({ pictures }: Survey, area: Box): number {
  const largest = pictures.toSorted((a, b) => boxArea(b.box) - boxArea(a.box)).at(0);
  return largest && boxArea(largest.box) > 0.04 * boxArea(area) ? ocrDpi(largest.dpi) : MOST_SCAN_DPI;
}

/** pdf.js leaves out a picture that it cannot decode, and a scan would then pass for a blank page. */
async function checkScan({ page }: Content, { pictures }: Survey, area: Box): Promise<void> {
  for (const { box, source } of pictures) {
    if (typeof source !== 'string' || boxArea(box) < boxArea(area) / 4 || (await loadObject(page, source)))
      continue;
    throw new InputError(`Page ${page.pageNumber} of the PDF is damaged: its picture cannot be decoded.`);
  }
}

/** Runs OCR, and keeps the PDF's own words where it has any, since they are exact. */
async function recognize(
  scan: DecodedImage,
  number: number,
  ocr: OcrEngine,
  words: Segment[],
): Promise<Page> {
  const page = await readScan(scan, { number, ocr });
  const exact = words.map(({ text, box }) => ({ text, box: page.fromSource(box) }));
  return { ...page, segments: [...exact, ...uncovered(page.segments, exact)] };
}

/** The words, in points, of the pictures among a page's text that may be tables. */
async function readPasted(
  content: Content,
  survey: Survey,
  angle: number,
  words: Segment[],
  ocr: OcrEngine,
): Promise<Segment[]> {
  const read: Segment[][] = [];
  for (const { box, dpi } of pastedPictures(survey, words, content.height)) {
    if (!looksTabular(await renderPage(content, frameOf(box, angle, LEAST_SCAN_DPI)))) continue;
    const scan = await rendered(content, frameOf(box, angle, ocrDpi(dpi)));
    const { segments, toSource } = await readScan(scan, { number: content.page.pageNumber, ocr });
    read.push(segments.map((segment) => ({ ...segment, box: toSource(segment.box) })));
  }
  return uncovered(read.flat(), words);
}

/** Takes a page's text from the caller, from its text layer or from OCR, in that order. */
export async function readPdfPage(content: Content, options: OpenOptions): Promise<DocumentPage> {
  const number = content.page.pageNumber;
  const source = { width: content.width, height: content.height, unit: 'pt' } as const;
  const area = areaToRead({ number, ...source }, options.region);
  const survey = surveyPage(content, area);
  const { kind, angle, ...layer } = readTextLayer(survey, area, [0, 0, source.width, source.height]);
  const words = layer.words.map(({ text, box }) => ({ text, box }));
  const given = givenSegments(options, { number, ...source });

  if (kind === 'partial' && !given) {
    const ocr = requireOcr(options, number);
    await checkScan(content, survey, area);
    const scan = await rendered(content, frameOf(area, angle, scanDpi(survey, area)));
    return { ...(await recognize(scan, number, ocr, words)), source };
  }
  const frame = frameOf(area, angle, options.dpi ?? DEFAULT_DPI);
  const pasted =
    !given && kind === 'whole' && options.ocr
      ? await readPasted(content, survey, angle, words, options.ocr)
      : [];
  const segments = given ?? [...words, ...pasted];
  // A scan may be skewed, whatever gave its words.
  const page =
    kind === 'whole'
      ? lazyPage(content, frame, segments)
      : await readScan(await rendered(content, frame), { number, segments });
  return { ...page, textSource: given ? 'given' : 'pdf', source };
}
