import {
  type Box,
  holdsCentre,
  InputError,
  intersectionArea,
  padBox,
  type Segment,
} from '@legr/table/internal';
import type { OcrEngine, Page } from '../types';
import { placeOn } from './given-direction';
import { darkOnLight } from './pixels';
import { readUpright } from './read-upright';
import { straightenGiven } from './straighten-given';
import { crop } from './transform';
import type { DecodedImage } from './types';
import { checkScript } from './unknown-script';

export interface ScanOptions {
  /** The page's number, counted from 1. */
  number: number;
  /** Needed unless `segments` are given. */
  ocr?: OcrEngine;
  /** Used in place of OCR, in source coordinates. All are kept, in their order. */
  segments?: readonly Segment[];
  /** In source coordinates. Only its text decides which way is up, and OCR reads only the words centred in it. */
  region?: Box;
}

/** Makes a page of an image: dark on light, upright, level, and with its words. */
export async function readScan(decoded: DecodedImage, options: ScanOptions): Promise<Page> {
  const { number, ocr, segments: given, region } = options;
  const inRegion = (box: Box): boolean => !region || holdsCentre(region, box);
  if (given) {
    const judged = given.filter(({ box, text }) => inRegion(box) && text.trim() !== '');
    const page = straightenGiven({ ...decoded, image: darkOnLight(decoded.image) }, judged);
    const segments = given.map((segment) => ({
      sourceBox: segment.box,
      ...placeOn(page, segment),
    }));
    return pageOf(page, number, segments, 'given');
  }
  if (!ocr) throw new InputError('An image needs an OCR engine or given segments.');
  const part = region ? around(decoded, region) : decoded;
  const { page, segments } = await readUpright(part, ocr);
  const words = segments.filter(({ box }) => inRegion(page.toSource(box)));
  checkScript(words, number);
  return pageOf(page, number, words, 'ocr');
}

/** The region with a margin, so that the words on its edge stay whole. */
function around(decoded: DecodedImage, region: Box): DecodedImage {
  const { width, height } = decoded.image;
  const box = decoded.fromSource(region);
  const overlaps = intersectionArea(box, [0, 0, width, height]) > 0;
  return crop(decoded, overlaps ? padBox(box, 0.04 * Math.max(width, height)) : [0, 0, 1, 1]);
}

function pageOf(
  page: DecodedImage,
  number: number,
  segments: Segment[],
  textSource: Page['textSource'],
): Page {
  const { image, toSource, fromSource } = page;
  const { width, height } = image;
  return { number, width, height, segments, textSource, image: async () => image, toSource, fromSource };
}
