import { once } from 'node:events';
import { type IncomingMessage, type OutgoingHttpHeaders, request } from 'node:http';
import { connect } from 'node:net';
import { buffer, json } from 'node:stream/consumers';
import { afterEach, describe, expect, it } from '@jest/globals';
import { optionsSchema, writerSchema } from '@legr/extract/jobs';
import { Validator } from '@seriousme/openapi-schema-validator';
import { FakeEngine, textOf } from '../testing/fake-engine';
import { until } from '../testing/processes';
import { isLoopback } from './access';
import { type Server, type ServerOptions, startServer } from './server';

let server: Server;
let engine: FakeEngine;
let said: string[];

async function start(options: Partial<ServerOptions> = {}) {
  [engine, said] = [new FakeEngine(), []];
  const settings = { host: '127.0.0.1', port: 0, maxUpload: 1, maxQueue: 2, timeout: 60, ...options };
  server = await startServer(engine, settings, (message) => said.push(message));
}

afterEach(async () => {
  await engine?.close();
  await server?.close();
});

const post = (body: RequestInit['body'], query = '', init: RequestInit = {}) =>
  fetch(`${server.url}/extract?${query}`, { method: 'POST', body, ...init });
const get = (path: string, headers = {}) => fetch(server.url + path, { headers });
const load = async () => (await (await get('/health')).json()) as { running: number; waiting: number };
const refusal = async (pending: Promise<Response>) => {
  const reply = await pending;
  return { status: reply.status, ...((await reply.json()) as object) };
};

/** A request whose body the test sends itself, and whose headers `fetch` would not allow. */
function open(headers: OutgoingHttpHeaders) {
  const sending = request(`${server.url}/extract`, { method: 'POST', headers, agent: false });
  sending.on('error', () => undefined).flushHeaders();
  const reply = new Promise<IncomingMessage>((resolve) => sending.on('response', resolve));
  const refused = async () => ({
    status: (await reply).statusCode,
    ...((await json(await reply)) as object),
  });
  return { sending, reply, refused };
}

function formOf(parts: [name: string, content: string, file?: string][]) {
  const form = new FormData();
  for (const [name, content, file] of parts) {
    if (file) form.append(name, new Blob([content]), file);
    else form.append(name, content);
  }
  return form;
}

describe('POST /extract', () => {
  it.each([
    'application/pdf',
    'application/x-www-form-urlencoded',
    'application/json',
    'text/plain',
    '',
    'pdf',
    'a/b/c; =',
    '*/*',
  ])('takes a body of the type %s as the file', async (type) => {
    await start();
    const reply = await post('a=€', 'format=csv', { headers: { 'content-type': type } });
    expect(await reply.text()).toBe('a=€');
    expect(Object.fromEntries(reply.headers)).toMatchObject({
      'content-type': 'text/csv; charset=utf-8',
      'legr-tables': '1',
      'legr-pages': '2',
      'x-content-type-options': 'nosniff',
    });
  });

  it("takes the command's flags as parameters", async () => {
    await start();
    const query =
      'format=CSV&no-join&fill-merged=True&bom=0&headerRows=2&region=0,0,9,9&region=2:1,1,5,5&columns=3,4&pages=1-2' +
      '&lang=deu+eng&password=a%26b&timeout=5&source=x.pdf';
    expect((await post(Buffer.from('a'), query)).status).toBe(200);
    expect(engine.jobs[0]).toEqual({
      source: 'x.pdf',
      input: Buffer.from('a'),
      password: 'a&b',
      timeout: 5,
      output: 'document',
      recipe: {
        ...{ format: 'csv', join: false, fillMerged: true, bom: false, headerRows: 2, pages: '1-2' },
        ...{
          lang: 'deu+eng',
          columns: [3, 4],
          region: [{ box: [0, 0, 9, 9] }, { page: 2, box: [1, 1, 5, 5] }],
        },
      },
    });
  });

  it('takes a form with a file, segments and options', async () => {
    await start();
    const form = formOf([
      ['segments', '[]', 's.json'],
      ['file', 'a', 'docs/Prüfung 表.pdf'],
      ['format', 'csv'],
    ]);
    expect(await (await post(form, 'bom')).text()).toBe('a');
    expect(engine.jobs[0]).toMatchObject({
      source: 'Prüfung 表.pdf',
      timeout: 60,
      recipe: { format: 'csv', bom: true },
    });
    expect(textOf(engine.jobs[0].segments)).toBe('[]');
  });

  it.each<[string, RegExp]>([
    ...['model', 'lang-path', 'langPath', 'segments', 'out', 'url', 'no-format', '__proto__'].map(
      (name): [string, RegExp] => [`${name}=a`, /is not an option/],
    ),
    ['format=pdf', /"format" takes html/],
    ['header-rows=two', /"header-rows" takes a whole number/],
    ['cropped=maybe', /true or false/],
    ['pages=1&pages=2', /given twice/],
    ['columns=5', /needs "region"/],
    ['timeout=61', /limit of 60 s/],
  ])('refuses %s', async (query, message) => {
    await start();
    const expected = { status: 400, code: 'INVALID_OPTION', message: expect.stringMatching(message) };
    expect(await refusal(post('a', query))).toEqual(expected);
    const fields = [...new URLSearchParams(query)];
    expect(await refusal(post(formOf([['file', 'a', 'a.pdf'], ...fields])))).toEqual(expected);
    expect(engine.jobs).toEqual([]);
  });

  it('refuses a request without exactly one whole file', async () => {
    await start({ maxQueue: 20 });
    const typed = (body: string, type: string) => post(body, '', { headers: { 'content-type': type } });
    const part = '--b\r\nContent-Disposition: form-data; name="file"; filename="a.pdf"\r\n\r\nabc';
    const file: [string, string, string] = ['file', 'a', 'a.pdf'];
    for (const reply of [
      post(undefined),
      post(formOf([['file', 'report.pdf']])),
      post(formOf([file, file])),
      typed('a', 'multipart/form-data'),
      typed('a', 'multipart/form-data; boundary=b'),
      typed(part, 'multipart/form-data; boundary=b'),
      post('a', '', { headers: { 'content-encoding': 'gzip' } }),
    ].map(refusal))
      expect(await reply).toMatchObject({ status: 400, code: 'INVALID_REQUEST' });
    expect(await refusal(get('/extract'))).toMatchObject({ status: 404, code: 'NOT_FOUND' });
    expect(await refusal(get('/%zz'))).toMatchObject({ status: 400, code: 'INVALID_REQUEST' });
    expect(engine.jobs).toEqual([]);
  });

  it.each([
    ['DAMAGED_FILE', 422],
    ['UNSUPPORTED_FILE', 415],
    ['LIMIT_EXCEEDED', 413],
    ['TIMED_OUT', 504],
    ['WORKER_DIED', 500],
  ])('answers a file that fails with %s by %i', async (code, status) => {
    await start();
    expect(await refusal(post(`fail ${code}`))).toEqual({ status, code, message: 'upload: It failed.' });
    expect(said).toHaveLength(status === 500 ? 1 : 0);
  });
});

