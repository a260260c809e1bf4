import { pathToFileURL } from 'node:url';
import { useFolder } from '../testing/files';
import { createPool, defaultJobs } from './pool';

const at = useFolder();
const WORKER = `process.on('message', ({ task }) =>
  task.path === 'crash' ? process.exit(3) : process.send({ text: task.path, tableCount: process.pid }));`;

test('a worker that dies costs one input, and the others share the work', async () => {
  const pool = createPool(
    2,
    { recipe: { format: 'json', join: true } },
    pathToFileURL(at('worker.mjs', WORKER)),
  );
  const outcomes = await Promise.all(['a', 'crash', 'b', 'c', 'd', 'e'].map((path) => pool.run({ path })));
  await pool.close();
  expect(outcomes.map(({ text, error }) => text ?? error)).toEqual([
    'a',
    'crash: Its worker stopped (status 3).',
    'b',
    'c',
    'd',
    'e',
  ]);
  expect(
    new Set(outcomes.filter(({ text }) => text).map(({ tableCount }) => tableCount)).size,
  ).toBeLessThanOrEqual(2);
});

test('a small batch starts no workers', () => {
  expect(defaultJobs(Array.from({ length: 20 }, () => ({ path: 'x.png', segments: 'x.json' })))).toBe(1);
});
