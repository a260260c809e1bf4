import { execFileSync } from 'node:child_process';
import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { readCorrections } from '@legr/datasets';
import { readModel, writeModel } from '@legr/model';
import { parseResult, toHtml, toRows, type Result } from '@legr/table';
import PdfKit from 'pdfkit';
import type { Browser, Page } from 'playwright-core';
import sharp from 'sharp';
import { launch, obstacle, serve, serveDemo, type Site } from './browser';

const ROOT = fileURLToPath(new URL('../../../', import.meta.url));
const [IMAGE, PDF] = ['ruled.png', 'report.pdf'].map((name) => join(ROOT, 'samples', name));
const MARKUP = '<img src=x onerror=alert(1)>';

const missing = obstacle();
const suite = missing && process.env.CI !== 'true' ? describe.skip : describe;
if (missing) process.stderr.write(`The demo's browser test cannot run: ${missing}.\n`);

let browser: Browser, page: Page, site: Site, folder: string, byCommand: Result[];
const requests: string[] = [];
const faults: string[] = [];

const button = (name: string) => page.getByRole('button', { name, exact: true });
const cells = () => page.locator('#grid td');
const contents = ({ tables }: Result) => tables.map((table) => [table.caption, toHtml(table)]);

async function choose(name: string, file: string | { name: string; buffer: Buffer }) {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button(name).click()]);
  await chooser.setFiles(typeof file === 'string' ? file : { ...file, mimeType: '' });
}

async function upload(file: Parameters<typeof choose>[1]) {
  if (await button('Back to the start').isVisible()) await button('Back to the start').click();
  await choose('Choose a file', file);
}

async function open(file: Parameters<typeof choose>[1]) {
  await upload(file);
  await page.locator('.workspace').waitFor();
}

async function download(name: string) {
  const [file] = await Promise.all([page.waitForEvent('download'), button(name).click()]);
  await file.saveAs(join(folder, file.suggestedFilename()));
  return join(folder, file.suggestedFilename());
}

async function exported(format = 'JSON') {
  await page.getByText('Download', { exact: true }).click();
  return readFile(await download(format), 'utf8');
}

async function fineTuningSamples(name: string) {
  const onDamaged = (record: string, cause: string) => faults.push(`${record}: ${cause}`);
  const samples = [];
  for await (const sample of readCorrections(await download(name), { onDamaged })) samples.push(sample);
  return samples;
}

async function useWeights(buffer: Buffer) {
  await page.locator('.masthead summary').click();
  await choose('Load fine-tuned weights…', { name: 'mine.safetensors', buffer });
}

/** A small page with a table of three rows, one of whose cells holds markup. */
function markupPdf(options = {}) {
  const pdf = new PdfKit({ size: [420, 120], margin: 20, ...options });
  pdf.table({
    data: [
      ['Name', 'Text'],
      ['First', MARKUP],
      ['Second', 'plain'],
    ],
  });
  pdf.end();
  return buffer(pdf);
}

