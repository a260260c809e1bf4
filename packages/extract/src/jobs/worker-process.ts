import { fork, type ChildProcess } from 'node:child_process';
import type { FromWorker, ToWorker, WorkerSetup } from './messages';

interface Listener {
  onMessage(message: FromWorker): void;
  /** The process ended by itself, or could not start. */
  onDeath(cause: string): void;
}

/** One worker's process. Nothing reaches its listener after it has died or been killed. */
export class WorkerProcess {
  private readonly child: ChildProcess;
  private listener?: Listener;

  constructor(script: string | URL, setup: WorkerSetup, listener: Listener) {
    this.listener = listener;
    this.child = fork(script, [JSON.stringify(setup)], {
      serialization: 'advanced',
      // Its standard output goes to standard error, so that no library's logging gets among the results.
      stdio: ['ignore', 2, 2, 'ipc'],
      // A worker opens no connection, and Node takes longer to read certificates than to start.
      env: { ...process.env, NODE_EXTRA_CA_CERTS: undefined, VIPS_CONCURRENCY: String(setup.threads) },
      execArgv: [],
    });
    this.child.on('message', (message: FromWorker) => this.listener?.onMessage(message));
    this.child.on('error', (error) => this.die(error.message));
    this.child.on('exit', (status, signal) => this.die(signal ?? `status ${status}`));
  }

  /** A message that cannot be delivered is reported by the exit that follows. */
  send(message: ToWorker): void {
    this.child.send(message, () => undefined);
  }

  /** Whether the worker keeps this process alive. */
  hold(busy: boolean): void {
    for (const handle of [this.child, this.child.channel]) handle?.[busy ? 'ref' : 'unref']();
  }

  kill(): void {
    this.listener = undefined;
    this.child.kill('SIGKILL');
  }

  /** Kills it and waits for its end, so that its memory is free and its CPU time counts as this process's. */
  async stop(): Promise<void> {
    this.hold(true);
    const ended = this.child.pid === undefined || new Promise((resolve) => this.child.once('exit', resolve));
    this.kill();
    await ended;
  }

  private die(cause: string): void {
    const { listener } = this;
    this.kill();
    listener?.onDeath(cause);
  }
}
