import { type ChildProcess, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { setTimeout } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';

/** Waits until `test` passes, and fails after a minute. */
export async function until(test: () => unknown): Promise<void> {
  const end = Date.now() + 60_000;
  while (!(await test())) {
    if (Date.now() > end) throw new Error(`This never held: ${test}`);
    await setTimeout(20);
  }
}

const started = new Set<Program>();

/** A process that a test starts, with its output so far. */
export class Program {
  stdout = '';
  stderr = '';
  /** Its exit status, or the signal that ended it. */
  readonly ended: Promise<number | string>;
  private readonly child: ChildProcess;
  private over = false;

  constructor(program: string, args: string[], env: NodeJS.ProcessEnv = {}) {
    this.child = spawn(program, args, { env: { ...process.env, ...env }, detached: true });
    this.child.stdout?.setEncoding('utf8').on('data', (text: string) => (this.stdout += text));
    this.child.stderr?.setEncoding('utf8').on('data', (text: string) => (this.stderr += text));
    this.ended = once(this.child, 'close').then(([status, signal]) => {
      this.over = true;
      started.delete(this);
      return status ?? signal;
    });
    started.add(this);
  }

  async says(pattern: RegExp): Promise<string> {
    const match = (): string | undefined => pattern.exec(this.stdout + this.stderr)?.[0];
    await until(() => match() ?? this.over);
    return match() ?? Promise.reject(new Error(`It ended without saying ${pattern}: ${this.stderr}`));
  }

  /** Signals it with the processes that it started, as a terminal or a service manager does. */
  stop(signal: NodeJS.Signals = 'SIGKILL'): Promise<number | string> {
    if (this.child.exitCode === null && !this.child.signalCode)
      process.kill(-(this.child.pid as number), signal);
    return this.ended;
  }
}

export const stopPrograms = (): Promise<unknown> =>
  Promise.all([...started].map((program) => program.stop()));

/** Runs a TypeScript file, given relative to this one. */
export function runSource(file: string, args: string[], env?: NodeJS.ProcessEnv): Program {
  const path = fileURLToPath(new URL(file, import.meta.url));
  return new Program(process.execPath, [path, ...args], { NODE_OPTIONS: '--import tsx', ...env });
}

export const legr = (args: string[], env?: NodeJS.ProcessEnv): Program =>
  runSource('../../../extract/src/cli/index.ts', args, env);

export const HAS_REDIS = !spawnSync('redis-server', ['--version']).error;

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

export interface TestRedis {
  url: string;
  port: number;
  program: Program;
}

/** A Redis server on loopback that saves nothing. */
export async function startRedis(port?: number, ...settings: string[]): Promise<TestRedis> {
  port ??= await freePort();
  const args = [
    '--bind',
    '127.0.0.1',
    '--port',
    String(port),
    '--save',
    '',
    '--dir',
    tmpdir(),
    '--dbfilename',
    `legr-${process.pid}.rdb`,
  ];
  const program = new Program('redis-server', [...args, ...settings]);
  await program.says(/Ready to accept/);
  return { url: `redis://127.0.0.1:${port}`, port, program };
}
