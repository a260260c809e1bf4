import type { Box, Segment } from '@legr/table';
import type { OcrEngine, Page } from '../types';
import type { DecodedImage } from './types';

export interface ScanOptions {
  number: number;
  ocr?: OcrEngine;
  segments?: readonly Segment[];
  region?: Box;
}

export async function readScan(decoded: DecodedImage, options: ScanOptions): Promise<Page> {
  const { image } = decoded;
  const given = options.segments?.map((segment) => ({ ...segment, box: decoded.fromSource(segment.box) }));
  return {
    number: options.number,
    width: image.width,
    height: image.height,
    segments: given ?? (await options.ocr?.read(image)) ?? [],
    textSource: given ? 'given' : 'ocr',
    image: () => Promise.resolve(image),
    toSource: (box) => decoded.toSource(box),
    fromSource: (box) => decoded.fromSource(box),
  };
}
