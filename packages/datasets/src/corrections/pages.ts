import type { OpenOptions } from '@legr/documents';
import { LimitError, type GrayImage, type Segment } from '@legr/table';
import { deflateSync, inflateSync } from 'node:zlib';
import { pagesOf } from '../readers/pdf-region';
import { splitWords, type Word } from './words';

/** An upright page that outlives its document. */
export interface StoredPage {
  number: number;
  segments: Segment[];
  words: Word[];
  image: () => Promise<GrayImage>;
}

/** All labelled pages of a file are held at once. */
const MAX_PAGES = 500;

/** Keeps an image compressed: training draws it many times, and rendering and levelling it again would be slow. */
export function storeImage({ width, height, data }: GrayImage): () => Promise<GrayImage> {
  const packed = deflateSync(data, { level: 1 });
  return async () => ({ width, height, data: inflateSync(packed) });
}

export async function readPages(bytes: Uint8Array, options: OpenOptions): Promise<StoredPage[]> {
  const pages: StoredPage[] = [];
  for await (const page of pagesOf(bytes, options)) {
    const { number, segments, pageCount = 0 } = page;
    if (pages.length === MAX_PAGES || (!options.pages && pageCount > MAX_PAGES)) {
      throw new LimitError(`the document is past the limit of ${MAX_PAGES} pages for one label file`);
    }
    pages.push({
      number,
      segments,
      words: splitWords(segments, number),
      image: storeImage(await page.image()),
    });
  }
  return pages;
}
