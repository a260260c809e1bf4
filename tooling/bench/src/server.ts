import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { type IncomingMessage, request } from 'node:http';
import { text } from 'node:stream/consumers';
import { setTimeout } from 'node:timers/promises';
import { median } from '@legr/table/internal';
import { milliseconds, percent, report } from './measure';
import { compare, type ServiceFlags, startLegr, watchMemory, withBatch } from './services';

/** The clients share the server's cores, and `node:http` takes less of them than `fetch`. */
async function call(url: string, body?: Buffer): Promise<{ content: string; pages: number }> {
  const sending = request(url, { method: body ? 'POST' : 'GET' }).end(body);
  const [reply] = (await once(sending, 'response')) as [IncomingMessage];
  const content = await text(reply);
  if (reply.statusCode !== 200) throw new Error(`The server answered ${reply.statusCode}: ${content}`);
  return { content, pages: Number(reply.headers['legr-pages']) };
}

/** `legr serve` under many clients, against a local batch. Both times include the start of the workers. */
export function benchServer(source: string | undefined, flags: ServiceFlags): Promise<void> {
  return withBatch(source, flags, async (batch) => {
    const start = performance.now();
    const limits = ['--jobs', flags.workers, '--max-queue', flags.clients].map(String);
    const server = startLegr('serve', '--port', '0', ...limits);
    const url = await server.says(/http:\S+/);
    const reportMemory = watchMemory({ 'the server and its workers': [server] });

    const results: string[] = [];
    const waiting = batch.paths.entries();
    let [done, pages] = [0, 0];
    const client = async (): Promise<void> => {
      for (const [i, path] of waiting) {
        const reply = await call(
          `${url}/extract?format=json&source=${encodeURIComponent(path)}`,
          await readFile(path),
        );
        results[i] = reply.content;
        pages += reply.pages;
        done++;
      }
    };
    const health: number[] = [];
    const probe = async (): Promise<void> => {
      while (done < flags.files) {
        await setTimeout(100);
        health.push(await milliseconds(() => call(`${url}/health`)));
      }
    };
    await Promise.all([probe(), ...Array.from({ length: flags.clients }, client)]);
    const seconds = (performance.now() - start) / 1000;

    report(
      `the server with ${flags.clients} clients (${(pages / seconds).toFixed(1)} pages/s) against it`,
      `${percent(batch.seconds / seconds)}%`,
    );
    report(
      `health, median and slowest of ${health.length} calls`,
      `${median(health).toFixed(1)} ms, ${Math.max(...health).toFixed(0)} ms`,
    );
    reportMemory();
    compare('results', results, batch);
    server.child.kill();
    await server.ended;
  });
}
