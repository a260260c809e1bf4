import {
  independentRecord,
  readBoxedPages,
  readBoxedTables,
  readCorrections,
  readCtdar,
  readTaggedPages,
  readTaggedTables,
  readPrepared,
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
  type ReadOptions,
  type Sample,
  type SciTsrOptions,
  type SplitOptions,
} from '@legr/datasets';
import type { OcrEngine } from '@legr/documents';
import { loadOcr } from '@legr/ocr/node';
import { generateMarkup } from '@legr/synth';
import { Random } from '@legr/table/internal';

/** What a source holds: labelled tables, labelled pages, or markup that is rendered anew each time. */
export type SourceRecord = Sample | PageSample | MarkupTable;

export const isMarkup = (record: SourceRecord): record is MarkupTable => 'cells' in record;
export const isPage = (record: SourceRecord): record is PageSample => 'tables' in record;

const GENERATED_TABLES = 50_000;

/** Each table is invented only when it is wanted. */
async function* generated(_path: string, options: ReadOptions = {}): AsyncGenerator<MarkupTable> {
  for (let index = 0; index < GENERATED_TABLES; index++) {
    const id = `generated-${index}`;
    yield* independentRecord(id, options, () => ({ ...generateMarkup(new Random(index)), id, document: id }));
  }
}

type Reader<T> = (path: string, options?: ReadOptions & { ocr?: OcrEngine }) => AsyncIterable<T>;

const withOcr = <T>(read: Reader<T>): Reader<T> =>
  async function* (path, options) {
    const ocr = await loadOcr({ threads: 1 });
    try {
      yield* read(path, { ...options, ocr });
    } finally {
      await ocr.close();
    }
  };

const READERS = {
  corrections: withOcr(readCorrections),
  'boxed-pages': withOcr(readBoxedPages),
  'boxed-tables': withOcr(readBoxedTables),
  pubtables: readPubTables,
  'pubtables-boxes': readPubTablesBoxes,
  'pubtables-pages': readPubTablesPages,
  pubtabnet: readPubTabNet,
  fintabnet: readFinTabNet,
  scitsr: readSciTsr,
  icdar2013: readIcdar2013,
  'tagged-pdfs': readTaggedTables,
  'tagged-pages': readTaggedPages,
  ctdar: readCtdar,
  prepared: readPrepared,
  markup: readMarkup,
  generated,
} satisfies Record<string, (path: string) => AsyncIterable<SourceRecord>>;

export type Format = keyof typeof READERS;
export const FORMATS = Object.keys(READERS) as Format[];

/** The formats whose records each name their official split. */
export const SPLIT_FORMATS: readonly Format[] = ['pubtabnet', 'fintabnet'];

/** The formats that hold pages, for the finder. */
export const PAGE_FORMATS: readonly Format[] = ['pubtables-pages', 'tagged-pages', 'boxed-pages', 'ctdar'];

export interface Source {
  format: Format;
  path: string;
  split?: string;
  /** A file of the ids to read (`scitsr`). */
  list?: string;
}

export function readRecords(
  { format, path, split, list }: Source,
  options?: ReadOptions,
): AsyncIterable<SourceRecord> {
  const read: (path: string, options: SplitOptions & SciTsrOptions) => AsyncIterable<SourceRecord> =
    READERS[format];
  return read(path, { ...options, split, list });
}

/** The records of a config's source. One file may hold every split, and none but `train` is read unasked. */
export const readSource = (source: Source, options?: ReadOptions): AsyncIterable<SourceRecord> =>
  readRecords({ split: 'train', ...source }, options);
