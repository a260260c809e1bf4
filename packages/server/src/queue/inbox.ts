import type { Redis } from 'ioredis';
import { unpack } from 'msgpackr';
import type { Say } from '../command';
import { inboxKey, type Reply } from './protocol';
import { watchOutages } from './redis';

/** Seconds that one wait for a reply lasts. A connection that is silent for several times as long is broken. */
const BLOCK_SECONDS = 5;

/** A client's replies, on a connection of their own. It also tells how long Redis has been away. */
export class Inbox {
  private readonly redis: Redis;
  private lostAt?: number;

  constructor(
    main: Redis,
    private readonly client: string,
    say: Say,
  ) {
    this.redis = main.duplicate({ socketTimeout: 4 * BLOCK_SECONDS * 1000 });
    this.redis.on('error', () => undefined);
    const onChange = (isAway: boolean): void => {
      say(isAway ? 'Lost Redis. Trying again.' : 'Redis is back.');
      this.lostAt = isAway ? Date.now() : undefined;
    };
    watchOutages(main, onChange, this.redis);
  }

  get secondsAway(): number {
    return (Date.now() - (this.lostAt ?? Date.now())) / 1000;
  }

  /** Rejects once the inbox is closed. */
  async listen(onReply: (reply: Reply) => void): Promise<never> {
    for (;;) {
      const popped = await this.redis.blpopBuffer(inboxKey(this.client), BLOCK_SECONDS);
      if (popped) onReply(unpack(popped[1]) as Reply);
    }
  }

  close(): void {
    this.redis.disconnect();
  }
}
