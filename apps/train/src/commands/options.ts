import { InvalidArgumentError, Option } from 'commander';

export const log = (line: string): void => console.log(line);

export function wholeNumber(text: string): number {
  if (!/^\d+$/.test(text)) throw new InvalidArgumentError('It must be a whole number.');
  return Number(text);
}

export const deviceOption = (): Option =>
  new Option('--device <device>', 'auto takes a GPU where there is one')
    .choices(['auto', 'cpu', 'gpu'])
    .default('auto');
