import type { ModelConfig } from '@legr/model';
import type { ReaderShape } from '@legr/ocr/training';
import { InputError, type Random } from '@legr/table/internal';
import type { TrainConfig } from '../config';
import { createTask, type Labelled } from '../tasks';
import { loadStages } from '../variant';
import { collate, type Batch } from './collate';
import type { SourceRecord } from './formats';
import { intoBatches } from './group';

/** What a checkpoint says of the OCR's networks. */
export interface OcrShape extends Partial<ReaderShape> {
  kind: 'ocr';
  alphabet: readonly string[];
}

/** A checkpoint that names neither has no rare head, and a reader 192 wide. */
export const readerShape = ({ alphabet, rare = [], width = 192 }: OcrShape): ReaderShape => ({
  alphabet,
  rare,
  width,
});

/** Turns records into batches. */
export interface Feeder {
  /** The share of rounds of the second kind: with images for the backbone, or for the OCR's spotter. */
  imageShare: number;
  /** One round of batches. */
  prepare(records: SourceRecord[], secondKind: boolean, random: Random): Promise<Batch[]>;
}

/** Reports a record that turned out to be damaged, and throws any other error again. */
export function skipDamaged(record: SourceRecord, error: Error): undefined {
  if (error.name !== 'InputError') throw error;
  process.stderr.write(`skipped ${record.id}: ${error.message}\n`);
}

/** Makes the batches of a recognizer or a finder. */
export async function tableFeeder(model: ModelConfig, config: TrainConfig): Promise<Feeder> {
  const task = createTask(model, config, await loadStages(config.variant, model));
  let warned = model.kind !== 'recognizer';
  return {
    imageShare: config.imageShare,
    async prepare(records, pixels, random) {
      const items: Labelled[] = [];
      for (const record of records) {
        const item = await task
          .label(record, records, pixels, random)
          .catch((error: Error) => skipDamaged(record, error));
        if (item) items.push(item);
      }
      if (items.length === 0) throw new InputError('the training data has too few tables with text boxes');
      const batches = random.shuffled(intoBatches(items)).map((group) => collate(task, group));
      if (pixels && !warned && batches.some(({ inputs }) => !inputs.image)) {
        process.stderr.write('some tables have no image; their batches train the graph stage alone\n');
        warned = true;
      }
      return batches;
    },
  };
}
