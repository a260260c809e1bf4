import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { tableFromHtml } from '@legr/metrics';
import type { Table } from '@legr/table';
import { extractAll } from './extracted';
import { jsonLines, runProgram } from './measure';

/** Gives each file's tables, with default settings. A file that it refuses has none. */
export type Engine = (files: readonly string[]) => Table[][] | Promise<Table[][]>;

/** The extractors on npm that are compared with. They read PDFs only, and run without OCR. */
export const PEERS = ['liteparse', 'pdf-inspector'];

/** Node's arguments for running a peer on files. */
export function peerCommand(output: 'markdown' | 'tables', name: string): string[] {
  if (!existsSync(new URL('../peers/node_modules', import.meta.url)))
    throw new Error('The peers are not installed. Run: npm install --prefix tooling/bench/peers');
  return [fileURLToPath(new URL('../peers/run.js', import.meta.url)), output, name];
}

function peer(name: string): Engine {
  return (files) => {
    const { output } = runProgram(process.execPath, [...peerCommand('tables', name), ...files]);
    return jsonLines<string[]>(output).map((tables) => tables.map((html) => tableFromHtml(html)));
  };
}

export const ENGINES: Record<string, Engine> = {
  legr: (files) => extractAll(files).map(({ tables }) => tables),
  ...Object.fromEntries(PEERS.map((name) => [name, peer(name)])),
};
