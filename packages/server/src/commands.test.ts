import { once } from 'node:events';
import {
  copyFileSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { type IncomingMessage, request } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PassThrough } from 'node:stream';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { afterAll, afterEach, describe, expect, it } from '@jest/globals';
import { runServe, runWorker } from './index';
import { HAS_REDIS, legr, startRedis, stopPrograms } from './testing/processes';

const sample = (name: string) => fileURLToPath(new URL(`../../../samples/${name}`, import.meta.url));
const folder = mkdtempSync(join(tmpdir(), 'legr-'));

afterEach(stopPrograms);
afterAll(() => rmSync(folder, { recursive: true }));

describe('usage', () => {
  it.each([
    [runServe, ['--help'], 0, /--max-upload/],
    [runServe, ['--host', '0.0.0.0'], 2, /needs a token/],
    [runServe, ['--token', ''], 2, /token must be/],
    [runServe, ['--port', 'x'], 2, /from 0 to 65535/],
    [runWorker, [], 2, /--queue/],
    [runWorker, ['--queue', 'localhost'], 2, /redis:\/\//],
  ])('%p answers %j with status %i', async (run, args, status, message) => {
    const output = new PassThrough();
    expect(await run(args, { stdout: output, stderr: output })).toBe(status);
    expect(String(output.read())).toMatch(message);
  });
});

describe('legr serve', () => {
  it('gives what the command gives, and on SIGTERM finishes what it has accepted', async () => {
    const pdf = readFileSync(sample('report.pdf'));
    const command = legr([
      'extract',
      sample('report.pdf'),
      '--format',
      'json',
      '--no-join',
      '--header-rows',
      '1',
    ]);
    const server = legr(['serve', '--port', '0', '--jobs', '1']);
    const url = `${await server.says(/http:\S+/)}/extract?`;
    await command.ended;
    expect(JSON.parse(command.stdout).tables).not.toEqual([]);

    const junk = await fetch(url, { method: 'POST', body: sample('report.pdf') });
    expect([junk.status, await junk.json()]).toMatchObject([
      415,
      { code: 'UNSUPPORTED_FILE', message: expect.stringMatching(/^upload: .*PDF/) },
    ]);

    const form = new FormData();
    for (const name of ['a.pdf', 'b.pdf']) form.append('file', new Blob([pdf]), name);
    const stacked = await fetch(`${url}stack&match=VISITORS&format=csv`, { method: 'POST', body: form });
    expect(await stacked.text()).toMatch(
      /^File,Page,Table,Event,.*\r\n(a\.pdf,2,2,.*\r\n)+(b\.pdf,2,2,.*\r\n)+$/,
    );
    expect(stacked.headers.get('legr-tables')).toBe('2');

    const query = `format=json&no-join&header-rows=1&source=${encodeURIComponent(sample('report.pdf'))}`;
    const sending = request(url + query, { method: 'POST', headers: { expect: '100-continue' } });
    await once(sending, 'continue');
    const ended = server.stop('SIGTERM');
    await server.says(/Finishing/);
    const [reply] = (await once(sending.end(pdf), 'response')) as [IncomingMessage];
    expect(await text(reply)).toBe(command.stdout);
    expect(await ended).toBe(0);
  });

  it('does not start with bad weights', async () => {
    const model = join(folder, 'bad.safetensors');
    writeFileSync(model, 'no weights');
    const server = legr(['serve', '--port', '0', '--jobs', '1', '--model', model]);
    expect([await server.ended, server.stderr]).toEqual([1, expect.stringContaining(`${model}: `)]);
  });
});

(HAS_REDIS ? describe : describe.skip)('legr extract --queue', () => {
  it('writes what a local run writes, also where its first client was killed', async () => {
    const [inputs, local, remote] = ['in', 'local', 'remote'].map((name) => join(folder, name));
    for (const part of ['a', 'b']) mkdirSync(join(inputs, part), { recursive: true });
    for (let i = 0; i < 8; i++)
      copyFileSync(sample('report.pdf'), join(inputs, i % 2 ? 'a' : 'b', `${i >> 1}.pdf`));
    writeFileSync(join(inputs, 'a', '1-broken.pdf'), '%PDF-1.7');
    const { url } = await startRedis();
    const worker = legr(['worker', '--queue', url, '--jobs', '1']);
    const extract = (out: string, ...flags: string[]) =>
      legr(['extract', inputs, '-f', 'csv', '-o', out, ...flags]);
    const expected = extract(local, '--jobs', '1');
    await worker.says(/Working for/);

    const killed = extract(remote, '--queue', url, '--jobs', '2');
    await killed.says(/broken\.pdf/);
    await killed.stop();
    const resumed = extract(remote, '--queue', url, '--resume');
    expect([await resumed.ended, await expected.ended]).toEqual([1, 1]);
    expect(resumed.stderr).toMatch(/\d done before, 1 failed/);
    expect(resumed.stderr).toContain(await expected.says(/legr: .*broken\.pdf.*/));

    const contents = (out: string) =>
      readdirSync(out)
        .filter((name) => name.endsWith('.csv'))
        .map((name) => [name, readFileSync(join(out, name), 'utf8')]);
    expect(contents(local).length).toBeGreaterThanOrEqual(8);
    expect(contents(remote)).toEqual(contents(local));
    expect(await worker.stop('SIGTERM')).toBe(0);
  });
});
