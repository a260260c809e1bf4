import {
  generateMarkup,
  readFinTabNet,
  readIcdar2013,
  readPubTabNet,
  readSciTsr,
  readMarkup,
  readPubTables,
  readPubTablesBoxes,
  readPubTablesPages,
  type MarkupTable,
  type PageSample,
  type Sample,
} from '@legr/datasets';
import { Random } from '@legr/table';

/** What a source holds: labelled tables, labelled pages, or markup that is rendered anew each time. */
export type SourceRecord = Sample | PageSample | MarkupTable;

export const isMarkup = (record: SourceRecord): record is MarkupTable => 'cells' in record;
export const isPage = (record: SourceRecord): record is PageSample => 'tables' in record;

const GENERATED_TABLES = 2000;

async function* generated(): AsyncGenerator<MarkupTable> {
  for (let index = 0; index < GENERATED_TABLES; index++) {
    yield { ...generateMarkup(new Random(index)), id: `generated-${index}`, document: `generated-${index}` };
  }
}

export const READERS = {
  pubtables: readPubTables,
  'pubtables-boxes': readPubTablesBoxes,
  'pubtables-pages': readPubTablesPages,
  pubtabnet: readPubTabNet,
  fintabnet: readFinTabNet,
  scitsr: readSciTsr,
  icdar2013: readIcdar2013,
  markup: readMarkup,
  generated,
} satisfies Record<string, (path: string) => AsyncIterable<SourceRecord>>;

export type Format = keyof typeof READERS;
export const FORMATS = Object.keys(READERS) as Format[];
