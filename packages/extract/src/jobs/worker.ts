import { failureFrom } from './failure';
import type { Answer, FromWorker, Task, ToWorker, WorkerSetup } from './messages';
import { PageShare } from './page-share';
import { Performer } from './performer';
import { planShare } from './shared-reading';
import type { Job, Outcome } from './types';
import { tuneV8 } from './v8-flags';

tuneV8();
const setup = JSON.parse(process.argv[2]) as WorkerSetup;
const performer = new Performer(setup.threads);
let share: PageShare | undefined;

/** Sending fails only if the pool has gone, and then nobody waits for the message. */
const send = (message: FromWorker): void =>
  void process.send?.(message, undefined, undefined, () => undefined);

const done = (outcome: Outcome): Answer => ({ type: 'outcome', outcome });

/** Reads the pages that no other worker takes over meanwhile. If that is all of the job, it also assembles them. */
async function read(job: Job, own: PageShare): Promise<Answer> {
  share = own;
  send({ type: 'progress', spare: own.spare });
  for await (const page of performer.read(job, own.ranges)) {
    own.add(page);
    const progress = { page: page.number, pageCount: page.pageCount, tables: 0 };
    send({ type: 'progress', progress, spare: own.spare });
    if (own.isDone) break;
  }
  const packs = own.finish();
  return own.isPart ? { type: 'packs', packs } : done(await performer.assemble(job, packs));
}

async function perform({ job, ...task }: Task): Promise<Answer> {
  if (task.type === 'assemble') return done(await performer.assemble(job, task.packs));
  if (task.type === 'pages') return read(job, new PageShare(task.pages, true));
  const plan = setup.share && (await planShare(job));
  if (plan) return read({ ...job, input: plan.bytes }, new PageShare(plan.pages));
  return done(await performer.run(job, { onProgress: (progress) => send({ type: 'progress', progress }) }));
}

process.on('message', async (message: ToWorker) => {
  if (message.type === 'split') {
    if (share) send({ type: 'split', pages: share.split(message.all), spare: share.spare });
    return;
  }
  const answer = await perform(message).catch((error) => done(failureFrom(message.job.source, error)));
  share = undefined;
  send(answer);
});
process.on('disconnect', () => process.exit());
if (setup.graceful) for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => undefined);
send({ type: 'ready' });
