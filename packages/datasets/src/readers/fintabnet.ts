import { mapBox, padBox } from '@legr/table/internal';
import type { Box, GrayImage } from '@legr/table';
import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Sample } from '../sample';
import { checkedBox } from './labels';
import { flipBox, MARGIN, PIXELS_PER_POINT, withPdfPage } from './pdf-region';
import type { SplitOptions } from './pubtabnet';
import { readJsonLines } from './records';
import { readTokens } from './tokens';
import type { TokenTable } from './tokens';

interface FinTabNetRecord {
  table_id: number;
  split: string;
  /** `COMPANY/YEAR/page_N.pdf`, under `pdf/`. */
  filename: string;
  bbox: unknown;
  html: TokenTable;
}

/** Renders a box of the page, given with y up. Where it starts off the page, white keeps the rest in place. */
async function renderCut(file: string, cut: Box): Promise<GrayImage> {
  // The labels count from the bottom left of the media box, and the page from the top left of its crop box.
  const sheet = await withPdfPage(file, 1, { segments: [] }, (page) => page.mediaBox as Box);
  const region = mapBox(flipBox(cut, sheet[3]), 1, sheet[0]);
  const image = await withPdfPage(file, 1, { region, segments: [] }, (page) => page.image());
  const [left, top] = region.map((edge) => Math.round(Math.max(0, -edge) * PIXELS_PER_POINT));
  const [width, height] = [left + image.width, top + image.height];
  const data = new Uint8Array(width * height).fill(255);
  for (let y = 0; y < image.height; y++) {
    data.set(image.data.subarray(y * image.width, (y + 1) * image.width), (top + y) * width + left);
  }
  return { width, height, data };
}

/**
 * Reads a FinTabNet `.jsonl` file, with a segment for each cell. A table is cut to its box plus 6 points at
 * 150 dpi, and has an image if its page is in the folder `pdf/` beside the file.
 */
export function readFinTabNet(file: string, options: SplitOptions = {}): AsyncGenerator<Sample> {
  return readJsonLines(file, options, (record: FinTabNetRecord) => {
    if (options.split && record.split !== options.split) return undefined;
    const cut = padBox(checkedBox(record.bbox), MARGIN);
    const page = join(dirname(file), 'pdf', record.filename);
    return {
      id: String(record.table_id),
      document: record.filename.split('/')[0],
      ...readTokens(record.html, (box) =>
        mapBox(flipBox(box, cut[3]), PIXELS_PER_POINT, -cut[0] * PIXELS_PER_POINT),
      ),
      marksHeader: false,
      ...(existsSync(page) && { image: () => renderCut(page, cut) }),
    };
  });
}
