import { once } from 'node:events';
import { mkdtempSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { type AddressInfo, connect, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createServer as createTlsServer } from 'node:tls';
import { afterEach, beforeEach, describe, expect, it } from '@jest/globals';
import { failure, type Job } from '@legr/extract/jobs';
import { Queue } from 'bullmq';
import type { Redis } from 'ioredis';
import { pack, unpack } from 'msgpackr';
import { FakeEngine, textOf } from '../testing/fake-engine';
import {
  freePort,
  HAS_REDIS,
  runSource,
  startRedis,
  stopPrograms,
  type TestRedis,
  until,
} from '../testing/processes';
import { fingerprint, readWeights } from '../weights';
import { connectQueue, type QueueOptions } from './client';
import { fileKey, inboxKey, PREFIX, queueName } from './protocol';
import { connectRedis } from './redis';
import { startWorker } from './worker';

const WEIGHTS = await fingerprint(await readWeights());

let server: TestRedis;
let redis: Redis;
let folder: string;
let said: string[];
let cleanups: (() => unknown)[];

const jobOf = (text: string, source = text): Job => ({
  source,
  input: Buffer.from(text),
  recipe: { format: 'csv' },
  output: 'document',
});

async function client(options?: QueueOptions) {
  const runner = await connectQueue(server.url, { say: (message) => said.push(message), ...options });
  cleanups.push(() => runner.close());
  return runner;
}

async function worker(engine = new FakeEngine(1, WEIGHTS), lease = 30) {
  const connection = await connectRedis(server.url);
  const working = await startWorker(connection, engine, lease, () => undefined);
  cleanups.push(() =>
    engine
      .close()
      .then(working.close)
      .then(() => connection.disconnect()),
  );
  return { engine, close: working.close };
}

const killableWorker = () => runSource('fake-worker.ts', [server.url, WEIGHTS]);
const filesInRedis = async () => (await redis.keys(fileKey('*'))).length;

(HAS_REDIS ? describe : describe.skip)('the queue', () => {
  beforeEach(async () => {
    server = await startRedis();
    redis = await connectRedis(server.url);
    folder = mkdtempSync(join(tmpdir(), 'legr-'));
    [said, cleanups] = [[], []];
  });

  afterEach(async () => {
    // A failed test may leave jobs that never end, and must not leave Redis running.
    await Promise.race([
      Promise.all(cleanups.map((cleanup) => cleanup())),
      once(AbortSignal.timeout(10_000), 'abort'),
    ]);
    redis.disconnect();
    await stopPrograms();
    rmSync(folder, { recursive: true });
  });

  it('shares files among workers, gives each client its own results, and leaves nothing behind', async () => {
    const workers = [await worker(), await worker(new FakeEngine(2, WEIGHTS))];
    const clients = [await client(), await client()];
    expect(clients[0].capacity).toBe(12);
    const texts = Array.from({ length: 40 }, (_, i) => `€ ${i}`);
    const outcomes = await Promise.all(texts.map((text, i) => clients[i % 2].run(jobOf(text))));
    expect(outcomes.map(({ content }) => content)).toEqual(texts);
    const counts = workers.map(({ engine }) => engine.jobs.length);
    expect([Math.min(...counts) > 0, counts[0] + counts[1]]).toEqual([true, 40]);
    await Promise.all(workers.map(({ close }) => close()));
    expect((await redis.keys('*')).filter((key) => !/:(meta|id|events|marker|stalled.*)$/.test(key))).toEqual(
      [],
    );
  });

  it("sends a file's content and no path, and fails an unreadable or oversized file alone", async () => {
    const { engine } = await worker();
    const runner = await client();
    const [input, segments, huge] = ['a.pdf', 'a.json', 'huge.pdf'].map((name) => join(folder, name));
    for (const path of [input, segments, huge]) writeFileSync(path, Buffer.from([0, 255, 128]));
    truncateSync(huge, 500_000_001);
    const run = (path: string) =>
      runner.run({
        ...jobOf('a'),
        input: path,
        segments,
        recipe: { format: 'csv', model: input, langPath: folder },
      });
    const outcomes = await Promise.all([input, join(folder, 'missing.pdf'), huge].map(run));
    expect(outcomes.map(({ error }) => error?.code)).toEqual([
      undefined,
      'UNREADABLE_FILE',
      'LIMIT_EXCEEDED',
    ]);
    const [job] = engine.jobs;
    expect([[...job.input], [...job.segments!], job.recipe]).toEqual([
      [0, 255, 128],
      [0, 255, 128],
      { format: 'csv' },
    ]);
  });

  it('refuses a job that names a path on the worker', async () => {
    const { engine } = await worker();
    await redis.set(fileKey('x'), pack({ ...jobOf('a'), input: join(folder, 'a.pdf') }));
    await new Queue(queueName(WEIGHTS), { connection: redis, prefix: PREFIX }).add(
      'x',
      { client: 'c' },
      { jobId: 'x' },
    );
    const reply = await redis.blpopBuffer(inboxKey('c'), 0);
    expect(unpack(reply![1]).outcome.error.message).toMatch(/not a path/);
    expect(engine.jobs).toEqual([]);
  });

  it('keeps no more bytes in Redis than its window, and withdraws them on an abort', async () => {
    const runner = await client({ windowBytes: 250 });
    const abort = new AbortController();
    const runs = Promise.allSettled([1, 2, 3, 4].map(() => runner.run(jobOf('a'.repeat(100)), abort)));
    await until(async () => (await filesInRedis()) >= 2);
    await redis.ping();
    expect(await filesInRedis()).toBe(2);
    abort.abort();
    expect((await runs).map(({ status }) => status)).toEqual(Array(4).fill('rejected'));
    await until(async () => (await filesInRedis()) === 0);
    await worker();
    expect((await runner.run(jobOf('a'.repeat(300)))).content).toHaveLength(300);
  });

  it('waits for a worker, and gives none with other weights a file', async () => {
    const other = await worker(new FakeEngine(1, 'other'));
    const outcome = (await client()).run(jobOf('a'));
    expect(said).toEqual([`Waiting for a worker with the weights ${WEIGHTS}.`]);
    await worker();
    expect((await outcome).content).toBe('a');
    expect(other.engine.jobs).toEqual([]);
  });

  it('stops where all workers have other weights than --model', async () => {
    const { engine } = await worker();
    const model = join(folder, 'tuned.safetensors');
    writeFileSync(model, 'other weights');
    await expect((await client({ model })).run(jobOf('a'))).rejects.toThrow(`other weights (${WEIGHTS})`);
    expect(engine.jobs).toEqual([]);
  });

  it("does a killed worker's file again", async () => {
    const doomed = killableWorker();
    const outcome = (await client()).run(jobOf('hold'));
    await doomed.says(/started hold/);
    await doomed.stop();
    const { engine } = await worker(undefined, 2);
    await until(() => engine.running.size === 1);
    engine.release();
    expect((await outcome).content).toBe('hold');
  });

  it('fails only the file that kills every worker, by its name', async () => {
    const runner = await client();
    const outcomes = Promise.all([jobOf('poison', 'bad.pdf'), jobOf('a')].map((job) => runner.run(job)));
    await until(async () => (await filesInRedis()) === 2);
    for (let death = 0; death < 3; death++) expect(await killableWorker().ended).toBe('SIGKILL');
    await worker(undefined, 2);
    const [bad, good] = await outcomes;
    expect(bad.error).toEqual({
      code: 'WORKER_DIED',
      message: expect.stringMatching(/^bad\.pdf: .* 3 times/),
    });
    expect(good.content).toBe('a');
  });

  it('tries a file whose process died twice more, with no other beside it', async () => {
    const engine = new FakeEngine(2, WEIGHTS);
    const run = engine.run.bind(engine);
    const neighbours: number[] = [];
    engine.run = async (job) => {
      if (textOf(job.input) !== 'flaky') return run(job);
      neighbours.push(engine.running.size);
      return neighbours.length < 3 ? failure(job.source, 'WORKER_DIED', '') : run(job);
    };
    await worker(engine);
    const runner = await client();
    const held = runner.run(jobOf('hold'));
    await until(() => engine.running.size === 1);
    const flaky = runner.run(jobOf('flaky'));
    await until(() => neighbours.length > 0);
    await redis.ping();
    engine.release();
    expect([(await held).content, (await flaky).content, neighbours]).toEqual(['hold', 'flaky', [1, 0, 0]]);
    expect((await runner.run(jobOf('fail WORKER_DIED'))).error?.code).toBe('WORKER_DIED');
    expect((await runner.run(jobOf('fail DAMAGED_FILE'))).error?.code).toBe('DAMAGED_FILE');
    expect(
      engine.jobs
        .slice(2)
        .map(({ source }) => source.slice(5, 6))
        .join(''),
    ).toBe('WWWD');
  });

  it('loses nothing when Redis restarts empty', async () => {
    const { engine } = await worker();
    const runner = await client();
    const texts = ['hold', 'a', 'b', 'c'];
    const first = runner.run(jobOf(texts[0]));
    await until(() => engine.running.size === 1);
    const outcomes = Promise.all([first, ...texts.slice(1).map((text) => runner.run(jobOf(text)))]);
    await until(async () => (await filesInRedis()) === 4);
    await server.program.stop();
    await until(() => said.includes('Lost Redis. Trying again.'));
    engine.release();
    await startRedis(server.port);
    expect((await outcomes).map(({ content }) => content)).toEqual(texts);
  });

  it('follows a failover, which leaves its connections on a replica', async () => {
    const [old, next] = [server, await startRedis()];
    let primary = old;
    // It stands for a host name that is pointed at the new primary.
    const name = createServer((socket) => {
      const onward = connect(primary.port, '127.0.0.1');
      socket.pipe(onward).pipe(socket);
      for (const end of [socket, onward]) end.on('error', () => [socket.destroy(), onward.destroy()]);
    }).listen(0, '127.0.0.1');
    await once(name, 'listening');
    server = { ...old, url: `redis://127.0.0.1:${(name.address() as AddressInfo).port}` };
    cleanups.push(() => name.close());
    const { engine } = await worker();
    const runner = await client();
    const held = runner.run(jobOf('hold'));
    await until(() => engine.running.size === 1);
    await redis.replicaof('127.0.0.1', next.port);
    await until(() => said.includes('Lost Redis. Trying again.'));
    await expect(connectQueue(server.url)).rejects.toThrow('it is a read-only replica');
    primary = next;
    const releasing = setInterval(() => engine.release(), 50);
    cleanups.push(() => clearInterval(releasing));
    expect([(await held).content, (await runner.run(jobOf('a'))).content]).toEqual(['hold', 'a']);
    expect(said).toContain('Redis is back.');
  });

  it('refuses a cluster at the start', async () => {
    const { url } = await startRedis(
      undefined,
      '--cluster-enabled',
      'yes',
      '--cluster-port',
      String(await freePort()),
      '--dir',
      folder,
    );
    await expect(connectRedis(url)).rejects.toThrow('it is a cluster');
  });

  it('gives up on a Redis that stays away, and a worker can still stop', async () => {
    const { close } = await worker(new FakeEngine(1, 'other'));
    const outcome = (await client({ patience: 0.1 })).run(jobOf('a'));
    await server.program.stop();
    await expect(outcome).rejects.toThrow(/has been away .* --resume/);
    await close();
  });

  it('finishes its file when it is told to stop, and takes no other', async () => {
    const { engine, close } = await worker();
    const runner = await client();
    const held = runner.run(jobOf('hold'));
    await until(() => engine.running.size === 1);
    const next = runner.run(jobOf('a'));
    const closed = close();
    engine.release();
    await closed;
    expect([(await held).content, engine.jobs.length]).toEqual(['hold', 1]);
    await worker();
    expect((await next).content).toBe('a');
  });

  it('says when Redis has no room', async () => {
    const runner = await client();
    await redis.config('SET', 'maxmemory', '1');
    await expect(runner.run(jobOf('a'))).rejects.toThrow(/refuses a file: .*OOM/);
  });

  it('says why it cannot use Redis, without the password', async () => {
    const url = server.url.replace('//', '//:wrong@');
    await redis.config('SET', 'requirepass', 'right');
    await expect(connectQueue(server.url)).rejects.toThrow(`Cannot use Redis at ${server.url}: NOAUTH`);
    await expect(connectQueue(url)).rejects.toThrow(`Cannot use Redis at ${server.url}: WRONGPASS`);
    await server.program.stop();
    await expect(connectQueue(url)).rejects.toThrow(`${server.url}: connection refused`);
    await expect(connectQueue('localhost')).rejects.toThrow('--queue takes an address');
  });
});

it.each(['rediss', 'REDISS', ' Rediss'])('"%s://" starts with TLS, and names the host', async (scheme) => {
  const names: string[] = [];
  const secure = createTlsServer({
    SNICallback(name, done) {
      names.push(name);
      done(new Error('There is no certificate.'));
    },
  }).listen(0, 'localhost');
  await once(secure, 'listening');
  const { port } = secure.address() as AddressInfo;
  await expect(connectRedis(`${scheme}://:secret@localhost:${port}`)).rejects.toThrow('Cannot use Redis');
  secure.close();
  expect(names).toEqual(['localhost']);
});

it('gives up on a server that accepts and never answers', async () => {
  const silent = createServer((socket) => socket.resume()).listen(0, '127.0.0.1');
  await once(silent, 'listening');
  await expect(connectQueue(`redis://127.0.0.1:${(silent.address() as AddressInfo).port}`)).rejects.toThrow(
    'no answer',
  );
  silent.close();
});
