import { createHash } from 'node:crypto';
import type { SourceConfig } from '../config';
import { readSource, type SourceRecord } from './formats';

export interface ValidationSet {
  source: SourceConfig;
  records: SourceRecord[];
}

/** A document's fixed place between 0 and 1. */
export const lot = (document: string): number =>
  createHash('sha1').update(document).digest().readUInt32BE() / 2 ** 32;

/** The first `limit` records of a fixed `share` of the documents. */
export async function* validationRecords(
  records: AsyncIterable<SourceRecord>,
  { share, limit }: { share: number; limit: number },
): AsyncGenerator<SourceRecord> {
  let count = 0;
  for await (const record of records) {
    if (lot(record.document) >= share) continue;
    yield record;
    if (++count >= limit) return;
  }
}

/** The records that each source keeps back. No source trains on any table of their documents. */
export async function validationSets(sources: readonly SourceConfig[]): Promise<ValidationSet[]> {
  const sets: ValidationSet[] = [];
  for (const source of sources) {
    if (!source.validate) continue;
    const records: SourceRecord[] = [];
    for await (const record of validationRecords(readSource(source), source.validate)) records.push(record);
    sets.push({ source, records });
  }
  return sets;
}
