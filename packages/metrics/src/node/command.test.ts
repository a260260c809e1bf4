import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { jest } from '@jest/globals';
import { buildSync } from 'esbuild';
import { tableFromHtml } from '../index';
import { runScoreCommand } from './index';

const simple = '<table><tbody><tr><td>ab</td><td>cd</td></tr></tbody></table>';
const slip = simple.replace('cd', 'cx');
const spanned = '<table><tbody><tr><td colspan="2">e</td></tr><tr><td>f</td><td>g</td></tr></tbody></table>';
const legr = (source, ...tables) => ({ version: 1, source, segments: [], tables: tables.map(tableFromHtml) });

let folder;
beforeEach(() => (folder = mkdtempSync(join(tmpdir(), 'legr-metrics-'))));
afterEach(() => rmSync(folder, { recursive: true }));

function write(files) {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    const raw = typeof content === 'string' || Buffer.isBuffer(content);
    writeFileSync(join(folder, name), raw ? content : JSON.stringify(content));
  }
}

async function run(pred, truth, ...options) {
  const spies = [process.stdout, process.stderr].map((stream) =>
    jest.spyOn(stream, 'write').mockReturnValue(true),
  );
  try {
    const status = await runScoreCommand([join(folder, pred), join(folder, truth), ...options]);
    const [out, err] = spies.map((spy) => spy.mock.calls.map(([text]) => text).join(''));
    return { status, out, err };
  } finally {
    for (const spy of spies) spy.mockRestore();
  }
}

const json = async (...args) => JSON.parse((await run(...args, '--format', 'json')).out);
const tedsByName = ({ tables }) => Object.fromEntries(tables.map(({ name, scores }) => [name, scores.teds]));

test('two files, whatever their names', async () => {
  write({ 'a.html': `\uFEFF${slip}\r\n`, 'b.json': legr('scan.png', simple) });
  expect(await run('a.html', 'b.json')).toEqual({
    status: 0,
    out: 'TEDS     0.8750\nTEDS-S   1.0000\n',
    err: '',
  });
});

test("PubTabNet's files: simple and complex apart, and a missing prediction scores 0", async () => {
  write({
    'pred.json': { 'a.png': slip, 'b.png': spanned, 'z.png': simple },
    'gt.json': {
      'a.png': { html: simple, type: 'simple' },
      'b.png': { html: spanned },
      'c.png': { html: simple },
    },
  });
  expect(await json('pred.json', 'gt.json')).toMatchObject({
    all: { tables: 3, scores: { teds: { mean: 0.625 } } },
    simple: { tables: 2, scores: { teds: { mean: 0.4375, low: 0, high: 0.875 } } },
    complex: { tables: 1, scores: { teds: { mean: 1 } } },
    missing: 1,
    extra: ['z.png'],
  });
  const { out, status } = await run('pred.json', 'gt.json', '--metrics', 'all');
  expect(out).toMatch(/TEDS +0.6250 \[.*GriTS content.*micro.*Missing predictions, scored 0: 1/s);
  expect(status).toBe(0);
});

test('folders pair by path, and never across subfolders', async () => {
  write({
    'out/a/x.json': legr('in/a/x.png', slip),
    'out/c/y.html': simple,
    'truth/a/x.html': simple,
    'truth/a/x.segments.json': { segments: [] },
    'truth/b/y.html': simple,
  });
  expect(tedsByName(await json('out', 'truth'))).toEqual({ 'a/x': 0.875, 'b/y': 0 });
});

test("LEGR's lines pair by source, and a missed table shifts no other", async () => {
  const lines = [legr('in/report.pdf', spanned), legr('in/x.png', slip)].map((line) => JSON.stringify(line));
  write({
    'out.json': `${lines.join('\r\n')}\r\n`,
    'truth/report.json': legr('report.pdf', spanned, simple),
    'truth/x.html': simple,
  });
  expect(tedsByName(await json('out.json', 'truth'))).toEqual({ 'report#1': 1, 'report#2': 0, x: 0.875 });
});

test('a bad file is named and scores 0, and the rest are done', async () => {
  write({
    'out/a.json': '{"version": 1, "tab',
    'out/b.json': { ...legr('b.png', simple), version: 2 },
    'out/c.html': Buffer.from(`\uFEFF${simple}`, 'utf16le'),
    'out/d.html': `<table>${'<div>'.repeat(300)}`,
    'out/e.html': `<div>${simple}</div>`,
    'out/f.html': simple,
    'gt.json': Object.fromEntries([...'abcdef'].map((name) => [`${name}.png`, { html: simple }])),
  });
  const { status, out, err } = await run('out', 'gt.json');
  expect(err).toMatch(/a.json: not valid JSON.*version is 2.*c.html: not UTF-8.*d.png: .*nested too deeply/s);
  expect(out).toMatch(/TEDS +0.1667.*no table.*: 1 .*could not be read or scored, scored 0: 4/s);
  expect(status).toBe(1);
});

test('refuses what it cannot pair', async () => {
  write({
    'out/x.html': simple,
    'out/x.json': legr('x.png', simple),
    'x.html': simple,
    'list.json': [simple],
  });
  for (const [pred, message] of [
    ['out', /two entries go by the name x/],
    ['nowhere', /nowhere: no such file/],
    ['list.json', /list.json: expected LEGR's output/],
  ]) {
    expect(await run(pred, 'x.html')).toEqual({ status: 1, out: '', err: expect.stringMatching(message) });
  }
});

test('writes a report, but not over an input', async () => {
  write({ 'a.html': slip, 'b.html': simple });
  await run('a.html', 'b.html', '--report', join(folder, 'new/report.html'));
  expect(readFileSync(join(folder, 'new/report.html'), 'utf8')).toContain('TEDS 0.8750');
  expect((await run('a.html', 'b.html', '--report', join(folder, 'b.html'))).status).toBe(2);
  expect(readFileSync(join(folder, 'b.html'), 'utf8')).toBe(simple);
});

test.each([['--metrics=bleu'], ['--jobs=0'], ['--format=xml'], ['--nope'], ['third']])(
  '%s is wrong usage',
  async (argument) => {
    expect(await run('a', 'b', argument)).toMatchObject({ status: 2, out: '' });
  },
);

test('threads give what one thread gives', async () => {
  const source = (name) => fileURLToPath(new URL(name, import.meta.url));
  const entryPoints = [source('index.ts'), source('worker.ts')];
  buildSync({ entryPoints, bundle: true, platform: 'node', format: 'esm', outdir: folder });
  const tables = (html) => Object.fromEntries(Array.from({ length: 50 }, (_, n) => [`t${n}`, html(n)]));
  write({
    'package.json': { type: 'module' },
    'main.js': `import { runScoreCommand } from './index.js';
      process.on('worker', () => console.log('thread'));
      await runScoreCommand(process.argv.slice(2));`,
    'pred.json': tables((n) => simple.replace('cd', 'c'.repeat(n))),
    'gt.json': tables(() => simple),
  });
  const args = ['main.js', 'pred.json', 'gt.json', '--format=json', '--jobs=2'];
  const out = execFileSync(process.execPath, args, { cwd: folder, encoding: 'utf8' });
  expect(out).toBe(`thread\nthread\n${(await run('pred.json', 'gt.json', '--format=json', '--jobs=1')).out}`);
});
