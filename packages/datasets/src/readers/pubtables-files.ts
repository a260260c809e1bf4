import { InputError } from '@legr/table';
import type { Box, Segment } from '@legr/table';
import { existsSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { ReadOptions } from '../sample';
import { checkedBox, checkedSegment } from './labels';
import { independentRecord, listFiles, readJson } from './records';
import { descendants, field, readXml } from './xml';
import type { XmlElement } from './xml';

/** What the three files of one PubTables table say, in the pixels of its image. */
export interface PubTablesRecord {
  id: string;
  document: string;
  imageFile: string;
  imageBox: Box;
  tableBox: Box;
  objects: { name: string; box: Box }[];
  /** As the PDF draws them. */
  words: Segment[];
}

const numbers = (parent: XmlElement, names: string[]): number[] =>
  names.map((name) => Number.parseFloat(field(parent, name)));

async function readRecord(annotation: string): Promise<PubTablesRecord> {
  const id = basename(annotation, '.xml');
  const root = join(annotation, '..', '..');
  const [xml, words] = await Promise.all([
    readXml(annotation, 'annotation'),
    readJson<{ text: unknown; bbox: unknown }[]>(join(root, 'words', `${id}_words.json`)),
  ]);
  const objects = descendants(xml, 'object').map((object) => ({
    name: field(object, 'name'),
    box: checkedBox(numbers(object, ['xmin', 'ymin', 'xmax', 'ymax'])),
  }));
  const table = objects.find(({ name }) => name === 'table');
  if (!table) throw new InputError('the annotation has no "table" object');
  const imageFile = join(root, 'images', `${id}.jpg`);
  if (!existsSync(imageFile)) throw new InputError(`${imageFile} is missing`);
  return {
    id,
    document: id.split('_')[0],
    imageFile,
    imageBox: checkedBox([0, 0, ...numbers(xml, ['width', 'height'])]),
    tableBox: table.box,
    objects,
    words: words.map(({ text, bbox }, drawn) => ({ ...checkedSegment(text, bbox), drawn })),
  };
}

/**
 * Streams a split through `convert`. `images/` and `words/` lie beside the folder of XML files,
 * which is `folder/annotations` or, as in the official download, `folder` itself.
 */
export async function* readPubTablesRecords<T>(
  folder: string,
  options: ReadOptions,
  convert: (record: PubTablesRecord) => T,
): AsyncGenerator<T> {
  const annotations = existsSync(join(folder, 'annotations')) ? join(folder, 'annotations') : folder;
  for (const name of await listFiles(annotations, '.xml')) {
    const file = join(annotations, name);
    yield* independentRecord(file, options, async () => convert(await readRecord(file)));
  }
}
