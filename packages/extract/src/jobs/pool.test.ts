import { useFolder } from '../testing/files';
import { createPool } from './pool';

const at = useFolder();
/** Does what a job's source says, and otherwise answers with its process id. */
const WORKER = `process.on('message', ({ job }) => {
  if (job.source === 'crash') process.exit(3);
  process.send({ type: 'progress', progress: { page: 1, tables: process.pid } });
  while (job.source === 'hang');
  process.send({ type: 'outcome', outcome: { content: job.source, tableCount: process.pid, pageCount: 1 } });
});
process.send({ type: 'ready' });`;

const poolOf = (size: number, script = WORKER) => createPool({ size, script: at('worker.mjs', script) });
const job = (source: string, timeout?: number) =>
  ({ source, input: source, recipe: { format: 'json' }, output: 'document', timeout }) as const;

test('a worker that dies costs one job, and the others share the work', async () => {
  const pool = poolOf(2);
  const calls = ['a', 'crash', 'b', 'c', 'd', 'e'].map((source) => pool.run(job(source)));
  await pool.close();
  const outcomes = await Promise.all(calls);
  expect(outcomes.map(({ content, error }) => content ?? error)).toEqual([
    'a',
    { code: 'WORKER_DIED', message: 'crash: Its worker stopped (status 3).' },
    ...'bcde',
  ]);
  const workers = new Set(outcomes.filter(({ content }) => content).map(({ tableCount }) => tableCount));
  expect(workers.size).toBeLessThanOrEqual(2);
  await expect(pool.run(job('late'))).rejects.toThrow('closed');
});

test('a time limit ends a job that never yields, and does not count the wait for a worker', async () => {
  const pool = poolOf(1);
  const [hung, next] = await Promise.all([pool.run(job('hang', 2.1)), pool.run(job('next', 2))]);
  await pool.close();
  expect(hung.error).toEqual({
    code: 'TIMED_OUT',
    message: 'hang: It took more than the time limit of 2.1 s.',
  });
  expect(next.content).toBe('next');
});

test('an abort frees the worker of a running job, and the place of a waiting one', async () => {
  const pool = poolOf(1);
  const controller = new AbortController();
  const options = { signal: controller.signal, onProgress: () => controller.abort(new Error('Hung up')) };
  const calls = [pool.run(job('hang'), options), pool.run(job('hang'), options), pool.run(job('next'))];
  expect(await Promise.allSettled(calls)).toMatchObject([
    { reason: { message: 'Hung up' } },
    { reason: { message: 'Hung up' } },
    { value: { content: 'next' } },
  ]);
  await pool.close();
});

test('workers that cannot start fail the jobs', async () => {
  const pool = poolOf(1, 'process.exit(9)');
  const outcomes = await Promise.all([pool.run(job('a')), pool.run(job('b'))]);
  expect(outcomes.map(({ error }) => error?.code)).toEqual(['WORKER_DIED', 'WORKER_DIED']);
  await pool.close();
});
