import { wrap, type Remote } from 'comlink';
import type { Engine } from './engine';
import workerUrl from './worker?worker&url';

interface Running {
  engine: Promise<Remote<Engine>>;
  /** Rejects when the worker is stopped or fails to start. Its calls would otherwise never settle. */
  ended: Promise<never>;
  end(reason: Error): void;
}

/** A worker from a `blob:` address inherits the page's security policy. One from a file would have none. */
const LOADER = URL.createObjectURL(
  new Blob([`import ${JSON.stringify(new URL(workerUrl, location.href))};`], { type: 'text/javascript' }),
);

/** Runs jobs on the engine in its worker, one at a time. */
export class EngineClient {
  private running?: Running;
  private queue: Promise<unknown> = Promise.resolve();

  /** `weights` gives the user's own weights, if any, each time that a worker starts. */
  constructor(private readonly weights: () => Blob | undefined) {}

  run<T>(job: (engine: Remote<Engine>) => Promise<T>): Promise<T> {
    const { engine, ended } = (this.running ??= this.start());
    const result = Promise.race([this.queue.then(() => engine).then(job), ended]);
    this.queue = result.catch(() => undefined);
    return result;
  }

  /** Ends the worker at once, whatever it is doing. Its jobs reject with an `AbortError`. */
  cancel(): void {
    this.running?.end(new DOMException('Cancelled.', 'AbortError'));
  }

  private start(): Running {
    const worker = new Worker(LOADER, { type: 'module' });
    let end!: Running['end'];
    const ended = new Promise<never>((_, reject) => {
      end = (reason) => {
        worker.terminate();
        this.running = undefined;
        reject(reason);
      };
    });
    worker.onerror = ({ message }) => end(new Error(`The worker stopped: ${message ?? 'it did not load'}.`));
    const RemoteEngine = wrap<typeof Engine>(worker);
    return { engine: new RemoteEngine(new URL('.', location.href).href, this.weights()), ended, end };
  }
}
