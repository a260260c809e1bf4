import { once } from 'node:events';
import {
  appendFileSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { createServer } from 'node:net';
import { Readable, Writable } from 'node:stream';
import { PDFDocument } from '@cantoo/pdf-lib';
import { jest } from '@jest/globals';
import { parseResult, toHtmlDocument, toMarkdown, toRows } from '@legr/table';
import { gapFinder, lineRecognizer, setRows } from '../testing/fakes';
import { blankPng, PARTS, pdfOf, useFolder } from '../testing/files';

const close = async () => undefined;
jest.unstable_mockModule('@legr/model/node', () => ({
  loadRecognizer: async () => ({ ...lineRecognizer, close }),
  loadFinder: async () => ({ ...gapFinder, close }),
}));
// The fake models exist only in this process.
const { Performer } = await import('../jobs/performer');
jest.unstable_mockModule('./runner', () => ({ runnerFor: async () => new Performer() }));
const { main } = await import('./main');

const at = useFolder();
const png = await blankPng();
const boxes = JSON.stringify({ segments: setRows(PARTS) });
const one = await pdfOf([setRows(PARTS)]);
const two = await pdfOf([setRows([...PARTS, ['Prose'], ['a', 'b'], ['c', 'd']])]);
const written = () =>
  readdirSync(at('out'))
    .filter((name) => name !== '.legr-journal')
    .sort();
const contentOf = (name: string) => readFileSync(at(`out/${name}`), 'utf8');
const sourceOf = (name: string) => parseResult(readFileSync(at(`out/${name}`))).source;

async function legr(argv: string[], isTTY = false, input: Uint8Array[] = []) {
  const output = { stdout: '', stderr: '' };
  const stream = (name: keyof typeof output) =>
    Object.assign(new Writable({ write: (chunk, _, done) => done(void (output[name] += chunk)) }), { isTTY });
  return {
    status: await main(argv, {
      stdin: Readable.from(input),
      stdout: stream('stdout'),
      stderr: stream('stderr'),
    }),
    ...output,
  };
}
const extract = (...args: string[]) => legr(['extract', '--jobs', '1', ...args]);
const save = (...args: string[]) => extract('--out', at('out'), '--format', 'json', ...args);

describe('standard output', () => {
  test('is one HTML page by default', async () => {
    const { status, stdout, stderr } = await extract(
      at('x.png', png),
      '--cropped',
      '--segments',
      at('s.json', boxes),
    );
    expect([status, stderr]).toEqual([0, '']);
    expect(stdout).toMatch(/^<!DOCTYPE html>.*<td>007<\/td>.*<\/html>\n$/s);
    const several = await extract(at('a.pdf', one), at('b.pdf', two));
    expect(several.stdout.match(/<html>|<h2>|<table>/g)).toEqual([
      '<html>',
      '<h2>',
      '<table>',
      '<h2>',
      '<table>',
      '<table>',
    ]);
  });

  test('has a line of JSON for each input that worked', async () => {
    at('boxes/x.segments.json', boxes);
    at('boxes/blank.segments.json', '{"segments": []}');
    const inputs = [at('x.png', png), at('missing.png'), at('unpaired.png', png), at('blank.png', png)];
    const { status, stdout, stderr } = await extract(
      ...inputs,
      '--cropped',
      '--segments',
      at('boxes'),
      '--format',
      'json',
    );
    const results = stdout.trimEnd().split('\n').map(parseResult);
    expect(status).toBe(1);
    expect(results.map(({ source, tables }) => [source, tables.map((table) => toRows(table))])).toEqual([
      [inputs[0], [PARTS]],
      [inputs[3], []],
    ]);
    expect(stderr).toMatch(
      /missing\.png: No such file.*no unpaired\.segments\.json.*blank\.png: no table.*2 failed/s,
    );
  });

  test('parts CSV tables by a blank line, and stays empty when all fails', async () => {
    expect((await extract(at('x.pdf', two), '-f', 'csv')).stdout).toBe(
      'Item,Count,Price\r\nBolt,007,"1,234.50"\r\nNut,12,(3)\r\n\r\na,b\r\nc,d\r\n',
    );
    expect(await extract(at('x.pdf', 'text'))).toMatchObject({ status: 1, stdout: '' });
  });

  test('gets XLSX only if it is no terminal', async () => {
    expect((await extract(at('x.pdf', one), '-f', 'xlsx')).stdout).toMatch(/^PK/);
    expect(await legr(['extract', at('x.pdf'), '-f', 'xlsx'], true)).toMatchObject({ status: 2, stdout: '' });
  });
});

test('--bom starts the CSV once on standard output, and in each file', async () => {
  const { stdout } = await extract(at('a.pdf', two), at('b.pdf', one), '-f', 'csv', '--bom');
  expect([stdout.slice(0, 5), stdout.lastIndexOf('\uFEFF')]).toEqual(['\uFEFFItem', 0]);
  await save(at('a.pdf'), '-f', 'csv', '--bom');
  expect(written().map((name) => contentOf(name).slice(0, 2))).toEqual(['\uFEFFI', '\uFEFFa']);
});

test('"-" reads standard input, and one piped file never replaces another', async () => {
  expect((await legr(['extract', '-', '-f', 'csv'], false, [one])).stdout).toMatch(/^Item,Count/);
  for (const pdf of [one, two, one])
    await legr(['extract', '-', '-f', 'json', '-o', at('out')], false, [pdf]);
  expect(written()).toHaveLength(2);
  expect(parseResult(contentOf('stdin.json')).tables).toHaveLength(1);
});

// Windows keeps its pipes and sockets outside of folders.
(process.platform === 'win32' ? test.skip : test)(
  'a socket in a folder fails unopened, and the batch goes on',
  async () => {
    at('in/b.pdf', one);
    await once(createServer().listen(at('in/a.pdf')).unref(), 'listening');
    expect(await save(at('in'))).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('a.pdf: This is not'),
    });
    expect(written()).toEqual(['b.json']);
  },
);

