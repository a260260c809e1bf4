import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { parseResult } from '@legr/table';
import { setRows } from '../testing/fakes';
import { blankPng, PARTS, useFolder } from '../testing/files';

const at = useFolder();
const png = await blankPng();
const ENTRY = fileURLToPath(new URL('index.ts', import.meta.url));
const ENV = { ...process.env, NODE_OPTIONS: '--import tsx' };

/** The command in a process of its own, from source, with the shipped model. */
function start(...args: string[]) {
  return spawn(process.execPath, [ENTRY, ...args], {
    env: ENV,
    cwd: new URL('../../../..', import.meta.url),
  });
}

async function legr(...args: string[]) {
  const child = start(...args);
  const [stdout, stderr, [status]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, 'exit'),
  ]);
  return { status, stdout, stderr };
}

function batch(): string[] {
  [30, 1, 2, 1, 3].forEach((copies, i) => {
    const rows = Array.from({ length: copies }, () => PARTS).flat();
    const segments = setRows(rows).map(({ text, box }) => ({ text, box: box.map((value) => value / 10) }));
    at(`in/${i}.png`, i === 3 ? 'no image' : png);
    at(`in/${i}.segments.json`, JSON.stringify({ segments }));
  });
  return ['extract', at('in'), '--cropped', '--segments', at('in'), '--format', 'json'];
}

test('two jobs give what one gives, in the order of the inputs', async () => {
  const [one, two] = [await legr(...batch(), '--jobs', '1'), await legr(...batch(), '--jobs', '2')];
  expect(two).toEqual(one);
  expect(two.status).toBe(1);
  const sources = two.stdout
    .trimEnd()
    .split('\n')
    .map((line) => parseResult(line).source);
  expect(sources).toEqual([0, 1, 2, 4].map((i) => at(`in/${i}.png`)));
});

test('a reader that leaves early is no failure', async () => {
  const child = start(...batch());
  child.stdout.destroy();
  expect(await Promise.all([text(child.stderr), once(child, 'exit')])).toEqual(['', [0, null]]);
});

test('a file that takes too long fails', async () => {
  const { status, stderr } = await legr('extract', at('x.png', png), '--timeout', '0.001');
  expect([status, stderr]).toEqual([1, expect.stringContaining('x.png: It took more than the time limit')]);
});

// Only a shell can limit a file's size, which cuts a write short just as a full disk does.
(spawnSync('sh', ['-c', 'ulimit -f 1']).status === 0 ? test : test.skip)(
  'output that is cut short is a failure',
  () => {
    batch();
    const script = 'ulimit -f 1; exec "$@" > "$OUT"';
    const args = ['extract', at('in/0.png'), '--cropped', '--segments', at('in'), '--format', 'json'];
    const { status, stderr } = spawnSync('sh', ['-c', script, 'sh', process.execPath, ENTRY, ...args], {
      env: { ...ENV, OUT: at('out.json'), TSX_DISABLE_CACHE: '1' },
      encoding: 'utf8',
    });
    expect([status, stderr]).toEqual([1, 'legr: Cannot write to standard output: File too large.\n']);
  },
);

test('export writes ONNX, and names weights that are none', async () => {
  expect(await legr('export', '--out', at('x.onnx'))).toMatchObject({ status: 0, stdout: '' });
  expect(readFileSync(at('x.onnx')).includes('roiIndex')).toBe(true);
  const refusal = await legr('export', '--model', at('notes.txt', 'no weights here'), '--out', at('y.onnx'));
  expect(refusal).toMatchObject({ status: 1, stderr: expect.stringContaining('notes.txt: ') });
});
