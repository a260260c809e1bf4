import { Command, CommanderError } from 'commander';
import { ablateCommand } from './commands/ablate';
import { calibrateCommand } from './commands/calibrate';
import { doctorCommand } from './commands/doctor';
import { evalCommand } from './commands/eval';
import { finetuneCommand } from './commands/finetune';
import { prepareCommand } from './commands/prepare';
import { runCommand } from './commands/run';
import { setupCommand } from './commands/setup';

const program = new Command('legr-train').description('Trains and evaluates LEGR.').exitOverride();
for (const command of [
  setupCommand,
  doctorCommand,
  runCommand,
  prepareCommand,
  finetuneCommand,
  calibrateCommand,
  evalCommand,
  ablateCommand,
])
  program.addCommand(command.exitOverride());
program.addHelpText(
  'after',
  `
Examples:
  legr-train setup
  legr-train run apps/train/configs/trial.json --out runs/trial
  legr-train finetune corrected/ --out runs/mine --minutes 10
  legr-train eval pubtables data/pubtables-1m/dev --model runs/trial/weights.safetensors
  legr-train ablate apps/train/configs/ablation.json --data data --out runs/ablation`,
);

try {
  await program.parseAsync();
} catch (error) {
  const { name, message, syscall } = error as NodeJS.ErrnoException;
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : 2;
  else if (syscall || ['InputError', 'LimitError', 'WeightsError'].includes(name)) {
    console.error(`legr-train: ${message}`);
    process.exitCode = 1;
  } else throw error;
}