suite('the demo in Chromium', () => {
  beforeAll(async () => {
    if (missing) throw new Error(missing);
    const command = [join(ROOT, 'packages/extract/bin/legr.js'), 'extract', IMAGE, PDF, '--format', 'json'];
    const lines = execFileSync(process.execPath, command, { encoding: 'utf8', stdio: 'pipe' })
      .trim()
      .split('\n');
    byCommand = lines.map((line) => parseResult(line));
    [browser, site, folder] = await Promise.all([
      launch(),
      serveDemo(),
      mkdtemp(join(tmpdir(), 'legr-demo-')),
    ]);
    const context = await browser.newContext({ permissions: ['clipboard-read', 'clipboard-write'] });
    context.setDefaultTimeout(90_000);
    context.on('request', (request) => requests.push(request.url()));
    page = await context.newPage();
    page.on('pageerror', (error) => faults.push(String(error)));
    page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
    page.on('dialog', (dialog) => faults.push(`a script ran: ${dialog.message()}`) && dialog.dismiss());
    await page.goto(site.url);
  });

  afterEach(() => expect(faults.splice(0)).toEqual([]));

  afterAll(async () => {
    await browser?.close();
    site?.close();
    if (folder) await rm(folder, { recursive: true });
  });

  test('work can be cancelled', async () => {
    // Without its weights, the worker cannot finish before the click.
    await page.context().route('**/*.safetensors', () => undefined);
    await upload(IMAGE);
    await button('Cancel').click();
    await page.getByRole('progressbar').waitFor({ state: 'detached' });
    await page.context().unrouteAll();
    expect(await page.locator('.workspace, [role=alert]').count()).toBe(0);
  });

  test('an image gives the table that the command gives', async () => {
    await open(IMAGE);
    expect(contents(parseResult(await exported()))).toEqual(contents(byCommand[0]));
    expect(await cells().allTextContents()).toEqual(
      byCommand[0].tables[0].cells.map(({ text }) => expect.stringContaining(text)),
    );
  });

  test('hovering over a cell on the page lights it in the table', async () => {
    await page.locator('rect.cell').nth(6).hover();
    expect(await page.locator('td.lit').innerText()).toBe(byCommand[0].tables[0].cells[6].text);
  });

  test('the method shows its stages and edges, and gives its graph', async () => {
    await page.getByRole('tab', { name: 'Method' }).click();
    await page.locator('rect.node').nth(8).click();
    expect(await page.locator('.stages b').allInnerTexts()).toEqual(['L0', 'L1', 'L2', 'Final']);
    const [nodes, edges] = [await page.locator('rect.node').count(), await page.locator('path.edge').count()];
    expect(edges).toBeGreaterThan(3);
    expect(await page.locator('.edge-list tbody tr').count()).toBe(edges);
    const gexf = await readFile(await download('Download the graph (GEXF)'), 'utf8');
    expect(gexf.match(/<node /g)).toHaveLength(nodes);
    expect(gexf).toContain('title="attention"');
  });

  test('a true table gets its score and its differences', async () => {
    await page.getByRole('tab', { name: 'Compare' }).click();
    const truth = toHtml(byCommand[0].tables[0]).replace('Harbour', `Port${MARKUP}`);
    await page.getByLabel('Paste the true table').fill(truth);
    expect(await page.locator('.scores dd').allInnerTexts()).toEqual([
      expect.stringMatching(/^0\.9/),
      '1.0000',
      '1',
    ]);
    expect(await page.locator('td.misread').allInnerTexts()).toEqual(['Harbour', 'Port']);
    await page.getByRole('tab', { name: 'Table' }).click();
  });

  test('corrections by keyboard can be undone, and survive a reload', async () => {
    await cells().first().click();
    for (const key of ['Shift+ArrowRight', 'Alt+M', 'ArrowDown']) await page.keyboard.press(key);
    await page.keyboard.type(`${MARKUP}\n`);
    for (const key of ['ArrowDown', 'Alt+W', 'ArrowRight', 'Enter', 'Alt+X', 'Control+Z'])
      await page.keyboard.press(key);
    await button('Back to the start').click();
    await button('ruled.png').click();
    await page.locator('#grid').waitFor();
    await page.reload();
    await page.locator('#grid').waitFor();
    const rows = toRows(parseResult(await exported()).tables[0]).map((row) => row.slice(0, 2));
    expect(rows.slice(0, 3)).toEqual([
      ['Station Height (m)', ''],
      [MARKUP, '1,240'],
      ['Valley', 'Mill 310'],
    ]);
    expect(await page.locator('#grid').innerText()).toContain(MARKUP);
  });

  test('the clipboard and the HTML file keep the merge, and markup stays text', async () => {
    await button('Copy').click();
    await page.getByText('Copied.').waitFor();
    const copied = await page.evaluate(async () =>
      (await (await navigator.clipboard.read())[0].getType('text/html')).text(),
    );
    for (const html of [copied, await exported('HTML')]) {
      expect(html).toContain('colspan="2">Station Height (m)<');
      expect(html).toContain('&lt;img src=x');
    }
  });

  test('the fine-tuning reader accepts the saved corrections', async () => {
    const [{ table, segments }, ...others] = await fineTuningSamples('Save for fine-tuning');
    const words = table.cells.map((cell) => cell.segments.map((index) => segments[index].text).join(' '));
    expect(others).toEqual([]);
    expect(table.cells[0].colSpan).toBe(2);
    expect(words).toEqual(expect.arrayContaining(['Station Height (m)', 'Mill 310']));
  });

  test('a PDF gives the tables that the command gives, page by page', async () => {
    await open(PDF);
    expect(byCommand[1].tables).toHaveLength(2);
    expect(contents(parseResult(await exported()))).toEqual(contents(byCommand[1]));
    await button('Next table').click();
    expect(await page.getByRole('group', { name: 'Pages' }).innerText()).toContain('Page 2 of 2');
    expect(await page.locator('#grid').innerText()).toContain('Story hour');
    expect(await fineTuningSamples('Save for fine-tuning')).toHaveLength(2);
  });

  test('other weights are used, and the wrong kind is refused', async () => {
    const shipped = (name: string) => readFile(join(ROOT, `packages/model/weights/${name}.safetensors`));
    await useWeights(await shipped('finder'));
    expect(await page.getByRole('alert').innerText()).toContain(
      "mine.safetensors: these are a finder's weights",
    );
    const blank = readModel(await shipped('recognizer'));
    for (const { data } of blank.weights.values()) data.fill(0);
    await useWeights(Buffer.from(writeModel(blank)));
    await page.getByText('Now using mine.safetensors').waitFor();
    expect(contents(parseResult(await exported()))).not.toEqual(contents(byCommand[1]));
    await page.getByText('Your model').click();
    await button('Use the shipped weights').click();
    await page.getByText('Now using the shipped weights').waitFor();
    expect(contents(parseResult(await exported()))).toEqual(contents(byCommand[1]));
  });

  test('a locked PDF opens, a drawn region becomes a table, and markup in it stays text', async () => {
    await upload({ name: `${MARKUP}.pdf`, buffer: await markupPdf({ userPassword: 'open' }) });
    await page.getByLabel('Password').fill('open');
    await button('Unlock').click();
    await button('Draw a region').click();
    const { x, y, width, height } = (await page.locator('.canvas').boundingBox())!;
    await page.mouse.move(x + 2, y + 2);
    await page.mouse.down();
    await page.mouse.move(x + width - 2, y + 0.46 * height);
    await page.mouse.up();
    await page.locator('[aria-label=Undo]:enabled').waitFor();
    const text = await page.locator('#grid').innerText();
    expect(text).toContain('onerror=alert(1)>');
    expect(text).not.toContain('Second');
    await page.getByRole('tab', { name: 'Method' }).click();
    await page.getByRole('button', { name: '<img' }).click();
    expect(await page.locator('main img').count()).toBe(0);
  });

  test('a fax TIFF is read', async () => {
    const corner = sharp(IMAGE).extract({ left: 0, top: 0, width: 506, height: 160 }).threshold();
    await open({
      name: 'fax.tif',
      buffer: await corner.toColourspace('b-w').tiff({ compression: 'ccittfax4', bitdepth: 1 }).toBuffer(),
    });
    if (await button('The whole page is one table').isVisible())
      await button('The whole page is one table').click();
    expect(await page.locator('#grid').innerText()).toContain('Ridge');
  });

  test.each([
    ['empty.png', async () => Buffer.alloc(0), 'The file is empty.'],
    ['notes.pdf', async () => Buffer.from('Just some words.'), 'The file is plain text'],
    ['cut.pdf', async () => (await readFile(PDF)).subarray(0, 9000), 'The PDF is truncated'],
    ['cut.png', async () => (await readFile(IMAGE)).subarray(0, 9000), 'The file is damaged'],
    [
      'cut.tif',
      async () => (await sharp(IMAGE).tiff().toBuffer()).subarray(0, 9000),
      'The TIFF file is truncated',
    ],
  ])('%s gets its cause', async (name, bytes, cause) => {
    await upload({ name, buffer: await bytes() });
    expect(await page.getByRole('alert').filter({ hasText: name }).innerText()).toContain(
      `${name}: ${cause}`,
    );
  });

  test('no request has left the origin, and neither the page nor its workers can send one', async () => {
    const { origin } = new URL(site.url);
    expect(requests.filter((url) => /traineddata|safetensors|\.wasm$/.test(url)).length).toBeGreaterThan(3);
    expect(requests.filter((url) => new URL(url).origin !== origin)).toEqual([]);

    let reached = 0;
    const other = await serve((_, response) => response.end(String(++reached)));
    const send = (url: string) =>
      fetch(url, { mode: 'no-cors' }).then(
        () => 'sent',
        () => 'refused',
      );
    const outcomes = await Promise.all(
      [page, ...page.workers()].map((place) => place.evaluate(send, other.url)),
    );
    other.close();
    expect(outcomes.length).toBeGreaterThan(1);
    expect({ outcomes: new Set(outcomes), reached }).toEqual({ outcomes: new Set(['refused']), reached: 0 });
    expect(faults.splice(0).filter((fault) => !fault.includes('Content Security Policy'))).toEqual([]);
  });
});
