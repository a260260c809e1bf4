import { randomUUID } from 'node:crypto';
import { setMaxListeners } from 'node:events';
import { stat } from 'node:fs/promises';
import {
  failure,
  failureFrom,
  type Job,
  type Outcome,
  type Runner,
  type RunOptions,
  untilAborted,
  withBytes,
} from '@legr/extract/jobs';
import { Semaphore } from 'async-mutex';
import { Queue } from 'bullmq';
import type { Redis } from 'ioredis';
import { pack, unpack } from 'msgpackr';
import { fingerprint, readWeights } from '../weights';
import { Fleet } from './fleet';
import {
  fileKey,
  inboxKey,
  KEEP_SECONDS,
  MAX_BYTES,
  PREFIX,
  queueName,
  type Reply,
  type Ticket,
} from './protocol';
import { addressOf, connectRedis, sendAll, watchOutages } from './redis';
import { repeat } from './repeat';
import { liveWorkers } from './roster';

export interface QueueOptions {
  /** The file of fine-tuned weights that the workers must have. */
  model?: string;
  /** The most files in Redis at once. The default is four for each file that the workers do at once, and at least 8. */
  jobs?: number;
  /** The most bytes of files in Redis at once. A larger file is there alone. The default is 256 MB. */
  windowBytes?: number;
  /** Told when the client waits for workers or for Redis. */
  say?(message: string): void;
  /** Seconds that Redis may be away before all jobs are given up. The default is 60. */
  patience?: number;
}

/** The window's bytes are handed out in this many shares, since the semaphore's cost grows with its count. */
const WINDOW_SHARES = 10_000;
/** Seconds between two looks at the workers and at the files that are out. */
const CHECK_SECONDS = 1;
/** Seconds that one wait for a reply lasts. A connection that is silent for several times as long is broken. */
const BLOCK_SECONDS = 5;
/** A file that vanishes this often is being evicted, or Redis has no room for its result. */
const MAX_SENDS = 10;

/** A file that is out. The client keeps it until its reply has come, so Redis needs to keep nothing. */
interface Pending {
  source: string;
  packed: Buffer;
  sends: number;
  /** The last check missed it. One miss proves nothing, since its reply may be on the way. */
  missed?: boolean;
  resolve(outcome: Outcome): void;
}

/** A file that cannot be read counts as empty here, and fails when it is read. */
async function sizeOf(file: Job['segments']): Promise<number> {
  if (typeof file !== 'string') return file?.length ?? 0;
  return (await stat(file).catch(() => undefined))?.size ?? 0;
}

class QueueClient implements Runner {
  private readonly id = randomUUID();
  private readonly queue: Queue<Ticket>;
  /** Replies come on a connection of their own. */
  private readonly inbox: Redis;
  private readonly fleet: Fleet;
  private readonly window = new Semaphore(WINDOW_SHARES);
  private readonly pending = new Map<string, Pending>();
  private readonly open = new Set<Promise<Outcome>>();
  /** Aborts when the client is closed, or with the fault that stops all jobs. */
  private readonly life = new AbortController();
  private sent = 0;
  /** Runs while Redis is away. */
  private patience?: NodeJS.Timeout;

  constructor(
    private readonly redis: Redis,
    private readonly address: string,
    weights: string,
    private readonly options: QueueOptions,
  ) {
    const { say = () => undefined, patience = 60 } = options;
    this.queue = new Queue<Ticket>(queueName(weights), {
      connection: redis,
      prefix: PREFIX,
      defaultJobOptions: { removeOnComplete: true, removeOnFail: true },
      streams: { events: { maxLen: 100 } },
    });
    this.queue.on('error', () => undefined);
    this.inbox = redis.duplicate({ socketTimeout: 4 * BLOCK_SECONDS * 1000 }).on('error', () => undefined);
    const gone = `Redis at ${address} has been away for ${patience} s. With --out, --resume goes on from here.`;
    const onOutage = (isAway: boolean): void => {
      say(isAway ? 'Lost Redis. Trying again.' : 'Redis is back.');
      clearTimeout(this.patience);
      if (isAway) this.patience = setTimeout(() => this.life.abort(new Error(gone)), patience * 1000).unref();
    };
    watchOutages(redis, onOutage, this.inbox);
    this.fleet = new Fleet(weights, say);
    setMaxListeners(0, this.life.signal);
  }

  get capacity(): number {
    return this.options.jobs ?? Math.max(8, 4 * this.fleet.slots);
  }

  async start(): Promise<void> {
    const tasks = [this.listen(), repeat(CHECK_SECONDS, this.life.signal, () => this.check())];
    Promise.all(tasks).catch((error: unknown) => this.life.abort(error));
    await this.unlessStopped(this.check());
  }