test('a folder names the pictures and documents that it leaves out, but not its results', async () => {
  for (const name of ['a.JFIF', 'b.heic', 'c.docx', 'd.gif', 'notes.txt', 'scan']) at(`in/${name}`, one);
  const run = () => extract(at('in'), '-f', 'xlsx', '-o', at('in/out'));
  await run();
  const { status, stderr } = await run();
  expect([status, stderr.replaceAll(at('in'), '').split('\n')]).toEqual([
    0,
    [
      /b\.heic: left out.*magick/,
      /c\.docx: left out.*soffice/,
      /scan: left out/,
      /^2 tables from 2 files.*3 files left out$/,
      /^$/,
    ].map((line) => expect.stringMatching(line)),
  ]);
});

// Other systems refuse such names.
(process.platform === 'linux' ? test : test.skip)('file names need not be UTF-8', async () => {
  at('in/.keep', '');
  const latin1 = (name: string) => Buffer.from(at(`in/${name}`), 'latin1');
  for (const name of ['café', 'cafè']) writeFileSync(latin1(`${name}.pdf`), one);
  expect((await save(at('in'))).status).toBe(0);
  expect([written(), sourceOf('caf%E9.json')]).toEqual([['caf%E8.json', 'caf%E9.json'], at('in/caf%E9.pdf')]);
  const globbed = ['café.pdf', 'cafè.pdf'].map((name) => latin1(name).toString());
  expect((await save(...globbed, '--resume')).stderr).toMatch(/from 0 files.*2 done before/);
  for (const name of ['café', 'cafè']) rmSync(latin1(`${name}.pdf`));
});

test('a page that is not read is named, gives status 1, and is not done', async () => {
  const pdf = await PDFDocument.load(one);
  const scan = await pdf.embedPng(readFileSync(new URL('../../../../samples/ruled.png', import.meta.url)));
  pdf.addPage([600, 800]).drawImage(scan, { width: 600, height: 800 });
  at('x.pdf', await pdf.save());
  for (let run = 0; run < 2; run++) {
    expect(await save(at('x.pdf'), '--ocr', 'never', '--resume')).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/on page 2: OCR is turned off\n1 table from 1 file.*1 read in part/),
    });
  }
  expect(parseResult(contentOf('x.json')).unreadPages).toEqual([2]);
});

