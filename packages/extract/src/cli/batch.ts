import { setMaxListeners } from 'node:events';
import pLimit from 'p-limit';
import {
  failure,
  failureFrom,
  pageRanges,
  tally,
  type Job,
  type Outcome,
  type Runner,
  type Tally,
} from '../jobs';
import type { Input } from './inputs';
import { count, type StatusLine } from './progress';
import type { Settings } from './settings';

/** Results that may wait behind a slow input, for each open job. Those that are files by then take next to no memory. */
const AHEAD = { delivered: 4, stored: 250 };

/** Where a batch's results go. */
export interface Destination {
  /** The inputs that are still to do. */
  inputs: Input[];
  /** Inputs that an earlier run has done. */
  skipped: number;
  /** What each job is to give. */
  output: Job['output'];
  /** Called as soon as an input has succeeded. It may give a remark for the user. */
  store?(input: Input, outcome: Outcome): Promise<string | undefined>;
  /** Called for each input that succeeded, in the order of the inputs. */
  deliver?(outcome: Outcome): Promise<void>;
  /** Gives the path of the results, if they have one. */
  finish(): Promise<string | undefined>;
  /** Called at the end, also after a failure. */
  close?(): void;
}

interface Done extends Outcome {
  remark?: string;
}

export interface Totals extends Tally {
  failed: number;
  /** Inputs with pages that could not be read. */
  partlyRead: number;
  /** The file or folder that the results went to. */
  place?: string;
}

/** Has up to `ahead()` items under way, and yields their results in order. */
async function* inOrder<T, R>(
  items: readonly T[],
  ahead: () => number,
  run: (item: T) => Promise<R>,
): AsyncGenerator<[T, R]> {
  const pending: Promise<R>[] = [];
  for (const [i, item] of items.entries()) {
    while (pending.length < ahead() && i + pending.length < items.length) {
      const result = run(items[i + pending.length]);
      // A rejection is thrown in its turn.
      result.catch(() => undefined);
      pending.push(result);
    }
    yield [item, await (pending.shift() as Promise<R>)];
  }
}

function jobFor(input: Input, { inputs, output }: Destination, { recipe, password, timeout }: Settings): Job {
  const { path, name, content, segments } = input;
  const heading = inputs.length > 1 ? name : undefined;
  return { source: name, input: content ?? path, segments, recipe, password, timeout, output, heading };
}

async function stored(destination: Destination, input: Input, outcome: Outcome): Promise<Done> {
  if (outcome.error) return outcome;
  try {
    return { ...outcome, remark: await destination.store?.(input, outcome), files: undefined };
  } catch (error) {
    return failureFrom(input.name, error);
  }
}

function remarksOn({ tableCount, tablesLeftOut, unreadPages, remark }: Done, { recipe }: Settings): string {
  const cause =
    recipe.ocr === 'never'
      ? 'OCR is turned off'
      : 'it is in a script that the OCR lacks. Name its language with --lang';
  return [
    tablesLeftOut
      ? `${count(tablesLeftOut, 'table')} left out`
      : tableCount === 0 && (recipe.match ? 'no table matches' : 'no table found'),
    unreadPages && `not all was read on page ${pageRanges(unreadPages)}: ${cause}`,
    remark,
  ]
    .filter(Boolean)
    .join('; ');
}

/** Has `runner` do the destination's inputs, and reports on each in the order of the inputs. */
export async function runBatch(
  destination: Destination,
  runner: Runner,
  settings: Settings,
  status: StatusLine,
): Promise<Totals> {
  const { inputs } = destination;
  const limit = pLimit(runner.capacity);
  const stop = new AbortController();
  setMaxListeners(0, stop.signal);
  const run = async (input: Input): Promise<Outcome> => {
    if (input.fault) return failure(input.name, 'UNREADABLE_FILE', input.fault);
    return runner.run(jobFor(input, destination, settings), {
      signal: stop.signal,
      onProgress: (progress) => status.show(input.name, progress),
    });
  };
  const ahead = (): number => runner.capacity * (destination.store ? AHEAD.stored : AHEAD.delivered);
  const results = inOrder(inputs, ahead, async (input) => {
    const outcome = await limit(run, input);
    limit.concurrency = runner.capacity;
    status.advance();
    status.show(input.name);
    return stored(destination, input, outcome);
  });

  const totals = { ...tally(), failed: 0, partlyRead: 0 };
  try {
    if (inputs.length > 0) status.show(inputs[0].name);
    for await (const [{ name }, done] of results) {
      if (done.error) {
        status.say(`legr: ${done.error.message}`);
        totals.failed++;
        continue;
      }
      const remark = remarksOn(done, settings);
      if (remark) status.say(`${name}: ${remark}`);
      if (destination.deliver) status.clear();
      await destination.deliver?.(done);
      Object.assign(totals, tally(totals, done));
      if (done.unreadPages) totals.partlyRead++;
    }
  } finally {
    limit.clearQueue();
    stop.abort();
    status.clear();
  }
  return { ...totals, place: await destination.finish() };
}
