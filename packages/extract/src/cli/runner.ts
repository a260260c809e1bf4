import { createPool, defaultPoolSize, type Runner } from '../jobs';
import { SECONDS_A_PAGE } from '../jobs/page-share';
import { WORTH_A_WORKER } from '../jobs/pool';
import { tuneV8 } from '../jobs/v8-flags';
import { statOf, type Input } from './inputs';
import { loadServerPackage } from './server-package';
import type { Settings } from './settings';

/** A PDF with this many bytes a page may be a scan, whose pages take about this long. */
const SCAN = { bytes: 50_000, seconds: 0.3 };
/** Black-and-white scans are as small as pages of text, but their compression names them. */
const FAX_FILTERS = ['/CCITTFaxDecode', '/JBIG2Decode'];
/** What a PDF of unknown length takes. */
const PDF = { seconds: 0.05, bytesASecond: 1e6 };

/** How many of `most` workers a batch gives enough to do, as far as the sizes of its files tell. */
function workersForBatch(inputs: readonly Input[], most: number): number {
  let seconds = 0;
  for (const { path, content } of inputs) {
    const bytes = content?.length ?? Number(statOf(path)?.size ?? 0);
    seconds += /\.pdf$/i.test(path) ? PDF.seconds + bytes / PDF.bytesASecond : SCAN.seconds;
    if (seconds >= most * WORTH_A_WORKER) return most;
  }
  return Math.max(1, Math.floor(seconds / WORTH_A_WORKER));
}

/** The pool for one file, if that gives enough to do for several of `most` workers. */
async function poolFor(
  { path, content, segments }: Input,
  { recipe, password }: Settings,
  most: number,
): Promise<Runner | undefined> {
  const { planShare } = await import('../jobs/shared-reading');
  const plan = await planShare({ input: content ?? path, segments, recipe, password });
  if (!plan) return undefined;
  const { bytes, pages } = plan;
  const workersAt = (seconds: number): number => Math.floor((pages.length * seconds) / WORTH_A_WORKER);
  const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  const mayBeScan = (): boolean =>
    file.length / (pages.at(-1) as number) > SCAN.bytes || FAX_FILTERS.some((name) => file.includes(name));
  // Its first pages show how many workers it needs.
  if (workersAt(SCAN.seconds) > 1 && mayBeScan()) return createPool({ size: most, share: true });
  const size = Math.min(most, workersAt(SECONDS_A_PAGE));
  return size > 1 ? createPool({ size, share: true, warm: true }) : undefined;
}

/** Where the inputs are to be done. `say` shows the user a message. */
export async function runnerFor(
  inputs: readonly Input[],
  settings: Settings,
  say: (message: string) => void,
): Promise<Runner> {
  const { queue, model, jobs, timeout } = settings;
  if (queue && inputs.length > 0)
    return (await loadServerPackage('--queue')).connectQueue(queue, { model, jobs, say });
  const most = jobs ?? defaultPoolSize();
  // Bad weights would fail every input alike.
  if (model && inputs.length > 1)
    await (await (await import('../engines')).loadRecognizer({ model })).close();
  // Only a worker can be stopped at a time limit.
  if (inputs.length !== 1 || timeout)
    return createPool({ size: most, share: true, forJobs: jobs ?? workersForBatch(inputs, most) });
  const { Performer } = await import('../jobs/performer');
  tuneV8();
  const pool = most > 1 ? await poolFor(inputs[0], settings, most) : undefined;
  // A short file is done soonest in this process, with threads.
  return pool ?? new Performer(jobs === 1 ? 1 : undefined);
}