describe('limits', () => {
  it('refuses a large upload by its stated length, without asking for it', async () => {
    await start();
    const { sending, refused } = open({ 'content-length': 1_000_001, expect: '100-continue' });
    let asked = false;
    sending.on('continue', () => (asked = true));
    expect(await refused()).toMatchObject({ status: 413, code: 'LIMIT_EXCEEDED' });
    expect(asked).toBe(false);

    const small = open({ 'content-length': 1, expect: '100-continue' });
    await once(small.sending, 'continue');
    small.sending.end('a');
    expect((await small.reply).statusCode).toBe(200);
  });

  it('refuses an upload of unstated length as soon as it passes the limit', async () => {
    await start();
    const { sending, refused } = open({});
    sending.write(Buffer.alloc(1_000_001));
    expect(await refused()).toMatchObject({ status: 413, message: 'The upload is over the limit of 1 MB.' });
  });

  it('refuses an upload that stalls', async () => {
    await start({ timeout: 0.1 });
    expect(await open({ 'content-length': 9 }).refused()).toMatchObject({
      status: 408,
      code: 'UPLOAD_TIMED_OUT',
    });
  });

  it.each([
    ['queue', { maxQueue: 2 }, 3, 4],
    ['memory', { maxQueue: 50, maxUpload: 0.001 }, 10, 1000],
  ])(
    'refuses with Retry-After while its %s is full, and still reports its health',
    async (what, limits, count, size) => {
      await start(limits);
      const held = Array.from({ length: count }, () => post('hold'.padEnd(size)));
      await until(() => engine.running.size === count);
      const reply = await post('a');
      expect([reply.status, reply.headers.get('retry-after')]).toEqual([503, '1']);
      expect(await reply.json()).toEqual({ code: 'BUSY', message: expect.stringContaining(what) });
      expect(await load()).toMatchObject({ status: 'ok', running: 1, waiting: count - 1 });
      engine.release();
      for (const { status } of await Promise.all(held)) expect(status).toBe(200);
      expect((await post('a'.repeat(size))).status).toBe(200);
    },
  );

  it('frees the worker and the place of a client that hangs up', async () => {
    await start();
    const [working, uploading] = [open({}), open({})];
    working.sending.end('hold');
    await until(async () => engine.running.size === 1 && (await load()).waiting === 1);
    for (const { sending } of [working, uploading]) sending.destroy();
    await until(async () => (await (await get('/metrics')).text()).includes('{code="HUNG_UP"} 2'));
    expect(engine.running.size).toBe(0);
    expect(await load()).toMatchObject({ running: 0, waiting: 0 });
    expect(said).toEqual([]);
  });

  it('frees the places of pipelined requests whose connection closes', async () => {
    await start();
    const socket = connect(Number(new URL(server.url).port), '127.0.0.1');
    socket.write('POST /extract HTTP/1.1\r\nHost: localhost\r\nContent-Length: 4\r\n\r\nhold'.repeat(2));
    await until(() => engine.running.size === 2);
    socket.destroy();
    await until(() => engine.running.size === 0);
    expect(await load()).toMatchObject({ running: 0, waiting: 0 });
  });

  it('answers the accepted requests before it closes, and takes no more', async () => {
    await start();
    const held = post('hold');
    await until(() => engine.running.size === 1);
    const closed = server.close();
    expect(
      await post('a').then(
        ({ status }) => status,
        () => 503,
      ),
    ).toBe(503);
    engine.release();
    expect(await (await held).text()).toBe('hold');
    await closed;
    expect(engine.jobs).toHaveLength(1);
  });
});

