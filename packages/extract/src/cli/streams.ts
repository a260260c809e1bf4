import type { Writable } from 'node:stream';

export type Output = Writable & { isTTY?: boolean; columns?: number };

export interface Streams {
  stdout: Output;
  stderr: Output;
}

/** Waits until the data has gone out, so that a slow reader holds the batch back and memory stays bounded. */
export function write(stream: Output, data: string | Uint8Array): Promise<void> {
  return new Promise((resolve) => stream.write(data, () => resolve()));
}
