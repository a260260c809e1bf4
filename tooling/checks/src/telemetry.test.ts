import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { pathToFileURL } from 'node:url';
import { ROOT } from './workspace';

const COMMAND = 'packages/extract/src/cli/index.ts';
const urlOf = (path: string) => JSON.stringify(pathToFileURL(join(ROOT, path)));
const EXTRACT = `const { tsImport } = await import(${urlOf('node_modules/tsx/dist/esm/api/index.mjs')});
  const { extract } = await tsImport(${urlOf('packages/extract/src/index.ts')}, import.meta.url);
  console.log((await extract('samples/report.pdf', { pages: [1] })).tables[0].cells[0].text);`;

let folder: string;
let connections = 0;
const proxy = createServer((socket) => {
  connections++;
  socket.destroy();
});

beforeAll(() => once(proxy.listen(0, '127.0.0.1'), 'listening'));
afterAll(() => proxy.close());
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'legr-'));
  mkdirSync(join(folder, 'home'));
});
afterEach(() => rmSync(folder, { recursive: true }));

/** Node with an environment of its own: ONNX Runtime keeps quiet where it sees the variables of a CI service. */
function node(...args: string[]) {
  const [home, address] = [join(folder, 'home'), `http://127.0.0.1:${(proxy.address() as AddressInfo).port}`];
  const all = (names: string, value: string) => names.split(' ').map((name) => [name, value]);
  const env = Object.fromEntries([
    ...all('HOME USERPROFILE APPDATA LOCALAPPDATA XDG_CACHE_HOME', home),
    ...all('http_proxy https_proxy HTTPS_PROXY ALL_PROXY', address),
    ['NODE_OPTIONS', '--import tsx'],
    ['ORT_DISABLE_TELEMETRY', '0'],
  ]);
  return spawn(process.execPath, args, { env, cwd: ROOT });
}

function program(code: string): string {
  writeFileSync(join(folder, 'program.mjs'), code);
  return join(folder, 'program.mjs');
}

const traces = () => ({ files: readdirSync(join(folder, 'home')), connections });

test.each([
  ['the command', () => [COMMAND, 'extract', 'samples/report.pdf', '--pages', '1'], /Branch/],
  ['the library', () => [program(EXTRACT)], /Branch/],
  [
    'a program that replaces process.env',
    () => [program(`process.env = { ...process.env }; ${EXTRACT}`)],
    /Branch/,
  ],
  [
    'a worker thread',
    () => [
      program(`import { isMainThread, Worker } from 'node:worker_threads';
        if (isMainThread) new Worker(new URL(import.meta.url)); else { ${EXTRACT} }`),
    ],
    /Branch/,
  ],
  ['the trainer', () => ['apps/train/src/main.ts', 'eval', 'generated', '--limit', '1'], /LEGR/],
])('%s stores and sends nothing', async (_, args, output) => {
  const child = node(...args());
  const [stdout, stderr, [status]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, 'close'),
  ]);
  expect([stdout + stderr, status]).toEqual([expect.stringMatching(output), 0]);
  expect(traces()).toEqual({ files: [], connections: 0 });
});

test('the server stores and sends nothing', async () => {
  const server = node(COMMAND, 'serve', '--port', '0', '--jobs', '1');
  try {
    const [url] = /http:\S+/.exec(String(await once(server.stderr, 'data')))!;
    const body = readFileSync(join(ROOT, 'samples/report.pdf'));
    expect(await (await fetch(`${url}/extract?pages=1`, { method: 'POST', body })).text()).toContain(
      'Branch',
    );
  } finally {
    server.kill();
    await once(server, 'close');
  }
  expect(traces()).toEqual({ files: [], connections: 0 });
});

test("the demo's build of ONNX Runtime has no telemetry in it", () => {
  for (const file of ['ort-wasm-simd-threaded.wasm', 'ort.wasm.bundle.min.mjs']) {
    const content = readFileSync(join(ROOT, 'apps/demo/node_modules/onnxruntime-web/dist', file), 'latin1');
    expect(
      /ORT_DISABLE_TELEMETRY|OneCollector|events\.data\.microsoft|sendBeacon/.exec(content)?.[0],
    ).toBeUndefined();
  }
});
