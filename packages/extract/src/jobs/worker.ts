import type { PageResult } from '../core';
import { failureFrom } from './failure';
import type { Answer, FromWorker, Task, ToWorker, WorkerSetup } from './messages';
import { PageShare, unpack } from './page-share';
import { Performer } from './performer';
import { optionsFor } from './job-options';
import { assemble, planShare } from './shared-reading';
import type { Job } from './types';
import { tuneV8 } from './v8-flags';

tuneV8();
const setup = JSON.parse(process.argv[2]) as WorkerSetup;
const performer = new Performer(setup.threads);
let share: PageShare | undefined;

/** Sending fails only if the pool has gone, and then nobody waits for the message. */
const send = (message: FromWorker): void =>
  void process.send?.(message, undefined, undefined, () => undefined);

async function read(job: Job, input: Job['input'], numbers: number[]): Promise<PageShare> {
  const own = (share = new PageShare(numbers));
  send({ type: 'progress', spare: own.spare });
  const extractor = await performer.extractorFor(job);
  for await (const page of extractor.readPages(input, { ...optionsFor(job), pages: own.ranges })) {
    own.add(page);
    const progress = { page: page.number, pageCount: page.pageCount, tables: 0 };
    send({ type: 'progress', progress, spare: own.spare });
    if (own.isDone) break;
  }
  return own;
}

async function perform(task: Task): Promise<Answer> {
  const { job } = task;
  const assembled = async (pages: Iterable<PageResult>): Promise<Answer> => ({
    type: 'outcome',
    outcome: await assemble(job, pages, await performer.extractorFor(job)),
  });
  if (task.type === 'assemble') return assembled(unpack(task.packs));
  if (task.type === 'pages') return { type: 'packs', packs: (await read(job, job.input, task.pages)).pack() };
  const plan = setup.share && (await planShare(job));
  if (!plan) {
    const outcome = await performer.run(job, {
      onProgress: (progress) => send({ type: 'progress', progress }),
    });
    return { type: 'outcome', outcome };
  }
  const own = await read(job, plan.bytes, plan.pages);
  return own.wasSplit ? { type: 'packs', packs: own.pack() } : assembled(own.pages());
}

process.on('message', async (message: ToWorker) => {
  if (message.type === 'split') {
    if (share) send({ type: 'split', pages: share.split(message.all), spare: share.spare });
    return;
  }
  const answer = await perform(message).catch((error: unknown): Answer => ({
    type: 'outcome',
    outcome: failureFrom(message.job.source, error),
  }));
  share = undefined;
  send(answer);
});
process.on('disconnect', () => process.exit());
if (setup.graceful) for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => undefined);
send({ type: 'ready' });
