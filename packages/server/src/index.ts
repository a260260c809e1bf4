import type { Runner } from '@legr/extract/jobs';
import type { Streams } from './command';
import type { QueueOptions } from './queue/client';

export type { QueueOptions, Streams };

// Each entry loads only its own part: Fastify, BullMQ or the MCP SDK.

/** Runs `legr serve` until SIGINT or SIGTERM, and gives its exit status. */
export async function runServe(args: string[], streams: Streams): Promise<number> {
  return (await import('./http/serve-command')).runServe(args, streams);
}

/** Runs `legr worker` until SIGINT or SIGTERM, and gives its exit status. */
export async function runWorker(args: string[], streams: Streams): Promise<number> {
  return (await import('./queue/worker-command')).runWorker(args, streams);
}

/** Runs `legr mcp` on this process's standard input and output until the client leaves, and gives its exit status. */
export async function runMcp(args: string[], streams: Streams): Promise<number> {
  return (await import('./mcp/mcp-command')).runMcp(args, streams);
}

/** A runner that has its jobs done by the workers on the Redis server at `url`. */
export async function connectQueue(url: string, options?: QueueOptions): Promise<Runner> {
  return (await import('./queue/client')).connectQueue(url, options);
}
