import { holdsCentre, type Box, type Segment } from '@legr/table/internal';
import { areaToRead, givenSegments, requireOcr } from '../open-options';
import type { DocumentPage, OpenOptions, Page } from '../types';
import type { LoadedPage } from './pdfium/file';
import { exactRules, mayHoldTable, readPasted, readScanned, straighten } from './pictures';
import { toSegment } from './text/segments';
import { Sheet } from './sheet';
import { findSideways } from './sideways';
import { findGraphics } from './drawing/graphics';
import { readSigns } from './drawing/signs';
import { surveyPage, type Survey } from './survey';
import { readTags } from './pdfium/tags';
import { readTextLayer, type TextLayer } from './text/text-layer';
import { readUnmapped } from './text/unmapped';

const DEFAULT_DPI = 150;

async function readOwnText(
  content: LoadedPage,
  survey: Survey,
  layer: TextLayer,
  area: Box,
  options: OpenOptions,
): Promise<Page> {
  const { kind, angle } = layer;
  const { ocr, dpi = DEFAULT_DPI } = options;
  const main = { area, angle };
  const isUnmapped = 2 * layer.unmapped.words.length > layer.words.length;
  const reader = isUnmapped && ocr !== false ? requireOcr(options, content.number) : ocr || undefined;
  await readUnmapped(content, layer.unmapped, survey.drawn, angle, reader);
  const words = layer.words.map((word) => toSegment(word, survey.ground, angle));
  if (kind === 'recognized') return { ...(await straighten(content, main, dpi, words)), textSource: 'pdf' };
  if (kind === 'scanned' && ocr === false) {
    return { ...new Sheet(content, [main], dpi).toPage(words), textSource: 'none' };
  }
  if (kind === 'scanned' || (kind === 'titled' && ocr && (await mayHoldTable(content, main, ocr)))) {
    return readScanned(content, survey, main, words, requireOcr(options, content.number));
  }
  const signs = readSigns(content, survey, words, angle).filter(({ box }) => holdsCentre(area, box));
  const { pasted, hasUnreadPicture } =
    ocr && kind === 'whole'
      ? await readPasted(content, survey, angle, words, ocr)
      : { pasted: [], hasUnreadPicture: false };
  const rules = pasted.length > 0 ? undefined : exactRules(survey, words);
  const sheet = new Sheet(
    content,
    [main, ...findSideways(layer.lines, survey.rules ?? [], angle, area)],
    dpi,
  );
  const segments = [...words, ...signs, ...pasted];
  return {
    ...sheet.toPage(segments, rules, findGraphics(survey, content.fields, segments)),
    textSource: isUnmapped ? (ocr ? 'ocr' : 'none') : 'pdf',
    ...(hasUnreadPicture && { hasUnreadPicture }),
  };
}

async function withGivenText(
  content: LoadedPage,
  survey: Survey,
  { kind, angle }: TextLayer,
  area: Box,
  segments: Segment[],
  dpi = DEFAULT_DPI,
): Promise<Page> {
  if (kind !== 'whole') return straighten(content, { area, angle }, dpi, segments);
  const page = new Sheet(content, [{ area, angle }], dpi).toPage(
    segments,
    exactRules(survey, segments),
    findGraphics(survey, content.fields, segments),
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
  const given = givenSegments(options, { number, ...source });
  if (given) return { ...(await withGivenText(content, survey, layer, area, given, options.dpi)), source };
  const page = await readOwnText(content, survey, layer, area, options);
  if (!options.tags || page.textSource !== 'pdf') return { ...page, source };
  return {
    ...page,
    source,
    tags: readTags(
      content,
      layer.words.map(({ style }) => style.object.marks),
    ),
  };
}
