import { readLazily, type Drawing, type LazyRecord, type ReadOptions } from '@legr/datasets';
import { InputError, type Random } from '@legr/table/internal';
import { isMarkup, type SourceRecord } from './formats';
import { shuffledForever } from './stream';

export type Records = AsyncIterable<SourceRecord> | Iterable<SourceRecord>;

/** A record as one string. As objects, the shuffle buffers kept the garbage collector busier than the data did. */
type Packed = { json: string } & Pick<Drawing, 'image'>;

/** Until it is first wanted, a record is unparsed. After that it is packed, or absent if it is not for training. */
interface Entry {
  record: LazyRecord<SourceRecord> | Packed | undefined;
}

/** Random draws for a substitute, before the whole buffer is searched. */
const QUICK_DRAWS = 20;

/**
 * One source's endless, shuffled training records. Every worker steps through the same sequence, but parses only
 * the records that it takes.
 */
export class SourceStream {
  private readonly buffer: Entry[] = [];
  private readonly entries: AsyncGenerator<Entry, never>;

  constructor(
    private readonly name: string,
    read: (options: ReadOptions) => Records,
    private readonly heldOut: ReadonlySet<string>,
    bufferSize: number,
    random: Random,
  ) {
    async function* unparsed(): AsyncGenerator<Entry> {
      for await (const record of readLazily(read)) yield { record };
    }
    this.entries = shuffledForever(name, unparsed, bufferSize, random, this.buffer);
  }

  async skip(): Promise<void> {
    await this.entries.next();
  }

  /**
   * The next record. One that is held out, damaged or of another split gives way to a `random` one of the buffer:
   * to take the one after it would move the sequence for this worker alone.
   */
  async take(random: Random): Promise<SourceRecord> {
    const { value: next } = await this.entries.next();
    for (const entry of this.candidates(next, random)) {
      if (typeof entry.record === 'function') entry.record = this.pack(await entry.record());
      if (entry.record) return unpack(entry.record);
    }
    throw new InputError(
      `${this.name} has nothing to train on among ${this.buffer.length} records: they are held out, damaged or ` +
        'of another split. If others in it are not, raise shuffleBuffer',
    );
  }

  private *candidates(next: Entry, random: Random): Generator<Entry> {
    yield next;
    for (let draw = 0; draw < QUICK_DRAWS; draw++) yield random.pick(this.buffer);
    yield* random.shuffled(this.buffer);
  }

  private pack(record: SourceRecord | undefined): Packed | undefined {
    if (!record || this.heldOut.has(record.document)) return undefined;
    return { json: JSON.stringify(record), image: isMarkup(record) ? undefined : record.image };
  }
}

function unpack({ json, image }: Packed): SourceRecord {
  // An image that does not decode is a damaged record, not the end of the run.
  const refuse = (cause: Error): never => {
    throw new InputError(cause.message, { cause });
  };
  return { ...JSON.parse(json), image: image && (() => image().catch(refuse)) };
}
