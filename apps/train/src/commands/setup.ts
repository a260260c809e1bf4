import { Command } from 'commander';
import { openDevice } from '../native/device';
import { setUpNative } from '../native/setup';
import { log } from './options';

export const setupCommand = new Command('setup')
  .description('set up native TensorFlow, by its stock download or against a library that is already there')
  .option('--libtensorflow <folder>', 'a folder with lib/ and include/')
  .action(async ({ libtensorflow }: { libtensorflow?: string }) => {
    setUpNative(libtensorflow);
    log(`ready: training will run on the ${await openDevice('auto')}`);
  });
