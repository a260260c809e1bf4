import { wrap, type Remote } from 'comlink';
import type { Engine } from './engine';
import workerUrl from './worker?worker&url';

interface Running {
  engine: Promise<Remote<Engine>>;
  /** How to fail each open job. Calls to a worker that has ended would otherwise never settle. */
  open: Set<(reason: Error) => void>;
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
    const { engine, open } = (this.running ??= this.start());
    const result = new Promise<T>((resolve, reject) => {
      open.add(reject);
      void this.queue
        .then(() => engine)
        .then(job)
        .then(resolve, reject)
        .finally(() => open.delete(reject));
    });
    this.queue = result.catch(() => undefined);
    return result;
  }

  /** Ends the worker at once, whatever it is doing. Its jobs reject with an `AbortError`. */
  cancel(): void {
    this.running?.end(new DOMException('Cancelled.', 'AbortError'));
  }

  private start(): Running {
    const worker = new Worker(LOADER, { type: 'module' });
    const open: Running['open'] = new Set();
    const end = (reason: Error): void => {
      worker.terminate();
      this.running = undefined;
      for (const reject of open) reject(reason);
    };
    worker.onerror = ({ message }) => end(new Error(`The worker stopped: ${message ?? 'it did not load'}.`));
    const RemoteEngine = wrap<typeof Engine>(worker);
    return { engine: new RemoteEngine(new URL('.', location.href).href, this.weights()), open, end };
  }
}
