import { randomUUID } from 'node:crypto';
import { failure, type Job, type Outcome } from '@legr/extract/jobs';
import { type Job as QueueJob, Worker } from 'bullmq';
import type { Redis } from 'ioredis';
import { pack, unpack } from 'msgpackr';
import type { Say } from '../command';
import type { Engine } from '../engine';
import { CrashGuard } from './crashes';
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
import { sendAll, watchOutages } from './redis';
import { repeat } from './repeat';
import { announce, HEARTBEAT_SECONDS, withdraw } from './roster';

export interface QueueWorker {
  /** Takes no more files, and finishes those that it has. */
  close(): Promise<void>;
}

/** A job from the queue must bring its files along, and never names one on this machine. */
const namesPath = ({ input, segments }: Job): boolean =>
  typeof input === 'string' || typeof segments === 'string';

function packReply(id: string, source: string, outcome: Outcome): Buffer {
  const reply = pack({ id, outcome } satisfies Reply);
  if (reply.length <= MAX_BYTES) return reply;
  const cause = `The result is over the queue's limit of ${MAX_BYTES / 1e6} MB.`;
  return packReply(id, source, failure(source, 'LIMIT_EXCEEDED', cause));
}

async function perform(redis: Redis, guard: CrashGuard, ticket: QueueJob<Ticket>): Promise<void> {
  const id = ticket.id as string;
  const file = await redis.getBuffer(fileKey(id));
  // The file is done, or its client has gone, or Redis lost it and the client will send it again.
  if (!file) return;
  const job = unpack(file) as Job;
  const outcome = namesPath(job)
    ? failure(job.source, 'INVALID_INPUT', 'A job in the queue must hold its file, not a path.')
    : await guard.run(job, ticket);
  const inbox = inboxKey(ticket.data.client);
  const reply = packReply(id, job.source, outcome);
  await sendAll(redis.pipeline().del(fileKey(id)).rpush(inbox, reply).expire(inbox, KEEP_SECONDS));
}

/** Says when Redis goes and comes back, and each other fault once in a row. */
function reportFaults(redis: Redis, worker: Worker, say: Say): void {
  let last = '';
  const once = (message: string): void => {
    if (message !== last) say((last = message));
  };
  watchOutages(redis, (isAway) =>
    once(isAway ? 'Lost Redis. Trying again until it is back.' : 'Redis is back.'),
  );
  worker.on('error', ({ message }) => redis.status === 'ready' && once(message));
  worker.on('failed', (_, { message }) => once(message));
}

/** Does the queue's files on `engine`. One that it stops answering for goes to another worker after `lease` seconds. */
export async function startWorker(
  redis: Redis,
  engine: Engine,
  lease: number,
  say: Say,
): Promise<QueueWorker> {
  const guard = new CrashGuard(engine);
  // Files go over a connection of their own, so that a large one does not hold up the renewal of leases.
  const transfers = redis.duplicate().on('error', () => undefined);
  const worker = new Worker<Ticket>(
    queueName(engine.weights),
    (ticket) => perform(transfers, guard, ticket),
    {
      connection: redis,
      prefix: PREFIX,
      // No file is taken ahead, where it would wait behind a long one while another machine is idle.
      concurrency: engine.size,
      lockDuration: lease * 1000,
      stalledInterval: Math.ceil((lease * 1000) / 4),
      // The guard decides when to give up: BullMQ would also count the crashes that a file did not cause.
      maxStalledCount: Number.MAX_SAFE_INTEGER,
      runRetryDelay: 1000,
    },
  );
  reportFaults(redis, worker, say);
  const member = { id: randomUUID(), weights: engine.weights, slots: engine.size };
  const beat = (): Promise<void> =>
    announce(redis, member).catch((error) => void worker.emit('error', error));
  const stop = new AbortController();
  await Promise.all([worker.waitUntilReady(), beat()]);
  void repeat(HEARTBEAT_SECONDS, stop.signal, beat);
  return {
    async close() {
      stop.abort();
      // Without Redis no result can be handed in. The files go to other workers once it is back.
      const connected = redis.status === 'ready';
      await Promise.all([worker.close(!connected), connected && withdraw(redis, member)]);
      transfers.disconnect();
    },
  };
}
