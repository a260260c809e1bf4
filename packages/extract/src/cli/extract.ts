import { parse } from 'node:path';
import { loadRecognizer } from '../engines';
import type { Destination } from './destination';
import { listInputs } from './inputs';
import type { Outcome, Runner, Task } from './job';
import { createPool, defaultJobs } from './pool';
import { count, StatusLine } from './progress';
import { parseSettings, type Settings } from './settings';
import type { Streams } from './streams';
import { toStream } from './to-stream';

/** Results that may wait behind a slow input, for each job. Those that are files by then take next to no memory. */
const AHEAD = { stream: 8, folder: 500 };

/** Runs up to `ahead` items at once, and yields their results in order. */
async function* inOrder<T, R>(
  items: readonly T[],
  ahead: number,
  run: (item: T) => Promise<R>,
): AsyncGenerator<[T, R]> {
  const pending: Promise<R>[] = [];
  for (const [i, item] of items.entries()) {
    while (pending.length < ahead && i + pending.length < items.length)
      pending.push(run(items[i + pending.length]));
    yield [item, await (pending.shift() as Promise<R>)];
  }
}

async function runnerFor(jobs: number, { recipe, password, jobs: asked }: Settings): Promise<Runner> {
  if (jobs > 1) return createPool(jobs, { recipe, password, threads: 1 });
  return (await import('./job')).createRunner({ recipe, password, threads: asked === 1 ? 1 : undefined });
}

function recorded(destination: Destination, task: Task, outcome: Outcome): Outcome {
  try {
    if (!outcome.error) destination.record?.(task, outcome);
    return outcome;
  } catch (error) {
    return { error: `${task.path}: ${(error as Error).message}`, tableCount: 0 };
  }
}

function remarkOn({ path, target }: Task, { error, tableCount, files }: Outcome): string | undefined {
  if (error) return `legr: ${error}`;
  if (tableCount === 0) return `${path}: no table found`;
  return target && target.name !== parse(path).name ? `${path}: written as ${files?.at(-1)}` : undefined;
}

/** Runs `legr extract`, and gives its exit status. */
export async function runExtract(args: string[], { stdout, stderr }: Streams): Promise<number> {
  const settings = parseSettings(args);
  const { out, recipe } = settings;
  const inputs = listInputs(settings.paths, settings.segments);
  const destination = out
    ? (await import('./to-folder')).toFolder(inputs, out, settings)
    : toStream(inputs, stdout, recipe);
  const { tasks, skipped } = destination;
  // Bad weights would fail every input alike.
  if (recipe.model && tasks.length > 1) await (await loadRecognizer(recipe)).close();

  const jobs = Math.min(tasks.length, settings.jobs ?? defaultJobs(tasks));
  const runner = await runnerFor(jobs, settings);
  const status = new StatusLine(stderr, tasks.length);
  const ahead = jobs > 1 ? jobs * (out ? AHEAD.folder : AHEAD.stream) : 1;
  const run = async (task: Task): Promise<Outcome> => {
    const outcome = await runner.run(task, (progress) => status.show(task.path, progress));
    status.advance();
    if (jobs > 1) status.show(task.path);
    return recorded(destination, task, outcome);
  };
  let [failed, tables] = [0, 0];
  try {
    if (tasks.length > 0) status.show(tasks[0].path);
    for await (const [task, outcome] of inOrder(tasks, ahead, run)) {
      const remark = remarkOn(task, outcome);
      if (remark) status.say(remark);
      if (stdout.isTTY && !out) status.clear();
      if (outcome.error) failed++;
      else await destination.deliver?.(outcome);
      tables += outcome.tableCount;
    }
    status.clear();
    await destination.finish?.();
  } finally {
    await runner.close();
  }
  if (out || tasks.length > 1) {
    const summary = `${count(tables, 'table')} from ${count(tasks.length - failed, 'file')}${out ? ` written to ${out}` : ''}`;
    status.say(
      [summary, skipped && `${skipped} done before`, failed && `${failed} failed`].filter(Boolean).join(', '),
    );
  }
  return failed > 0 ? 1 : 0;
}
