import type { Grouping } from '@legr/synth';
import { loadOcr } from '@legr/ocr/node';
import { loadRecognizer } from '@legr/model/node';
import { InputError } from '@legr/table';
import { Argument, Command, Option } from 'commander';
import { FORMATS, PAGE_FORMATS, readRecords, SPLIT_FORMATS, type Format } from '../data/formats';
import { validationRecords } from '../data/validation';
import { evaluate, type Evaluation } from '../evaluate/evaluate';
import { MEASURES, percent, summarize } from '../evaluate/scores';
import { drawOutcomes } from '../evaluate/worst';
import { loadStages } from '../variant';
import { log, positiveWholeNumber, readWeights, share, tableRow } from './options';

interface Flags {
  model?: string;
  variant?: string;
  split?: string;
  ocr?: boolean;
  boxes?: Grouping;
  image: boolean;
  rulesOnly?: boolean;
  noise?: boolean;
  bare?: boolean;
  list?: string;
  share: number;
  limit: number;
  worst?: string;
  threads?: number;
}

const WORST_TABLES = 24;
const CONFIDENT = 0.9;

function report({ model, baseline }: Evaluation): void {
  log(tableRow(`${model.length} tables`, MEASURES));
  log(tableRow('LEGR', Object.values(summarize(model))));
  log(tableRow('projection rule', Object.values(summarize(baseline))));
  const sure = model.filter(({ confidence }) => confidence >= CONFIDENT);
  const right =
    sure.length > 0
      ? `, and ${percent(sure.filter(({ exact }) => exact).length / sure.length)}% of those are exact`
      : '';
  log(`${percent(sure.length / model.length)}% of tables have a confidence of ${CONFIDENT} or more${right}`);
}

export const evalCommand: Command = new Command('eval')
  .description('score a model on a data set, with 95% intervals, beside a geometric rule')
  .addArgument(new Argument('<format>').choices(FORMATS.filter((format) => !PAGE_FORMATS.includes(format))))
  .argument('[path]', 'the folder or file of the data set', '.')
  .option('--model <weights>', 'default: the shipped weights')
  .option('--variant <variant>', "the config's `variant` that the weights were trained with")
  .option('--split <name>', `only this split, such as val (${SPLIT_FORMATS.join(' and ')})`)
  .option('--list <file>', 'only the ids in this file, such as SciTSR-COMP.list (scitsr)')
  .option('--bare', 'hide the text from the model')
  .option('--ocr', 'read the words from the image')
  .addOption(new Option('--boxes <kind>', 'regroup the given boxes').choices(['word', 'line', 'cell']))
  .option('--no-image', 'give the model the segments alone')
  .option('--rules-only', "give the model the image's rules, but not its pixels")
  .option('--noise', 'jitter the boxes, lose 3% of them, and blur and compress the image')
  .option('--share <share>', "with --limit, the tables that a config's `validate` keeps back", share, 1)
  .option('--limit <n>', 'at most this many tables', positiveWholeNumber, Infinity)
  .option('--worst <folder>', 'draw the worst tables there, prediction beside truth')
  .option('--threads <n>', 'CPU threads', positiveWholeNumber)
  .action(async (format: Format, path: string, flags: Flags) => {
    const { split, list } = flags;
    if (list && format !== 'scitsr') evalCommand.error('error: only scitsr takes --list');
    if (split && !SPLIT_FORMATS.includes(format))
      evalCommand.error(`error: ${format} has no --split; name the split's own folder`);
    const stages =
      flags.variant === undefined
        ? {}
        : await loadStages(flags.variant, (await readWeights('recognizer', flags.model)).config);
    const recognizer = await loadRecognizer({ weights: flags.model, threads: flags.threads, stages });
    const ocr = flags.ocr ? await loadOcr({ threads: flags.threads }) : undefined;
    try {
      const records = validationRecords(readRecords({ format, path, split, list }), flags);
      const result = await evaluate(recognizer, records, {
        ...flags,
        ocr,
        worst: flags.worst ? WORST_TABLES : 0,
      });
      if (result.model.length === 0)
        throw new InputError(`${path} holds no ${format} tables${split ? ` of the split ${split}` : ''}`);
      report(result);
      if (flags.worst) await drawOutcomes(result.worst, flags.worst);
    } finally {
      await Promise.all([recognizer.close(), ocr?.close?.()]);
    }
  });
