import { finished } from 'node:stream/promises';
import { createExtractorPool } from '@legr/extract';
import { serveStdio } from '@modelcontextprotocol/server/stdio';
import { numberFrom, runCommand, serviceCommand, stopSignal, type Streams } from '../command';
import type { EngineFlags } from '../engine';
import { Folders } from './folders';
import { createMcpServer, type Extract } from './tools';

interface Flags extends EngineFlags {
  lang?: string;
  timeout: number;
}

export function runMcp(args: string[], streams: Streams): Promise<number> {
  const command = serviceCommand(
    'mcp',
    'Serves tables to an agent, by the Model Context Protocol on standard input and output.',
  )
    .argument('<folders...>', 'the folders that may be read')
    .option('--lang <codes>', 'languages of scans that the built-in OCR lacks')
    .option('--timeout <s>', 'seconds after which a file fails', numberFrom(1, 86_400), 600);

  return runCommand<Flags>(command, args, streams, async (_, say) => {
    const { jobs, ...options } = command.opts<Flags>();
    const folders = await Folders.open(command.args).catch((error: Error) => command.error(error.message));
    const stop = new AbortController();
    const pool = createExtractorPool({
      ...options,
      workers: jobs,
      onlyTableWords: true,
      signal: stop.signal,
    });
    const extract: Extract = (bytes, source) => pool.extract(bytes, { source });
    const connection = serveStdio(() => createMcpServer(folders, extract), {
      onerror: ({ message }) => say(message),
    });
    await Promise.race([stopSignal(), finished(process.stdin, { writable: false })]);
    stop.abort();
    await Promise.all([connection.close(), pool.close()]);
  });
}
