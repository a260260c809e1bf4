import { isIP } from 'node:net';
import { InputError } from '@legr/table';
import { type ChainableCommander, Redis } from 'ioredis';
import { PREFIX } from './protocol';

const CONNECT_MS = 4000;
const RETRY_MS = 500;
/** What a server answers once a failover has made it a replica. A new connection finds the new primary. */
const DEMOTED = /READONLY|^UNBLOCKED/;
const RECONNECT_AND_RESEND = 2;

const REASONS: [pattern: RegExp, reason: string][] = [
  [/^ECONNREFUSED/, 'connection refused. Is it running?'],
  [
    /^(CROSSSLOT|MOVED|CLUSTERDOWN)/,
    'it is a cluster, and the queue needs a single server. Turn cluster mode off.',
  ],
  [DEMOTED, 'it is a read-only replica. Give the address of the primary.'],
];

export const NOT_AN_ADDRESS =
  '--queue takes an address such as redis://localhost:6379 or rediss://USER:PASSWORD@HOST/DB.';

/** The server's address without its password, for messages. It is empty where `url` is not one of Redis. */
export function addressOf(url: string): string {
  const { protocol, host } = URL.canParse(url) ? new URL(url) : { protocol: '', host: '' };
  return /^rediss?:$/.test(protocol) && host ? `${protocol}//${host}` : '';
}

/** Changes nothing, but like the queue's own commands it writes, and to several keys at once. */
const tryWriting = (redis: Redis): Promise<unknown> =>
  redis.del(`${PREFIX}:no-key`, `${PREFIX}:no-other-key`);

/** Fails within seconds if there is no Redis for a queue at `url`. Once connected, it reconnects for ever and commands wait for that. */
export async function connectRedis(url: string): Promise<Redis> {
  const address = addressOf(url);
  if (!address) throw new InputError(NOT_AN_ADDRESS, { code: 'INVALID_OPTION' });
  const { href, protocol, hostname } = new URL(url);
  const isName = !isIP(hostname.replace(/^\[|\]$/g, ''));
  const redis = new Redis(href, {
    tls: protocol === 'rediss:' ? { servername: isName ? hostname : undefined } : undefined,
    lazyConnect: true,
    maxRetriesPerRequest: null,
    retryStrategy: () => RETRY_MS,
    keepAlive: 10_000,
    // A server that does not answer must not keep the process alive.
    disconnectTimeout: 100,
  });
  let timer: NodeJS.Timeout | undefined;
  try {
    await new Promise((resolve, reject) => {
      timer = setTimeout(() => reject(new Error(`no answer in ${CONNECT_MS / 1000} s`)), CONNECT_MS);
      // The listener stays, and so keeps later errors from being printed: a reconnection follows each.
      redis.on('error', reject);
      redis
        .connect()
        .then(() => tryWriting(redis))
        .then(resolve, reject);
    });
    redis.options.reconnectOnError = ({ message }) => DEMOTED.test(message) && RECONNECT_AND_RESEND;
    return redis;
  } catch (cause) {
    redis.disconnect();
    const { code, message } = cause as NodeJS.ErrnoException;
    const reason = REASONS.find(([pattern]) => pattern.test(code ?? message))?.[1] ?? (message || code);
    throw new Error(`Cannot use Redis at ${address}: ${reason}`, { cause });
  } finally {
    clearTimeout(timer);
  }
}

/** Tells `onChange` when `watched` loses its server, and when `redis` can write again. */
export function watchOutages(redis: Redis, onChange: (isAway: boolean) => void, watched = redis): void {
  watched.once('reconnecting', () => {
    onChange(true);
    const resume = (): void => {
      if (redis.status === 'end') return;
      onChange(false);
      watchOutages(redis, onChange, watched);
    };
    tryWriting(redis).then(resume, resume);
  });
}

/** Sends commands in one round trip, and gives their replies or throws the first error. */
export async function sendAll(commands: ChainableCommander): Promise<unknown[]> {
  return ((await commands.exec()) ?? []).map(([error, reply]) => {
    if (error) throw error;
    return reply;
  });
}
