import { createWriteStream, existsSync } from 'node:fs';
import { rename } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import { loadRecognizer } from '@legr/model/node';
import { loadOcr } from '@legr/ocr/node';
import { degradeImage, Random } from '@legr/synth';
import { Argument, Command, Option } from 'commander';
import { FORMATS, isMarkup, isPage, readSource, type Format } from '../data/formats';
import { gridTables } from '../data/grid-tables';
import { preparedLine, readWords } from '../data/prepare';
import { log, positiveWholeNumber } from './options';

interface Flags {
  out: string;
  ocr?: boolean;
  spoil?: boolean;
  grids?: boolean;
  limit: number;
  threads?: number;
}

export const prepareCommand: Command = new Command('prepare')
  .description('read a slow source once, and save its words, rules and labels as a "prepared" source')
  .addArgument(
    new Argument('<format>').choices(FORMATS.filter((name) => name !== 'markup' && name !== 'generated')),
  )
  .argument('<path>', 'the folder or file of the data set')
  .requiredOption('--out <file>', 'a new file that ends in .jsonl.gz')
  .option('--ocr', 'read the words from the images')
  .addOption(
    new Option('--spoil', 'blur and speckle the images first, as a scan does').implies({ ocr: true }),
  )
  .option('--grids', "save the pages' fully ruled tables, labelled by their rules, in place of the pages")
  .option('--limit <n>', 'at most this many tables or pages', positiveWholeNumber, Infinity)
  .option('--threads <n>', 'CPU threads for OCR', positiveWholeNumber)
  .action(async (format: Format, path: string, { out, ocr: read, spoil, grids, limit, threads }: Flags) => {
    if (!out.endsWith('.jsonl.gz')) prepareCommand.error('error: --out must end in .jsonl.gz');
    if (existsSync(out)) prepareCommand.error(`error: ${out} exists; delete it or choose another name`);
    const ocr = read || format === 'ctdar' ? await loadOcr({ threads }) : undefined;
    const recognizer = grids ? await loadRecognizer({ threads }) : undefined;
    let count = 0;
    async function* lines(): AsyncGenerator<string> {
      for await (const record of readSource({ format, path })) {
        if (isMarkup(record)) continue;
        for (const part of recognizer && isPage(record) ? await gridTables(record, recognizer) : [record]) {
          const seen = spoil ? degradeImage(part, new Random(count)) : part;
          yield await preparedLine(ocr ? await readWords(seen, ocr) : seen);
          if (++count >= limit) return;
        }
      }
    }
    try {
      await pipeline(lines, createGzip(), createWriteStream(`${out}.part`));
      await rename(`${out}.part`, out);
    } finally {
      await ocr?.close();
      await recognizer?.close();
    }
    log(`wrote ${count} records to ${out}`);
  });