describe('--out-file', () => {
  test('takes its format from its name, and is replaced only by a result', async () => {
    const file = at('out/all.CSV', 'earlier');
    expect([(await extract(at('x.pdf', 'text'), '-O', file)).status, contentOf('all.CSV')]).toEqual([
      1,
      'earlier',
    ]);
    const inputs = [at('a.pdf', one), at('b.pdf', two)];
    expect(await extract(...inputs, '-O', file)).toMatchObject({ status: 0, stdout: '' });
    expect([written(), contentOf('all.CSV')]).toEqual([
      ['all.CSV'],
      (await extract(...inputs, '-f', 'csv')).stdout,
    ]);
  });

  test('never overwrites what the run reads', async () => {
    const segments = at('out/s.json', boxes);
    expect((await extract(at('x.png', png), '--segments', segments, '-O', segments)).status).toBe(2);
    expect(contentOf('s.json')).toBe(boxes);
  });
});

describe('many files, one table', () => {
  const files = async () => [
    at('a.pdf', await pdfOf([setRows([['a', 'b'], ['c', 'd'], ['Prose'], ...PARTS])])),
    at(
      'b.pdf',
      await pdfOf([
        [],
        setRows([
          ['PRICE', 'Tax', 'Item'],
          ['4', '<5>', 'Pin'],
        ]),
      ]),
    ),
  ];
  const stack = async (...flags: string[]) => {
    const { stdout } = await extract(...(await files()), '--match', 'price', '--stack', ...flags);
    return stdout.replaceAll(at('a.pdf'), 'a').replaceAll(at('b.pdf'), 'b');
  };

  test('matching tables are stacked by header, and keep their numbers', async () => {
    expect((await stack('-f', 'csv', '--bom')).split('\r\n')).toEqual([
      '\uFEFFFile,Page,Table,Item,Count,Price,Tax',
      'a,1,2,Bolt,007,"1,234.50",',
      'a,1,2,Nut,12,(3),',
      'b,2,1,Pin,,4,<5>',
      '',
    ]);
  });

  test('--numbers makes the figures of a CSV plain, stacked or not', async () => {
    expect(await stack('-f', 'csv', '--numbers', 'en-US')).toContain(',1234.5');
    expect((await extract(at('a.pdf'), '-f', 'csv', '--numbers', 'en-US')).stdout).toContain('Nut,12,-3');
  });

  test('the formats that are written in pieces hold the table that JSON has', async () => {
    const run = async (format: string) =>
      (await extract(...(await files()), '--stack', '--context', '-f', format)).stdout;
    const [table] = parseResult(await run('json')).tables;
    expect([table.rows, toRows(table)[0].slice(3, 6)]).toEqual([5, ['Title', 'Units', 'Section']]);
    expect(await run('md')).toBe(toMarkdown(table));
    expect((await run('html')).replaceAll('</tbody>\n<tbody>\n', '')).toBe(toHtmlDocument([table], 'stack'));
  });

  test('a stack in an output folder does not replace another', async () => {
    await stack('-f', 'csv', '-o', at('out'));
    await stack('-f', 'csv', '-o', at('out'));
    await save(at('a.pdf'), '--stack', '-f', 'csv');
    expect([written(), contentOf('stack.csv')]).toEqual([
      ['out_stack.csv', 'stack.csv'],
      expect.stringContaining('Tax'),
    ]);
  });

  test('tables below a confidence are left out and counted', async () => {
    const { stdout, stderr } = await extract(...(await files()), '--min-confidence', '0.95', '-f', 'json');
    expect(parseResult(stdout.split('\n')[0])).toMatchObject({ tables: [], tablesLeftOut: 2 });
    expect(stderr).toMatch(/0 tables from 2 files\. 3 tables left out for a confidence below 0\.95\n$/);
  });

  test('the closing line counts what is doubtful', async () => {
    const segments = setRows(PARTS).map((segment, i) => ({ ...segment, confidence: i < 2 ? 0.5 : 1 }));
    const flags = ['--cropped', '--segments', at('s.json', JSON.stringify({ segments })), '-f', 'csv'];
    expect((await extract(at('x.png', png), ...flags)).stderr).toMatch(
      /^Doubtful: 1 table and 2 cells\. --format json/,
    );
  });
});

test('progress shows on a terminal only', async () => {
  const argv = ['extract', at('a.pdf', one), at('b.pdf', one), '-j', '1'];
  expect((await legr(argv, true)).stderr).toContain('\r\x1b[K1 of 2 done, page 1 of 1');
  expect((await legr(argv)).stderr).toBe('2 tables from 2 files\n');
});

