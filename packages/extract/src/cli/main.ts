import { createRequire } from 'node:module';
import { EXPORT_HELP, EXTRACT_HELP, MAIN_HELP } from './help';
import { write, type Streams } from './streams';
import { UsageError } from './usage';

interface Command {
  help?: string;
  run(args: string[], streams: Streams): Promise<number>;
}

/** Each command loads only what it needs, which keeps the start quick. */
const COMMANDS = new Map<string, Command>([
  [
    'extract',
    { help: EXTRACT_HELP, run: async (...input) => (await import('./extract')).runExtract(...input) },
  ],
  ['export', { help: EXPORT_HELP, run: async (...input) => (await import('./export')).runExport(...input) }],
  [
    'score',
    { run: async (args) => (await import('@legr/metrics/node')).runScoreCommand(args, 'legr score') },
  ],
]);

const asksForHelp = (arg: string): boolean => arg === '--help' || arg === '-h';

async function dispatch([name, ...args]: string[], streams: Streams): Promise<number> {
  const print = (text: string): Promise<number> => write(streams.stdout, text).then(() => 0);
  if (name === 'help' && args.length > 0) return dispatch([args[0], '--help'], streams);
  if (name === 'help' || asksForHelp(name)) return print(MAIN_HELP);
  if (name === '--version' || name === '-v') {
    return print(`${createRequire(import.meta.url)('../../package.json').version}\n`);
  }
  const command = COMMANDS.get(name);
  if (!command) {
    const fault = name === undefined ? 'Name a command' : `"${name}" is not a command`;
    throw new UsageError(`${fault}: extract, score or export.`);
  }
  return command.help && args.some(asksForHelp) ? print(command.help) : command.run(args, streams);
}

/** Runs the `legr` command, and gives its exit status. */
export async function main(argv: string[], streams: Streams): Promise<number> {
  try {
    return await dispatch(argv, streams);
  } catch (error) {
    const usage = error instanceof UsageError;
    const hint = usage ? `See "legr ${COMMANDS.has(argv[0]) ? `${argv[0]} ` : ''}--help".\n` : '';
    await write(streams.stderr, `legr: ${(error as Error).message}\n${hint}`);
    return usage ? 2 : 1;
  }
}
