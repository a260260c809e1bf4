import { jest } from '@jest/globals';
import type { PageResult } from '../core';
import { setRows } from '../testing/fakes';
import { pdfOf } from '../testing/files';
import { Call } from './call';
import { failure } from './failure';
import { PageShare, unpack } from './page-share';
import { Performer } from './performer';
import { createPool } from './pool';
import type { Job } from './types';
import { WorkerProcess } from './worker-process';

process.env.NODE_OPTIONS = '--import tsx';
const range = (length: number) => Array.from({ length }, (_, i) => i + 1);
const blank = (number: number): PageResult => ({ number, width: 1, height: 1, segments: [], tables: [] });
const jobOf = (input: Uint8Array, pages?: string): Job => ({
  source: 'x.pdf',
  input,
  recipe: { format: 'json', pages },
  output: 'document',
});

test('a shared PDF gives what one worker gives, with its table joined across the parts', async () => {
  const row = (page: number, i: number) => [
    `Part ${page}-${i}`,
    i === 9 ? '' : `${page * i}`,
    `${page}.${10 + i}`,
  ];
  const rows = (page: number) => [['Item', 'Count', 'Price'], ...range(34).map((i) => row(page, i))];
  const pdf = await pdfOf(range(14).map((page) => setRows(rows(page))));
  const job = jobOf(pdf, '2-');
  const pool = createPool({ size: 2, share: true, warm: true });
  const bothStarted = () => Promise.all([1, 2].map(() => pool.run(jobOf(pdf, '1'))));
  await bothStarted();
  const sent = jest.spyOn(WorkerProcess.prototype, 'send');
  const pages: number[] = [];
  const shared = await pool.run(job, { onProgress: ({ page }) => void pages.push(page) });
  await pool.close();
  const performer = new Performer(1);
  const alone = await performer.run(job);
  await performer.close();

  expect(sent.mock.calls.map(([{ type }]) => type)).toEqual(expect.arrayContaining(['pages', 'assemble']));
  expect(shared).toEqual(alone);
  expect([shared.tableCount, shared.pageCount, pages.length]).toEqual([1, 13, 13]);
});

test('a worker that shares a long PDF hands its pages back for a new job', async () => {
  const pdf = await pdfOf(
    range(24).map((page) => setRows(range(6).map((i) => [`Part ${i}`, `${page * i}`]))),
  );
  const pool = createPool({ size: 2, share: true, warm: true });
  await Promise.all([1, 2].map(() => pool.run(jobOf(pdf, '1'))));
  const sent = jest.spyOn(WorkerProcess.prototype, 'send').mockClear();
  let short: Promise<number> | undefined;
  let pages = 0;
  const long = await pool.run(jobOf(pdf), {
    onProgress() {
      pages++;
      if (sent.mock.calls.some(([{ type }]) => type === 'pages'))
        short ??= pool.run(jobOf(pdf, '1')).then(() => pages);
    },
  });
  await pool.close();
  expect(sent.mock.calls).toContainEqual([{ type: 'split', all: true }]);
  expect([long.pageCount, pages, (await short!) < 24]).toEqual([24, 24, true]);
});

test('a share gives up only pages that it has not begun, and keeps what it read in order', () => {
  const share = new PageShare([...range(250), 300, 302, 303]);
  expect(share.ranges).toBe('1-250,300,302-303');
  for (const number of range(249)) share.add(blank(number));
  expect([share.split(), share.split(), share.split(), share.isDone]).toEqual([[302, 303], [300], [], false]);
  share.add(blank(250));
  expect(share.isDone).toBe(true);
  expect([...unpack(share.finish())].map(({ number }) => number)).toEqual(range(250));
});

test('of two parts that fail, the earlier one names the cause', () => {
  const job = jobOf(new Uint8Array());
  const call = new Call(job, undefined);
  const head = call.add({ type: 'job', job });
  const [late, early] = [9, 5].map((page) => call.add({ type: 'pages', job, pages: [page] }));
  const fails = (cause: string) =>
    ({ type: 'outcome', outcome: failure('x.pdf', 'DAMAGED_FILE', cause) }) as const;
  expect(call.take(late, fails('Page 9')).outcome).toBeUndefined();
  expect(call.take(early, fails('Page 5')).outcome).toBeUndefined();
  expect(call.take(head, { type: 'packs', packs: [] }).outcome?.error?.message).toBe('x.pdf: Page 5');
});
