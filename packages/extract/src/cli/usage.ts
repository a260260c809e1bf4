import { parseArgs, type ParseArgsConfig } from 'node:util';

/** The command line is wrong, which gives exit status 2. */
export class UsageError extends Error {}

type Config<Flags> = { args: string[]; options: Flags; allowPositionals: true };

export function parseFlags<const Flags extends ParseArgsConfig['options']>(
  args: string[],
  options: Flags,
): ReturnType<typeof parseArgs<Config<Flags>>> {
  try {
    return parseArgs({ args, options, allowPositionals: true });
  } catch (cause) {
    throw new UsageError((cause as Error).message.replace(/ To specify a positional.*/s, ''), { cause });
  }
}
