import { proxy, type Remote } from 'comlink';
import { EngineClient } from '../engine/client';
import type { Engine, Report } from '../engine/engine';
import { notice, progress, weights } from './store';

export const engine = new EngineClient(() => weights.peek());

const isCancelled = (error: unknown): boolean => (error as Error).name === 'AbortError';

/** Shows why something failed, unless the user stopped it. `subject` is the file that it was about. */
export function fail(error: unknown, subject?: string): void {
  if (isCancelled(error)) return;
  const cause = error instanceof Error ? error.message : String(error);
  notice.value = { kind: 'error', text: subject ? `${subject}: ${cause}` : cause };
}

/** Confirms an action for a few seconds. */
export function confirmDone(text: string): void {
  const done = (notice.value = { kind: 'done', text });
  setTimeout(() => {
    if (notice.peek() === done) notice.value = undefined;
  }, 5000);
}

let latest: symbol | undefined;

/** Runs a job in the worker with its progress shown. It takes the place of any job that is still running. */
export async function runJob<T>(
  title: string,
  job: (engine: Remote<Engine>, report: Report) => Promise<T>,
): Promise<T> {
  if (latest) engine.cancel();
  const own = (latest = Symbol());
  const report: Report = (state) => {
    if (latest === own) progress.value = { title, ...state };
  };
  notice.value = undefined;
  report({ step: 'Starting' });
  try {
    return await engine.run((remote) => job(remote, proxy(report)));
  } finally {
    if (latest === own) latest = progress.value = undefined;
  }
}
