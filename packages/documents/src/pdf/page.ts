import { holdsCentre, type Segment } from '@legr/table/internal';
import { readScan } from '../image';
import { areaToRead, givenSegments, requireOcr } from '../open-options';
import type { DocumentPage, OcrEngine, OpenOptions, Page, Unread } from '../types';
import { OCR_OFF } from '../unread';
import { findGraphics } from './drawing/graphics';
import { readSigns } from './drawing/signs';
import { isInOtherScript, overPrint } from './hidden-text';
import { apartFrom } from './outlines';
import { readTags } from './pdfium/tags';
import { picturedGrids, showsColumns, readInsets } from './pictures';
import { readScanned, scan } from './scans';
import { UprightPage } from './upright-page';
import { findSideways, type Panel } from './sideways';
import { surveyPage, type Survey } from './survey';
import { withFalseMaps } from './text/false-maps';
import { toSegment } from './text/segments';
import { readTextLayer, type TextLayer } from './text/text-layer';
import { readUnmapped } from './text/unmapped';
import type { LoadedPage } from './pdfium/loaded-page';

const DEFAULT_DPI = 150;

/** A page with what is known of it before any OCR. */
interface Surveyed {
  content: LoadedPage;
  survey: Survey;
  layer: TextLayer;
  main: Panel;
  dpi: number;
}

const segmentsOf = ({ survey, layer }: Surveyed, list: 'words' | 'hidden'): Segment[] =>
  layer[list].map((word) => toSegment(word, survey.ground, layer.angle));

/** A scan with the PDF's own text, which is all that there is where OCR is off or lacks the script. */
async function withHiddenText(page: Surveyed, unread: Unread): Promise<Page> {
  const { content, main, dpi } = page;
  const [words, hidden] = [segmentsOf(page, 'words'), segmentsOf(page, 'hidden')];
  if (hidden.length === 0 || !(unread === OCR_OFF || isInOtherScript(hidden)))
    return { ...new UprightPage(content, [main], dpi).toPage(words), textSource: 'none', unread };
  content.checkPictures();
  const pixels = scan(content, main, dpi);
  const segments = [...words, ...overPrint(hidden, pixels)];
  return { ...(await readScan(pixels, { number: content.number, segments })), textSource: 'pdf' };
}

/** A page whose text is the PDF's, but for the pictures and outlines among it. */
async function readTyped(page: Surveyed, ocr: OcrEngine | undefined, { finder }: OpenOptions): Promise<Page> {
  const { content, survey, layer, main, dpi } = page;
  const { area, angle } = main;
  const words = segmentsOf(page, 'words');
  const signs = readSigns(content, survey, words, angle).filter(({ box }) => holdsCentre(area, box));
  const { pasted: pictures, outlined, unread } = await readInsets(content, survey, layer, main, ocr, finder);
  const pasted = pictures.flatMap((picture) => picture.words);
  const hidden = segmentsOf(page, 'hidden');
  const needsHidden = hidden.length > 0 && (!ocr || (unread && pasted.length === 0));
  const printed = needsHidden ? overPrint(hidden, scan(content, main, dpi)) : [];
  const isDrawing = apartFrom(outlined);
  const segments = [...words, ...signs.filter(isDrawing), ...pasted, ...printed, ...outlined];
  const rules = printed.length > 0 ? undefined : survey.rules?.filter(isDrawing);
  const graphics = findGraphics(survey, content.fields, segments).filter(isDrawing);
  const pictured = [...pictures.map((picture) => picture.area), ...picturedGrids(survey, words)];
  const sheet = new UprightPage(
    content,
    [
      main,
      ...findSideways(layer.lines, survey.rules ?? [], angle, area),
      ...pictures.filter((picture) => picture.angle !== angle),
    ],
    dpi,
  );
  return {
    ...sheet.toPage(segments, rules, graphics, pictured),
    ...(unread && !(needsHidden && isInOtherScript(hidden)) && { unread }),
  };
}

async function readOwnText(page: Surveyed, options: OpenOptions): Promise<Page> {
  const { content, survey, layer, main } = page;
  const { kind, unmapped } = layer;
  const isOff = options.ocr === false || options.ocrMode === 'never';
  const isForced = options.ocrMode === 'always';
  const isUnmapped = 2 * unmapped.words.length > layer.words.length;
  const isNeeded = isForced || isUnmapped || (kind === 'scanned' && layer.hidden.length === 0);
  const ocr = isOff ? undefined : isNeeded ? requireOcr(options, content.number) : options.ocr || undefined;
  if (!isForced || !ocr) {
    const odd = ocr ? await withFalseMaps(content, layer, survey.drawn, ocr) : unmapped;
    await readUnmapped(content, odd, survey.drawn, main.angle, ocr);
  }
  if (
    ocr &&
    (isForced ||
      kind === 'scanned' ||
      (kind === 'titled' && (await showsColumns(content, main, [], ocr, options.finder))))
  ) {
    const [exact, hidden] = isForced ? [[], []] : [segmentsOf(page, 'words'), segmentsOf(page, 'hidden')];
    const read = await readScanned(content, survey, main, { exact, hidden }, ocr);
    if (!('code' in read)) return read;
    // Where OCR was forced on a script that it lacks, the PDF's own text still serves.
    return kind === 'whole' ? readOwnText(page, { ...options, ocrMode: 'auto' }) : withHiddenText(page, read);
  }
  if (kind === 'scanned') return withHiddenText(page, OCR_OFF);
  const typed = await readTyped(page, ocr, options);
  if (!isUnmapped) return typed;
  return ocr ? { ...typed, textSource: 'ocr' } : { ...typed, textSource: 'none', unread: OCR_OFF };
}

async function withGivenText(
  { content, survey, layer, main, dpi }: Surveyed,
  segments: Segment[],
): Promise<Page> {
  if (layer.kind !== 'whole') return readScan(scan(content, main, dpi), { number: content.number, segments });
  const graphics = findGraphics(survey, content.fields, segments);
  const page = new UprightPage(content, [main], dpi).toPage(
    segments,
    survey.rules,
    graphics,
    picturedGrids(survey, segments),
  );
  return { ...page, textSource: 'given' };
}

/** Takes a page's text from the caller, from its text layer or from OCR, in that order. */
export async function readPdfPage(content: LoadedPage, options: OpenOptions): Promise<DocumentPage> {
  const { number, width, height } = content;
  const source = { width, height, unit: 'pt' } as const;
  const area = areaToRead({ number, ...source }, options.region);
  const survey = surveyPage(content, area);
  const layer = readTextLayer(survey, area, [0, 0, width, height]);
  const surveyed = {
    content,
    survey,
    layer,
    main: { area, angle: layer.angle },
    dpi: options.dpi ?? DEFAULT_DPI,
  };
  const given = givenSegments(options, { number, ...source });
  const page = given ? await withGivenText(surveyed, given) : await readOwnText(surveyed, options);
  if (!options.tags || page.textSource !== 'pdf') return { ...page, source };
  const marks = layer.words.map(({ style }) => style.object.marks);
  return { ...page, source, tags: readTags(content, marks) };
}