  async run(job: Job, { signal }: RunOptions = {}): Promise<Outcome> {
    const outcome = this.admit(job, signal);
    this.open.add(outcome);
    return outcome.finally(() => this.open.delete(outcome));
  }

  async close(): Promise<void> {
    await Promise.allSettled(this.open);
    this.life.abort(new Error('The queue is closed.'));
    if (this.redis.status === 'ready') {
      await this.queue.close();
      await this.redis.del(inboxKey(this.id));
    }
    this.inbox.disconnect();
    this.redis.disconnect();
  }

  /** Reads the file only once the window has room for it. */
  private async admit(job: Job, signal?: AbortSignal): Promise<Outcome> {
    const size = (await sizeOf(job.input)) + (await sizeOf(job.segments));
    if (size > MAX_BYTES)
      return failure(job.source, 'LIMIT_EXCEEDED', `It is over the queue's limit of ${MAX_BYTES / 1e6} MB.`);
    const { windowBytes = 256_000_000 } = this.options;
    const weight = Math.ceil(WINDOW_SHARES * Math.min(1, (size + 1) / windowBytes));
    const outcome = this.window.runExclusive(() => this.submit(job, signal), weight);
    return this.unlessStopped(outcome, signal);
  }

  private async submit(job: Job, signal?: AbortSignal): Promise<Outcome> {
    let packed: Buffer;
    try {
      // Paths mean nothing on the worker, which has its own weights and languages.
      const recipe = { ...job.recipe, model: undefined, langPath: undefined };
      packed = pack(await withBytes({ ...job, recipe }));
    } catch (error) {
      return failureFrom(job.source, error);
    }
    for (const stop of [signal, this.life.signal]) stop?.throwIfAborted();
    const id = `${this.id}-${this.sent++}`;
    const outcome = new Promise<Outcome>((resolve) => {
      const pending = { source: job.source, packed, sends: 0, resolve };
      this.pending.set(id, pending);
      this.send(id, pending);
    });
    try {
      return await this.unlessStopped(outcome, signal);
    } catch (error) {
      // A worker skips a ticket whose file has gone.
      Promise.all([this.redis.del(fileKey(id)), this.queue.remove(id)]).catch(() => undefined);
      throw error;
    } finally {
      this.pending.delete(id);
    }
  }

  /** Sending twice does no harm: BullMQ ignores a second job with the same id, and the client a second reply. */
  private send(id: string, pending: Pending): void {
    pending.sends++;
    pending.missed = false;
    Promise.all([
      this.redis.set(fileKey(id), pending.packed, 'EX', KEEP_SECONDS),
      this.queue.add('extract', { client: this.id }, { jobId: id }),
    ]).catch((cause: Error) =>
      this.life.abort(new Error(`Redis at ${this.address} refuses a file: ${cause.message}`, { cause })),
    );
  }

  /** Renews the files that are out, and sends again those that Redis has lost. */
  private async check(): Promise<void> {
    this.fleet.update(await liveWorkers(this.redis));
    const files = [...this.pending];
    const commands = this.redis.pipeline();
    for (const [id] of files) commands.expire(fileKey(id), KEEP_SECONDS).exists(this.queue.toKey(id));
    const found = await sendAll(commands.llen(inboxKey(this.id)));
    const unread = found.pop();
    for (const [i, [id, pending]] of files.entries()) {
      const missing = !(found[2 * i] && found[2 * i + 1]) && unread === 0 && this.pending.has(id);
      if (!missing || !pending.missed) pending.missed = missing;
      else if (pending.sends < MAX_SENDS) this.send(id, pending);
      else
        pending.resolve(
          failure(pending.source, 'INTERNAL', `Redis lost it ${MAX_SENDS} times. Is it short of memory?`),
        );
    }
  }

  /** Rejects once the client is closed. */
  private async listen(): Promise<never> {
    for (;;) {
      const popped = await this.inbox.blpopBuffer(inboxKey(this.id), BLOCK_SECONDS);
      const reply = popped && (unpack(popped[1]) as Reply);
      if (reply) this.pending.get(reply.id)?.resolve(reply.outcome);
    }
  }

  private unlessStopped<T>(work: Promise<T>, signal?: AbortSignal): Promise<T> {
    return untilAborted(untilAborted(work, signal), this.life.signal);
  }
}

export async function connectQueue(url: string, options: QueueOptions = {}): Promise<Runner> {
  const weights = await fingerprint(await readWeights(options.model));
  const client = new QueueClient(await connectRedis(url), addressOf(url), weights, options);
  try {
    await client.start();
    return client;
  } catch (error) {
    await client.close();
    throw error;
  }
}
