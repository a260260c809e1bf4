import { Command, CommanderError } from 'commander';
import { InputError } from '@legr/table';
import type { ExportFlags } from './export';
import { defineProgram, PASSED_ON } from './program';
import { loadServerPackage } from './server-package';
import type { ExtractFlags } from './settings';
import { print, ReaderGone, type Streams } from './streams';

async function passOn(name: string, args: string[], streams: Streams): Promise<number> {
  if (name === 'score') return (await import('@legr/metrics/node')).runScoreCommand(args, 'legr score');
  const server = await loadServerPackage(`legr ${name}`);
  if (name === 'mcp') return server.runMcp(args, streams);
  return name === 'serve' ? server.runServe(args, streams) : server.runWorker(args, streams);
}

/** Each command loads only what it needs, which keeps the start quick. */
async function dispatch(argv: string[], streams: Streams): Promise<number> {
  const [name, ...args] = argv[0] === 'help' && argv.length > 1 ? [argv[1], '--help'] : argv;
  if (Object.hasOwn(PASSED_ON, name)) return passOn(name, args, streams);

  let help = '';
  const collect = (text: string): void => void (help += text);
  const program = defineProgram(
    new Command().exitOverride().configureOutput({ writeOut: collect, writeErr: collect }),
  );
  try {
    program.parse(argv, { from: 'user' });
  } catch (cause) {
    if (!(cause instanceof CommanderError)) throw cause;
    if (cause.exitCode === 0) return print(streams.stdout, help).then(() => 0);
    const fault = cause.code === 'commander.help' ? `Name a command.\n\n${help}` : cause.message;
    throw new InputError(fault.replace(/^error: /, ''), { cause, code: 'INVALID_OPTION' });
  }
  const command = program.commands.find((known) => known.name() === program.args[0]) as Command;
  return command.name() === 'extract'
    ? (await import('./extract')).runExtract(command.args, command.opts<ExtractFlags>(), streams)
    : (await import('./export')).runExport(command.opts<ExportFlags>(), streams);
}

/** Runs the `legr` command, and gives its exit status. */
export async function main(argv: string[], streams: Streams): Promise<number> {
  try {
    return await dispatch(argv, streams);
  } catch (error) {
    if (error instanceof ReaderGone) return 0;
    const usage = (error as { code?: string }).code === 'INVALID_OPTION';
    const command = ['extract', 'export'].includes(argv[0]) ? `${argv[0]} ` : '';
    streams.stderr.write(
      `legr: ${(error as Error).message}\n${usage ? `See "legr ${command}--help".\n` : ''}`,
    );
    return usage ? 2 : 1;
  }
}
