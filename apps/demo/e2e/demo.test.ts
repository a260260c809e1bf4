import { execFileSync } from 'node:child_process';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { readCorrections } from '@legr/datasets';
import { readModel, writeModel } from '@legr/model';
import { parseResult, toHtml, toRows, type Result } from '@legr/table';
import type { Page } from 'playwright-core';
import sharp from 'sharp';
import { serve } from './browser';
import { Demo, IMAGE, isSkipped, makePdf, PDF, ROOT } from './driver';

const MARKUP = '<img src=x onerror=alert(1)>';
const SCAN = join(ROOT, 'samples/scan.jpg');

let demo: Demo, page: Page, byCommand: Result[];

const button = (name: string) => demo.button(name);
const cells = () => page.locator('#grid td');
const contents = ({ tables }: Result) => tables.map((table) => [table.caption, toHtml(table)]);
const useWeights = (buffer: Buffer) => demo.useWeights({ name: 'mine.safetensors', buffer });

async function fineTuningSamples(name: string) {
  const onDamaged = (record: string, cause: string) => demo.faults.push(`${record}: ${cause}`);
  const samples = [];
  for await (const sample of readCorrections(await demo.download(name), { onDamaged })) samples.push(sample);
  return samples;
}

(isSkipped() ? describe.skip : describe)('the demo in Chromium', () => {
  beforeAll(async () => {
    const legr = join(ROOT, 'packages/extract/bin/legr.js');
    const command = [legr, 'extract', IMAGE, PDF, SCAN, '--format', 'json'];
    const output = execFileSync(process.execPath, command, { encoding: 'utf8', stdio: 'pipe' });
    byCommand = output
      .trim()
      .split('\n')
      .map((line) => parseResult(line));
    demo = await Demo.start();
    page = demo.page;
  });

  afterEach(() => expect(demo.faults.splice(0)).toEqual([]));
  afterAll(() => demo?.close());

  test('a stalled, failed or wrong download is named or can be cancelled, and stops no later try', async () => {
    const context = page.context();
    await context.route('**/*.wasm', () => undefined);
    await page.goto(demo.site.url);
    await demo.upload(SCAN);
    await button('Cancel').click();
    await page.getByRole('progressbar').waitFor({ state: 'detached' });
    expect(await page.locator('.workspace, [role=alert]').count()).toBe(0);
    await context.route('**/*.wasm', (route) => route.abort());
    await demo.upload(SCAN);
    expect(await page.getByRole('alert').innerText()).toContain('could not download the ONNX runtime');
    await context.route('**/*.wasm', (route) => route.fulfill({ contentType: 'text/html', body: 'Sign in' }));
    await button('Try again').click();
    await page.getByText('The host sent a web page in its place').waitFor();
    await context.unrouteAll();
    await demo.open(SCAN);
    expect(contents(await demo.result())).toEqual(contents(byCommand[2]));
    expect(demo.faults.splice(0).filter((fault) => !fault.includes('ERR_FAILED'))).toEqual([]);
  });

  test('an image gives the table that the command gives', async () => {
    await demo.open(IMAGE);
    expect(contents(await demo.result())).toEqual(contents(byCommand[0]));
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
    const gexf = await readFile(await demo.download('Download the graph (GEXF)'), 'utf8');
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
    await demo.press('Shift+ArrowRight', 'Alt+M', 'ArrowDown');
    await page.keyboard.type(`${MARKUP}\n`);
    await demo.press('ArrowDown', 'Alt+W', 'ArrowRight', 'Enter', 'Alt+X', 'Control+Z');
    await button('Back to the start').click();
    await button('ruled.png').click();
    await page.locator('#grid').waitFor();
    await page.reload();
    await page.locator('#grid').waitFor();
    const rows = toRows((await demo.result()).tables[0]).map((row) => row.slice(0, 2));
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
    for (const html of [copied, await demo.exported('HTML')]) {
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
    await demo.open(PDF);
    expect(byCommand[1].tables).toHaveLength(2);
    expect(contents(await demo.result())).toEqual(contents(byCommand[1]));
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
    expect(contents(await demo.result())).not.toEqual(contents(byCommand[1]));
    await page.getByText('Your model').click();
    await button('Use the shipped weights').click();
    await page.getByText('Now using the shipped weights').waitFor();
    expect(contents(await demo.result())).toEqual(contents(byCommand[1]));
  });

  test('a locked PDF opens, a drawn region becomes a table, and markup in it stays text', async () => {
    const data = [
      ['Name', 'Text'],
      ['First', MARKUP],
      ['Second', 'plain'],
    ];
    const buffer = await makePdf({ size: [420, 120], margin: 20, userPassword: 'open' }, (pdf) =>
      pdf.table({ data }),
    );
    await demo.upload({ name: `${MARKUP}.pdf`, buffer });
    await page.getByLabel('Password').fill('open');
    await button('Unlock').click();
    await demo.drawRegion(0.01, 0.01, 0.99, 0.46);
    const text = await page.locator('#grid').innerText();
    expect(text).toContain('onerror=alert(1)>');
    expect(text).not.toContain('Second');
    await page.getByRole('tab', { name: 'Method' }).click();
    await page.getByRole('button', { name: '<img' }).click();
    expect(await page.locator('main img').count()).toBe(0);
  });

  test('the method says what it shows of a corrected table, and whose edges it lists', async () => {
    expect(await page.locator('#panel').innerText()).toContain('rows that you deleted are missing');
    expect(await page.locator('.page .panel').innerText()).toContain('at L2');
  });

  test('a Russian scan is read, and a page in a script that the OCR lacks is named, also at a download', async () => {
    const russian = ['Город|Жители|Школы', 'Липецк|503|61', 'Пермь|1027|148', 'Уфа|1144|130'];
    const hebrew = [
      'Total 2024|תושבים|בתי ספר',
      'ירושלים|4,751.25|חמישים',
      'חיפה|2,437.74|עשרים',
      'נתניה|7,345.42|שלושים',
    ];
    const scans = [await demo.picture('cyrillic', russian), await demo.picture('hebrew', hebrew)];
    const buffer = await makePdf({ size: [240, 125], margin: 0, autoFirstPage: false }, (pdf) => {
      for (const scan of scans) pdf.addPage().image(scan, { fit: [240, 125] });
    });
    await demo.open({ name: 'scans.pdf', buffer });
    expect(toRows((await demo.result()).tables[0]).map((row) => row.join('|'))).toEqual(russian);
    expect(await page.locator('.toast').innerText()).toContain('not all was read on page 2');
    expect(await page.locator('.banner').innerText()).toMatch(/page 2.*--lang/s);
    await button('Show page 2').click();
    expect(await page.locator('#panel h3').innerText()).toBe('This page was not read');
  });

  test('a fax TIFF is read', async () => {
    const corner = sharp(IMAGE).extract({ left: 0, top: 0, width: 506, height: 160 }).threshold();
    await demo.open({
      name: 'fax.tif',
      buffer: await corner.toColourspace('b-w').tiff({ compression: 'ccittfax4', bitdepth: 1 }).toBuffer(),
    });
    if (await button('The whole page is one table').isVisible())
      await button('The whole page is one table').click();
    expect(await page.locator('#grid').innerText()).toContain('Ridge');
  });

  test.each(['black', 'white'])('%s text on a transparent ground can be read on the page', async (ink) => {
    const corner = { left: 0, top: 0, width: 506, height: 160 };
    const alpha = await sharp(IMAGE)
      .extract(corner)
      .threshold()
      .negate()
      .toColourspace('b-w')
      .png()
      .toBuffer();
    const solid = sharp({ create: { ...corner, channels: 3, background: ink } });
    await page.emulateMedia({ colorScheme: ink === 'black' ? 'dark' : 'light' });
    await demo.open({ name: `${ink}.png`, buffer: await solid.joinChannel(alpha).png().toBuffer() });
    const shot = await page.locator('.canvas').screenshot({ style: '.layer { display: none }' });
    const [{ min, max }] = (await sharp(shot).stats()).channels;
    expect(max - min).toBeGreaterThan(150);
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
    await demo.upload({ name, buffer: await bytes() });
    expect(await page.getByRole('alert').filter({ hasText: name }).innerText()).toContain(
      `${name}: ${cause}`,
    );
  });

  test('no request has left the origin, and neither the page nor its workers can send one', async () => {
    const { origin } = new URL(demo.site.url);
    expect(demo.requests.filter((url) => /safetensors|\.wasm$/.test(url)).length).toBeGreaterThan(3);
    expect(demo.requests.filter((url) => new URL(url).origin !== origin)).toEqual([]);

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
    expect(demo.faults.splice(0).filter((fault) => !fault.includes('Content Security Policy'))).toEqual([]);
  });
});
