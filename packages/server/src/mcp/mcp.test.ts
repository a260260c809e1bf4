import {
  copyFileSync,
  mkdirSync,
  mkdtempSync,
  realpathSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PassThrough } from 'node:stream';
import { fileURLToPath } from 'node:url';
import { InputError, tile } from '@legr/table';
import { Client, InMemoryTransport } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import sharp from 'sharp';
import { runMcp } from '..';
import { Folders } from './folders';
import { REPLY_SIZE } from './replies';
import { createMcpServer } from './tools';

const fromHere = (path: string) => fileURLToPath(new URL(path, import.meta.url));
const top = realpathSync(mkdtempSync(join(tmpdir(), 'legr-')));
const [inside, second, outside] = ['in', 'second', 'in-not'].map((name) => join(top, name));
for (const folder of [inside, second, outside]) mkdirSync(folder);
afterAll(() => rmSync(top, { recursive: true }));

const caller =
  (client: Client) =>
  async (name: string, input: object = {}) => {
    const { content, isError } = await client.callTool({ name, arguments: { ...input } });
    return { content, isError, texts: content.map(({ text }) => text) };
  };

describe('with made-up tables', () => {
  /** Each file holds `tables rows characters`. */
  const read: string[] = [];
  const client = new Client({ name: 'test', version: '1' });
  const call = caller(client);
  const write = (name: string, content: string) => writeFileSync(join(inside, name), content);

  beforeAll(async () => {
    const server = createMcpServer(await Folders.open([inside, second]), async (bytes, source) => {
      read.push(String(bytes));
      const [count, rows, length] = String(bytes).split(' ').map(Number);
      if (!count) throw new InputError(`${source}: It is damaged.`);
      const cells = Array.from({ length: rows + 1 }, (_, row) => ({
        ...{ row, col: 0, rowSpan: 1, colSpan: 1, segments: [], confidence: row === 2 ? 0.5 : 1 },
        text: row === 0 ? 'Pay' : `(${row})`.padEnd(length, 'x'),
      }));
      const tables = Array.from({ length: count }, (_, i) => ({
        ...tile(rows + 1, 1, 1, cells),
        caption: `Part ${i + 1}.`,
      }));
      return { version: 1, source, segments: [], tables };
    });
    const [near, far] = InMemoryTransport.createLinkedPair();
    await Promise.all([server.connect(far), client.connect(near)]);
  });
  afterAll(() => client.close());

  test('reads nothing outside the folders, and does not tell what exists there', async () => {
    writeFileSync(join(outside, 'secret.pdf'), 'secret');
    symlinkSync(join(outside, 'secret.pdf'), join(inside, 'link.pdf'));
    symlinkSync(outside, join(inside, 'door'));
    const names = [
      join(outside, 'secret.pdf'),
      '../in-not/secret.pdf',
      'link.pdf',
      'door/secret.pdf',
      'door/none.pdf',
      '.',
    ];
    for (const file of names) {
      for (const name of ['get_table', 'show_table']) {
        const { isError, texts } = await call(name, { file, table: 1 });
        expect([isError, texts]).toEqual([true, [`${file} is not a file in ${inside} or ${second}.`]]);
      }
    }
    expect(read).not.toContain('secret');
    expect((await call('list_files')).texts[0]).not.toMatch(/link|secret/);
  });

  test('follows a link that stays inside, and refuses a name that two folders have', async () => {
    write('twice.pdf', '1 1 0');
    writeFileSync(join(second, 'twice.pdf'), '2 1 0');
    symlinkSync(join(second, 'twice.pdf'), join(inside, 'near.pdf'));
    expect(JSON.parse((await call('list_tables', { file: 'near.pdf' })).texts[0]).tablesInFile).toBe(2);
    expect((await call('list_tables', { file: 'twice.pdf' })).texts[0]).toMatch('whole path');
  });

  test('a long list and a long table come whole, in bounded replies, from one reading', async () => {
    write('long.pdf', '300 400 100');
    const [tables, records] = [[], []];
    for (let offset = 0; offset !== undefined;) {
      const [text] = (await call('list_tables', { file: 'long.pdf', offset })).texts;
      tables.push(...JSON.parse(text).tables.map(({ table }) => table));
      offset = JSON.parse(text).nextOffset;
    }
    expect(tables).toEqual(Array.from({ length: 300 }, (_, i) => i + 1));
    for (const format of ['markdown', 'records']) {
      for (let firstRow = 1; firstRow !== undefined;) {
        const { texts } = await call('get_table', { file: 'long.pdf', table: 7, format, firstRow });
        expect(texts[0].length).toBeLessThanOrEqual(REPLY_SIZE);
        records.push(...texts[0].match(/(?<=\()\d+/g).map(Number));
        firstRow = JSON.parse(texts[1]).nextRow;
      }
    }
    expect(records).toEqual(Array.from({ length: 800 }, (_, i) => (i % 400) + 1));
    expect(read.filter((content) => content === '300 400 100')).toHaveLength(1);
  });

  test('gives a match, a range, numbers and the doubtful cells', async () => {
    write('short.pdf', '3 5 0');
    const { tables } = JSON.parse(
      (await call('list_tables', { file: 'short.pdf', match: 'PART 2' })).texts[0],
    );
    expect(tables).toMatchObject([{ table: 2, title: 'Part 2.', rows: 5, columns: 1, doubtfulCells: 1 }]);
    const range = { file: 'short.pdf', table: 2, firstRow: 2, lastRow: 3 };
    expect((await call('get_table', range)).texts[0]).toBe('Part 2.\n\n| Pay |\n| --- |\n| (2) |\n| (3) |\n');
    const { texts } = await call('get_table', { ...range, format: 'records', numbers: 'en-US' });
    expect(JSON.parse(texts[0]).map(({ Pay }) => Pay)).toEqual([-2, -3]);
    expect(JSON.parse(texts[1]).doubtfulCells.first).toEqual([{ row: 2, column: 1, text: '(2)' }]);
  });

  test('names each fault, cuts an enormous row, and reads a changed file again', async () => {
    const ask = async (input = {}) =>
      (await call('get_table', { file: 'odd.pdf', table: 1, ...input })).texts[0];
    write('odd.pdf', '0');
    expect(await ask()).toBe('odd.pdf: It is damaged.');
    write('odd.pdf', '1 1 50000');
    expect(await ask()).toHaveLength(REPLY_SIZE);
    expect(await ask()).toMatch('Cut here');
    expect(await ask({ table: 2 })).toMatch('no table 2');
    expect(await ask({ firstRow: 2 })).toMatch('has 1 rows');
    expect(await ask({ format: 'records', numbers: 'xx' })).toMatch('not a known locale');
  });
});

test('the command serves a real PDF on standard input and output', async () => {
  copyFileSync(fromHere('../../../../samples/report.pdf'), join(inside, 'report.pdf'));
  const client = new Client({ name: 'test', version: '1' });
  const args = [fromHere('../../../extract/src/cli/index.ts'), 'mcp', inside, '--jobs', '1'];
  await client.connect(
    new StdioClientTransport({ command: process.execPath, args, env: { NODE_OPTIONS: '--import tsx' } }),
  );
  try {
    const call = caller(client);
    expect((await client.listTools()).tools.map(({ name }) => name)).toEqual([
      'list_files',
      'list_tables',
      'get_table',
      'show_table',
    ]);
    const file = join(inside, 'report.pdf');
    expect(JSON.parse((await call('list_files')).texts[0]).files).toContain(file);
    const [{ rows, page }] = JSON.parse((await call('list_tables', { file })).texts[0]).tables;
    expect(page).toBe(1);
    expect((await call('get_table', { file, table: 1 })).texts[0].match(/^\|/gm)).toHaveLength(rows + 2);
    const show = async (range = {}) =>
      sharp(Buffer.from((await call('show_table', { file, table: 1, ...range })).content[0].data, 'base64'));
    const [whole, part] = [await show(), await show({ firstRow: 1, lastRow: 1 })];
    expect((await part.metadata()).height).toBeLessThan((await whole.metadata()).height / 2);
    expect((await part.stats()).channels[0].min).toBeLessThan(100);
  } finally {
    await client.close();
  }
});

test.each([[[]], [[join(top, 'none')]]])('the folders %j are wrong usage', async (args) => {
  const output = new PassThrough();
  expect(await runMcp(args, { stdout: output, stderr: output })).toBe(2);
  expect(String(output.read())).toMatch(/folder/);
});