describe('access', () => {
  it.each([
    { origin: 'https://site.example' },
    { origin: 'null' },
    { 'sec-fetch-site': 'cross-site' },
    { host: 'site.example:8080' },
  ])("refuses what another site's page sends: %j", async (headers) => {
    await start();
    const { sending, refused } = open(headers);
    sending.end('a');
    expect(await refused()).toMatchObject({ status: 403, code: 'FORBIDDEN' });
    expect(engine.jobs).toEqual([]);
  });

  it('asks for its token on every route but health', async () => {
    await start({ token: 'secret' });
    for (const headers of [{}, { authorization: 'Bearer secre' }, { authorization: 'secret' }]) {
      for (const reply of [
        post('a', '', { headers }),
        get('/metrics', headers),
        get('/openapi.json', headers),
      ])
        expect(await refusal(reply)).toMatchObject({ status: 401, code: 'UNAUTHORIZED' });
    }
    expect((await get('/health')).status).toBe(200);
    const { sending, reply } = open({ authorization: 'Bearer secret', host: 'tables.example' });
    sending.end('a');
    expect((await reply).statusCode).toBe(200);
  });

  it('tells loopback addresses from others', () => {
    expect(['localhost', '127.0.0.1', '127.8.0.1', '::1'].filter((host) => !isLoopback(host))).toEqual([]);
    expect(
      ['', '0.0.0.0', '::', '192.0.2.1', '127.0.0.1.example', 'localhost.example'].filter(isLoopback),
    ).toEqual([]);
  });
});

it('names the pages that were not read', async () => {
  await start();
  engine.run = async () => ({ tableCount: 0, pageCount: 9, unreadPages: [2, 5, 6, 7] });
  expect((await post('a', 'ocr=never')).headers.get('legr-unread-pages')).toBe('2,5-7');
});

it('sends a long reply to its end, though it is closed meanwhile', async () => {
  await start({ maxUpload: 50 });
  const { sending, reply } = open({ connection: 'keep-alive' });
  sending.end(Buffer.alloc(30e6, 'a'));
  const body = await reply;
  const closed = server.close();
  await expect(get('/health')).rejects.toThrow();
  expect((await buffer(body)).length).toBe(30e6);
  await closed;
});

describe('what the server says of itself', () => {
  it('describes every option in valid OpenAPI', async () => {
    await start();
    const api = JSON.parse(await (await get('/openapi.json')).text());
    expect(await new Validator().validate(api)).toEqual({ valid: true });
    const { parameters } = api.paths['/extract'].post;
    expect(parameters).toHaveLength(
      Object.keys({ ...optionsSchema.entries, ...writerSchema.entries }).length,
    );
    expect(parameters).toContainEqual(
      expect.objectContaining({
        name: 'header-rows',
        description: expect.stringContaining('header'),
        schema: { type: 'integer', minimum: 0 },
      }),
    );
  });

  it('counts requests, pages and tables', async () => {
    await start();
    for (const body of ['a', 'b', 'fail DAMAGED_FILE']) await (await post(body)).text();
    expect((await (await get('/metrics')).text()).split('\n')).toEqual(
      expect.arrayContaining([
        'legr_requests_total{code="OK"} 2',
        'legr_requests_total{code="DAMAGED_FILE"} 1',
        'legr_request_duration_seconds_count 2',
        'legr_pages_total 4',
        'legr_tables_total 2',
        'legr_files_running 0',
      ]),
    );
  });
});
