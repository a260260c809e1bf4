import { enclose, InputError, type Box } from '@legr/table/internal';
import { basename, join } from 'node:path';
import { readdir } from 'node:fs/promises';
import type { PageSample, ReadOptions } from '../sample';
import { checkedBox } from './labels';
import { readGrayImage } from './pixels';
import { independentRecord, listFiles } from './records';
import { descendants, readXml, type XmlElement } from './xml';

function boxOf(table: XmlElement): Box {
  const points = descendants(table, 'Coords').at(0)?.attribs.points ?? '';
  const corners = points
    .trim()
    .split(/\s+/)
    .map((point) => point.split(',').map(Number));
  return enclose(corners.map((corner) => checkedBox([...corner, ...corner]))) as Box;
}

/**
 * Reads the pages of ICDAR 2019 cTDaR: `NAME.xml` beside an image `NAME.*`. The data set has no text, so a page has
 * no segments, and its tables only their boxes. `markTables` completes them once OCR has read the page.
 */
export async function* readCtdar(folder: string, options: ReadOptions = {}): AsyncGenerator<PageSample> {
  const labels = await listFiles(folder, '.xml');
  const pictures = (await readdir(folder)).filter((name) => /\.(jpe?g|png|webp|tiff?)$/i.test(name));
  const images = new Map(pictures.map((name) => [name.replace(/\.\w+$/, ''), join(folder, name)]));
  for (const name of labels) {
    yield* independentRecord(join(folder, name), options, async (): Promise<PageSample> => {
      const id = basename(name, '.xml');
      const image = images.get(id);
      if (!image) throw new InputError(`there is no image ${id}`);
      const tables = descendants(await readXml(join(folder, name), 'document'), 'table').map((table) => ({
        box: boxOf(table),
        segments: [],
        caption: [],
        notes: [],
      }));
      return { id, document: id, segments: [], tables, image: () => readGrayImage(image) };
    });
  }
}
