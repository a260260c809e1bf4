import { existsSync } from 'node:fs';
import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { writeModel } from '@legr/model';
import { InputError } from '@legr/table';
import { Command, Option } from 'commander';
import { saveWeights, WEIGHTS_FILE } from '../course';
import { MEASURES, summarize, type Scores } from '../evaluate/scores';
import { finetune, type Comparison } from '../finetune/finetune';
import { readSamples } from '../finetune/samples';
import { DEFAULT_BATCH_SIZE, DEFAULT_RATE } from '../finetune/tune';
import { openDevice, type Device } from '../device/open';
import { tensorBoard } from '../tensorboard';
import {
  deviceOption,
  log,
  positiveNumber,
  positiveWholeNumber,
  readWeights,
  tableRow,
  threadsOption,
} from './options';

interface Flags {
  out: string;
  model?: string;
  minutes: number;
  steps?: number;
  rate: number;
  batchSize: number;
  lang?: string;
  tagged?: boolean;
  threads?: number;
  device: Device;
}

function report(title: string, { before, after }: Comparison): void {
  log(`\n${title}`);
  log(tableRow(`${before.length} tables`, MEASURES));
  log(tableRow('before', Object.values(summarize(before))));
  log(tableRow('after', Object.values(summarize(after))));
}

const total = (scores: readonly Scores[]): number => scores.reduce((sum, { TEDS }) => sum + TEDS, 0);

export const finetuneCommand = new Command('finetune')
  .description('adapt the model to your corrected tables, and score it before and after on a part kept back')
  .argument(
    '<corrections>',
    'a folder or ZIP archive of images or PDFs, each x.* with x.json or x.html; or a folder of tagged PDFs',
  )
  .requiredOption('--out <folder>', 'where the weights and the curves go')
  .option('--model <weights>', 'start from these weights (default: the shipped ones)')
  .option('--minutes <n>', 'how long to train', positiveNumber, 10)
  .addOption(
    new Option('--steps <n>', 'train for this many steps instead, which can be repeated exactly')
      .argParser(positiveWholeNumber)
      .conflicts('minutes'),
  )
  .option('--rate <rate>', 'the peak learning rate', positiveNumber, DEFAULT_RATE)
  .option('--batch-size <n>', 'tables in a step', positiveWholeNumber, DEFAULT_BATCH_SIZE)
  .option('--tagged', "learn from the PDFs' own tags, even where the folder has JSON or HTML files")
  .option('--lang <codes>', 'OCR languages for scans with HTML labels, such as deu+eng')
  .addOption(threadsOption())
  .addOption(deviceOption())
  .action(async (path: string, flags: Flags) => {
    const file = join(flags.out, WEIGHTS_FILE);
    if (existsSync(file)) throw new InputError(`${file} exists; choose another folder`);
    const start = await readWeights('recognizer', flags.model);
    log(`training on the ${await openDevice(flags.device, flags.threads)}`);
    const samples = await readSamples(path, flags);
    await mkdir(flags.out, { recursive: true });

    const { model, own, general } = await finetune(start, samples, {
      ...flags,
      curves: tensorBoard(flags.out),
      log,
    });
    await saveWeights(writeModel(model), flags.out);
    report('Your tables that were kept back:', own);
    report('Generated tables, which show what was forgotten:', general);
    if (total(own.after) <= total(own.before)) log('\nThe new weights are no better on your tables.');
    log(`\nwrote ${file}; use it with: legr extract FILE --model ${file}`);
  });