test.each([
  '',
  'extrakt x',
  'extract',
  'extract x --nope',
  'extract x --format doc',
  'extract x --out',
  'extract x --jobs 0',
  'extract x --pages 3-1',
  'extract x --region 1,2,3',
  'extract x --region 0,0,9,9 --cropped',
  'extract x --resume',
  'extract x --out --resume',
  'extract x --bom',
  'extract x --ocr maybe',
  'extract x --min-confidence 80',
  'extract x --context',
  'extract x --stack --out y --resume',
  'extract x --out y --out-file z.csv',
  'extract x --timeout 0',
  'extract x --timeout soon',
  'extract x --columns 5,9',
  'extract x --cropped --columns 9,5',
  'extract x --header-rows 1.5',
  'extract - -',
  'export x',
  'extract x --overlay',
  'extract x --numbers en-US',
  'extract x -f xlsx --numbers zz',
  'extract x y --segments package.json',
])('"legr %s" is wrong usage', async (line) => {
  expect(await legr(line.split(' ').filter(Boolean))).toEqual({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining('--help'),
  });
});

test.each(['--help', 'extract --help', 'export -h'])('"legr %s" shows examples', async (line) => {
  expect(await legr(line.split(' '))).toEqual({
    status: 0,
    stdout: expect.stringContaining('Examples:'),
    stderr: '',
  });
});

