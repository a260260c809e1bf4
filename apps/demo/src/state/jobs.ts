import { computed, signal } from '@preact/signals-core';
import { proxy, type Remote } from 'comlink';
import { codeOf, EngineClient } from '../engine/client';
import type { Engine, Progress, Report } from '../engine/engine';
import { notice, weights, type Notice } from './store';

export const engine = new EngineClient(() => weights.peek());

/** Work that the user waits for. */
interface Task extends Progress {
  title: string;
  /** It will replace the open document. */
  opens: boolean;
  stop: AbortController;
}

/** In the order in which they run. */
export const tasks = signal<Task[]>([]);
export const opening = computed(() => tasks.value.find(({ opens }) => opens));

export const OTHER_SCRIPT = 'The built-in OCR does not read its script. The legr command does, with --lang.';

/** Shows why something failed, unless the user stopped it. `subject` is the file that it was about. */
export function fail(error: unknown, subject?: string, { locked, retry }: Partial<Notice> = {}): void {
  if ((error as Error).name === 'AbortError') return;
  const message = error instanceof Error ? error.message : String(error);
  const cause = codeOf(error) === 'LANGUAGE_NEEDED' ? OTHER_SCRIPT : message;
  notice.value = {
    kind: 'error',
    text: subject ? `${subject}: ${cause}` : cause,
    locked: codeOf(error) === 'PASSWORD_NEEDED' ? locked : undefined,
    retry: codeOf(error) ? undefined : retry,
  };
}

/** Says something that stays until it is dismissed. */
export function remark(text: string): void {
  notice.value = { kind: 'remark', text };
}

/** Confirms an action for a few seconds. */
export function confirmDone(text: string): void {
  const done = (notice.value = { kind: 'done', text });
  setTimeout(() => {
    if (notice.peek() === done) notice.value = undefined;
  }, 5000);
}

/** Runs a job in the worker, after those that came before it, with its progress shown. */
export async function runJob<T>(
  title: string,
  job: (engine: Remote<Engine>, report: Report) => Promise<T>,
  opens = false,
): Promise<T> {
  const stop = new AbortController();
  const report: Report = (progress) => {
    tasks.value = tasks.value.map((task) =>
      task.stop === stop ? { title, opens, stop, ...progress } : task,
    );
  };
  notice.value = undefined;
  tasks.value = [...tasks.value, { title, opens, stop, step: 'Loading the models' }];
  try {
    return await engine.run((remote) => job(remote, proxy(report)), stop.signal);
  } finally {
    tasks.value = tasks.value.filter((task) => task.stop !== stop);
  }
}
