import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { readModel, type Model } from '@legr/model';
import { InputError } from '@legr/table';
import { Command } from 'commander';
import { readConfig } from '../config';
import { openDevice, type Device } from '../native/device';
import { train, WEIGHTS_FILE } from '../train';
import { deviceOption, log, wholeNumber } from './options';

interface Flags {
  out: string;
  data: string;
  init?: string;
  workers: number;
  threads?: number;
  device: Device;
}

export async function readModelFile(file: string): Promise<Model> {
  const bytes = await readFile(file);
  try {
    return readModel(bytes);
  } catch (cause) {
    throw new InputError(`${file}: ${(cause as Error).message}`, { cause });
  }
}

export const runCommand = new Command('run')
  .description('train from a config file, or resume the run in the output folder')
  .argument('<config>')
  .requiredOption('--out <folder>', 'where the checkpoint and the weights go')
  .option('--data <folder>', "what the config's paths are relative to", '.')
  .option('--init <weights>', 'start from these weights')
  .option('--workers <n>', 'threads that prepare batches', wholeNumber, 1)
  .option('--threads <n>', 'CPU threads for the training step (default: all)', wholeNumber)
  .addOption(deviceOption())
  .action(async (file: string, flags: Flags) => {
    const config = await readConfig(file);
    const init = flags.init === undefined ? undefined : await readModelFile(flags.init);
    log(`training on the ${await openDevice(flags.device, flags.threads)}`);
    await train(config, { ...flags, init, log });
    log(`wrote ${join(flags.out, WEIGHTS_FILE)}`);
  });