describe('an output folder', () => {
  test('gets a file an input, and names that would collide keep folder and extension', async () => {
    for (const name of ['a/x.pdf', 'b/x.pdf', 'b/X.png', 'b/y.pdf', 'b/notes.txt', 'b/._y.pdf'])
      at(`in/${name}`, one);
    expect(await save(at('in'), at('in/b/y.pdf'))).toMatchObject({ status: 0, stdout: '' });
    expect(written()).toEqual(['a_x.pdf.json', 'b_X.png.json', 'b_x.pdf.json', 'y.json']);
  });

  test('keeps the results of an earlier run on another file of that name', async () => {
    await save(at('a/x.pdf', one));
    await save(at('b/x.pdf', one), '--resume');
    await save(at('a/x.pdf'), at('b/x.pdf'));
    expect(written().map(sourceOf)).toEqual([at('b/x.pdf'), at('a/x.pdf')]);
  });

  test('gets from a resumed run the names of an unbroken one', async () => {
    await save(at('in/a/x.pdf', one), at('in/b/x.pdf', 'not yet a PDF'));
    await save(at('in/a/x.pdf'), at('in/b/x.pdf', one), '--resume');
    expect(written()).toEqual(['a_x.pdf.json', 'b_x.pdf.json']);
  });

  test('hands a name on once its results are deleted', async () => {
    await save(at('a/x.pdf', one));
    rmSync(at('out/x.json'));
    await save(at('b/x.pdf', one));
    await save(at('a/x.pdf'), '--resume');
    expect([sourceOf('x.json'), sourceOf('a_x.pdf.json')]).toEqual([at('b/x.pdf'), at('a/x.pdf')]);
  });

  test("keeps a user's own file, link or folder of a result's name", async () => {
    at('out/budget.csv', 'mine');
    at('out/folder.csv/x', 'mine');
    symlinkSync(at('nowhere'), at('out/link.csv'));
    for (const name of ['budget', 'folder', 'link']) at(`in/${name}.pdf`, one);
    const { status, stderr } = await save(at('in'), '-f', 'csv');
    expect([status, stderr]).toEqual([0, expect.stringContaining('as in_budget.pdf.csv, since budget.csv')]);
    await save(at('in'), '-f', 'csv');
    expect([written().length, contentOf('budget.csv')]).toEqual([6, 'mine']);
    expect(contentOf('in_link.pdf.csv')).toMatch(/^Item/);
  });

  test('keeps a result that was corrected', async () => {
    await save(at('in/x.pdf', one));
    at('out/x.json', 'corrected');
    expect((await save(at('in'), '--resume')).stderr).toContain('1 done before');
    await save(at('in/x.pdf', two), '--resume');
    expect([written(), contentOf('x.json')]).toEqual([['in_x.pdf.json', 'x.json'], 'corrected']);
  });

  test('keeps a corrected CSV file whose table is no longer found', async () => {
    await save(at('x.pdf', two), '-f', 'csv');
    at('out/x.table-2.csv', 'corrected');
    await save(at('x.pdf', one), '-f', 'csv');
    expect(written()).toEqual(['x.csv', 'x.table-2.csv']);
  });

  test('takes up the result of a run that was killed before its journal entry', async () => {
    await save(at('x.pdf', one));
    rmSync(at('out/.legr-journal'));
    await save(at('x.pdf'), '--resume');
    expect(written()).toEqual(['x.json']);
  });

  test('holds the results of runs at once, also of those that look alike', async () => {
    const inputs = [at('a/x.pdf', one), at('b/x.pdf', one), at('c/x.pdf', two)];
    await Promise.all(inputs.map((input) => save(input, '-f', 'md')));
    expect(written()).toHaveLength(3);
    expect((await save(...inputs, '-f', 'md', '--resume')).stderr).toContain('3 done before');
  });

  test('waits for a lock until it is stale', async () => {
    at('out/.legr-lock/x', '');
    rmSync(at('out/.legr-lock/x'));
    const taken = new Date(Date.now() - 9700);
    utimesSync(at('out/.legr-lock'), taken, taken);
    expect([(await save(at('x.pdf', one))).status, written()]).toEqual([0, ['x.json']]);
  });

  test('resumes from a version-1 journal, and keeps its results, which may have been corrected', async () => {
    // The journal knows its input by size and time.
    utimesSync(at('in/x.pdf', new Uint8Array(19095)), 1e9, 1e9);
    at('out/x.json', 'stored');
    at('out/.legr-journal', readFileSync(new URL('fixtures/journal-v1', import.meta.url)));
    expect((await save(at('in'), '--pages', '1-2', '--region', '0,0,600,800', '--resume')).stderr).toContain(
      '1 done before',
    );
    await save(at('in/x.pdf', one));
    expect([written(), contentOf('x.json')]).toEqual([['in_x.pdf.json', 'x.json'], 'stored']);
  });

  test('never loses a segments file', async () => {
    await save(at('in/x.png', png), '--segments', at('out/x.json', boxes));
    expect([written(), readFileSync(at('out/x.json'), 'utf8')]).toEqual([['in_x.png.json', 'x.json'], boxes]);
  });

  test('gets a CSV file a table, and none that is out of date', async () => {
    await save(at('in/x.pdf', two), at('in/x.table-1.pdf', one), '-f', 'csv');
    expect(written()).toEqual(['in_x.table-1.pdf.csv', 'x.table-1.csv', 'x.table-2.csv']);
    await save(at('in/x.pdf', one), '-f', 'csv');
    expect(written()).toEqual(['in_x.table-1.pdf.csv', 'x.csv']);
  });

  test('resumes with what failed, changed or is gone', async () => {
    for (const name of ['done', 'changed', 'gone']) at(`in/${name}.pdf`, one);
    at('in/bad.pdf', '');
    expect((await save(at('in'))).status).toBe(1);
    at('in/bad.pdf', one);
    at('in/changed.pdf', two);
    rmSync(at('out/gone.json'));
    appendFileSync(at('out/.legr-journal'), '\n{"version":1,"sou');
    at('out/.legr-99999999.partial', 'left by a killed run');
    expect((await save(at('in'), '--resume')).stderr).toMatch(/4 tables from 3 files.*1 done before/);
    expect(written()).toEqual(['bad.json', 'changed.json', 'done.json', 'gone.json']);
    expect((await save(at('in'), '--resume')).stderr).toContain('4 done before');
    expect((await save(at('in'), '--resume', '--no-join')).stderr).not.toContain('done before');
  });

  test('refuses the journal of a newer release', async () => {
    at('out/.legr-journal', '{"version":2}');
    expect(await save(at('x.pdf', one))).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('version 2'),
    });
  });

  test('gets an overlay for each page with a table', async () => {
    await save(at('x.pdf', await pdfOf([[], setRows(PARTS)])), '--overlay');
    expect(written()).toEqual(['x.json', 'x.page-2.svg']);
    expect(readFileSync(at('out/x.page-2.svg'), 'utf8').match(/data:image\/png|<rect/g)).toHaveLength(10);
  });
});
