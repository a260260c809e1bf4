import { openDocument } from '@legr/documents/node';
import { cropImage, enclose, InputError, padBox, type Region, type Table } from '@legr/table/internal';
import sharp from 'sharp';
import { gridRows, type RowRange } from './replies';

/** Models scale a larger picture down themselves. */
const LONGEST_SIDE = 1568;
const MARGIN = 16;

export interface PictureRequest extends RowRange {
  page?: number;
}

/** The part of one page that holds the rows that were asked for, or else the table. */
export function placeOf(table: Table, request: PictureRequest): Region {
  const regions = table.regions ?? [];
  const [start, end] = gridRows(table, request);
  const someRows = request.firstRow !== undefined || request.lastRow !== undefined;
  const cells = someRows ? table.cells.filter(({ row }) => row >= start && row < end) : [];
  const page = request.page ?? cells.find((cell) => cell.page)?.page ?? regions[0].page;
  const places = someRows ? cells : regions;
  const box = enclose(places.flatMap((place) => (place.page === page && place.box ? [place.box] : [])));
  if (!box) throw new InputError(`${someRows ? 'These rows are' : 'The table is'} not on page ${page}.`);
  return { page, box };
}

/** A JPEG of `region`, in grey. */
export async function drawRegion(bytes: Uint8Array, region: Region): Promise<Buffer> {
  for await (const page of openDocument(bytes, { pages: [region.page], ocr: false })) {
    const { width, height, data } = cropImage(
      await page.image(),
      padBox(page.fromSource(region.box), MARGIN),
    ).image;
    return sharp(data, { raw: { width, height, channels: 1 } })
      .resize(LONGEST_SIDE, LONGEST_SIDE, { fit: 'inside', withoutEnlargement: true })
      .toColourspace('b-w')
      .jpeg({ quality: 85 })
      .toBuffer();
  }
  throw new InputError(`The file has no page ${region.page}.`);
}
