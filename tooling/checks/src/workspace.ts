import { execFile } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';

export const ROOT = fileURLToPath(new URL('../../..', import.meta.url));

/** The folders under packages/, each of which is published as `@legr/NAME`. */
export const PACKAGES = readdirSync(join(ROOT, 'packages'), { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => name);

export interface Manifest {
  version: string;
  exports: Record<string, string | { import: { types: string } }>;
  dependencies?: Record<string, string>;
}

/** A check fails by throwing. What it returns is printed after its name. */
export type Check = [name: string, run: () => Promise<string | undefined>];

export function manifestOf(name: string): Manifest {
  return JSON.parse(readFileSync(join(ROOT, 'packages', name, 'package.json'), 'utf8')) as Manifest;
}

/** The files that git tracks or would track, so that work in progress is checked as well. */
export async function sourceFiles(): Promise<string[]> {
  const list = async (...flags: string[]): Promise<string[]> =>
    (await run('git', ['ls-files', '-z', ...flags], ROOT)).split('\0').filter(Boolean);
  const deleted = new Set(await list('--deleted'));
  return (await list('--cached', '--others', '--exclude-standard')).filter((file) => !deleted.has(file));
}

/** A user's shell has none of what pnpm and tsx set for their scripts. */
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_(?!config_(registry|cache)$)|NODE_PATH$|TSX_)/.test(name),
  ),
);

/** Gives a command's standard output, or throws with all that it printed. */
export async function run(command: string, args: string[], cwd: string): Promise<string> {
  try {
    return (await promisify(execFile)(command, args, { cwd, env, maxBuffer: 1e8, timeout: 900_000 })).stdout;
  } catch (cause) {
    const { stdout, message } = cause as Error & { stdout?: string };
    throw new Error(`${message}\n${stdout ?? ''}`, { cause });
  }
}

export function expectNone(problems: readonly string[]): undefined {
  if (problems.length > 0) throw new Error(problems.join('\n'));
  return undefined;
}
