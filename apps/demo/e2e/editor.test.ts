import { readFile } from 'node:fs/promises';
import { toRows } from '@legr/table';
import type { Page } from 'playwright-core';
import { Demo, isSkipped, makePdf, PDF } from './driver';

let demo: Demo, page: Page;

const rowsOf = async (table: number) => toRows((await demo.result()).tables[table]);
const focused = () => page.evaluate(() => document.activeElement?.ariaLabel ?? document.activeElement?.id);
/** How far a cell is from the top of the grid's window. */
const depthOf = (text: string) =>
  demo
    .cell(text)
    .evaluate((cell) =>
      Math.abs(cell.getBoundingClientRect().top - cell.closest('.scroller')!.getBoundingClientRect().top),
    );

/** Keeps the page's writes waiting until it goes away, as a slow disk would. */
const holdStorage = () =>
  new Promise((resolve) => {
    const opening = indexedDB.open('keyval-store');
    opening.onsuccess = () => {
      const store = opening.result.transaction('keyval', 'readwrite').objectStore('keyval');
      const ask = () => (store.count().onsuccess = ask);
      resolve(void ask());
    };
  });

/** A table of 70 rows over two pages, a page of prose, and another long table. */
function ledger() {
  return makePdf({ size: 'A4', margin: 50 }, (pdf) => {
    const table = (header: string[], from: number, rows: number) => {
      const row = (i: number) => [`${header[0]} ${i}`, `${100 + 7 * i}`, `${(3.17 * i).toFixed(2)}`];
      const body = Array.from({ length: rows }, (_, i) => row(from + i).slice(0, header.length));
      pdf.fontSize(11).table({ data: [header, ...body] });
    };
    table(['Item', 'Count', 'Price'], 1, 38);
    pdf.addPage();
    table(['Item', 'Count', 'Price'], 39, 32);
    pdf.addPage().text('This page only says that the year went well, and that the shops come next.');
    pdf.addPage();
    table(['Shop', 'Visitors'], 1, 30);
  });
}

(isSkipped() ? describe.skip : describe)('the editor in Chromium', () => {
  beforeAll(async () => {
    demo = await Demo.start();
    page = demo.page;
    await page.goto(demo.site.url);
    await demo.open(PDF);
  });

  afterEach(() => expect(demo.faults.splice(0)).toEqual([]));
  afterAll(() => demo?.close());

  test('a split undoes the merge of two rows', async () => {
    const before = await rowsOf(0);
    await demo.cell('Central').click();
    await demo.press('Shift+ArrowDown', 'Shift+End', 'Alt+M');
    expect(await page.locator('#focused-cell').innerText()).toMatch(/^Central.*Riverside/);
    await demo.press('Alt+S');
    expect(await rowsOf(0)).toEqual(before);
  });

  test('a merged cell is edited a line for each part, also over a reload that comes before the merge is stored', async () => {
    await page.evaluate(holdStorage);
    await demo.cell('Hill Street').click();
    await demo.press('Shift+ArrowUp', 'Alt+M', 'F2', 'Home');
    await page.keyboard.type('Upper ');
    await page.reload();
    expect(await page.getByLabel('Text of the cell').inputValue()).toBe('Riverside\nUpper Hill Street');
    await demo.press('Enter', 'Alt+S');
    expect((await rowsOf(0)).slice(3, 5).map(([name]) => name)).toEqual(['Riverside', 'Upper Hill Street']);
  });

  test('Alt+N takes the keyboard from a button to the cell, and another tab leaves its field open', async () => {
    await demo.cell('Upper Hill Street').click();
    await demo.press('Alt+Shift+S');
    await demo.button('Copy').focus();
    await demo.press('Alt+N');
    await page.keyboard.type('Northern Ri');
    // What a field gets when its tab is left. Under remote control, every tab keeps the focus.
    await page.getByLabel('Text of the cell').dispatchEvent('blur');
    await page.keyboard.type('dge');
    await demo.press('Alt+N');
    expect(await demo.cell('Northern Ridge').count()).toBe(1);
    expect(await page.locator('#focused-cell.doubtful').count()).toBe(1);
    await demo.press('Control+Z', 'Control+Z');
  });

  test('cells are copied, cut and pasted', async () => {
    await demo.cell('84,310').click();
    await page.keyboard.type('=1\n');
    await demo.press('Shift+ArrowRight', 'Control+C', 'ArrowDown', 'Control+V');
    expect(await page.evaluate(() => navigator.clipboard.readText())).toBe("'=1\t88,905");
    await demo.press('Control+X', 'ArrowLeft', 'Control+V');
    expect((await rowsOf(0))[3]).toEqual(['Riverside', '=1', '', '88,905', '6,215']);
    await demo.cell('Riverside').click();
    await demo.press('ArrowRight', 'ArrowRight', 'Control+C', 'ArrowLeft', 'Control+V');
    expect((await rowsOf(0))[3][1]).toBe('');
  });

  test('a long text wraps as it is typed, and is still there after a reload', async () => {
    const text = 'The market hall in the old town, next to the bridge';
    await demo.cell('Old Market').click();
    await demo.press('F2', 'Control+A');
    await page.keyboard.insertText(text);
    await page.reload();
    const field = page.getByLabel('Text of the cell');
    expect(await field.inputValue()).toBe(text);
    expect(
      await field.evaluate((area) => area.clientHeight > 40 && area.scrollHeight <= area.clientHeight),
    ).toBe(true);
    await demo.press('Enter');
    expect((await rowsOf(0))[5][0]).toBe(text);
  });

  test('a caption is edited, and another tab follows', async () => {
    const other = await page.context().newPage();
    await other.goto(demo.site.url);
    await other.getByRole('button', { name: 'report.pdf', exact: true }).click();
    await other.getByRole('button', { name: /^Table 1\. Loans/ }).click();
    await other.getByLabel('Caption').fill('Loans');
    await other.keyboard.press('Enter');
    await demo.button('Loans').waitFor();
    await other.close();
    expect((await demo.result()).tables[0].caption).toBe('Loans');
  });

  test('the focus stays in the page at the last page and after a table is removed', async () => {
    await demo.button('Next page').press('Enter');
    expect(await focused()).toBe('Next page');
    await demo.button('Remove table').press('Enter');
    expect(await focused()).toBe('panel');
  });

  test('a page without a table keeps the downloads', async () => {
    expect(await page.locator('#panel').innerText()).toContain('No table on this page');
    expect((await demo.result()).tables).toHaveLength(1);
    expect(await demo.button('Save for fine-tuning').isEnabled()).toBe(true);
  });

  test('on a phone the first screen shows cells', async () => {
    await demo.button('Previous table').click();
    const size = page.viewportSize()!;
    await page.setViewportSize({ width: 360, height: 600 });
    const bottom = await demo
      .cell('Central')
      .evaluate((cell) => cell.getBoundingClientRect().bottom + scrollY);
    const width = await page.evaluate(() => document.documentElement.scrollWidth);
    await page.setViewportSize(size);
    expect(bottom).toBeLessThan(600);
    expect(width).toBe(360);
  });

  test('at 320 px the menus stay on the screen, and Next page under the finger', async () => {
    const size = page.viewportSize()!;
    await page.setViewportSize({ width: 320, height: 600 });
    for (const menu of await page.locator('.menu').all()) {
      await menu.locator('summary').click();
      const { x, width } = (await menu.locator('> div').boundingBox())!;
      expect([x >= 0, x + width <= 320]).toEqual([true, true]);
      await demo.press('Escape');
    }
    const before = await demo.button('Next page').boundingBox();
    await demo.button('Next page').click();
    expect(await demo.button('Next page').boundingBox()).toEqual(before);
    await page.setViewportSize(size);
  });

  test('Back leads to the start page, and Forward to the file', async () => {
    await page.goBack();
    await demo.button('Choose a file').waitFor();
    await page.goForward();
    await demo.cell('Central').waitFor();
  });

  test('the grid follows the page, and another table opens at its top', async () => {
    await demo.open({ name: 'ledger.pdf', buffer: await ledger() });
    await demo.button('Next page').click();
    expect(await depthOf('Item 39')).toBeLessThan(15);
    await demo.button('Next table').click();
    expect(await depthOf('Shop')).toBeLessThan(15);
  });

  test('a region over some rows of a long table loses none of the others', async () => {
    const items = async () =>
      (await demo.result()).tables.map((table) =>
        toRows(table)
          .flat()
          .filter((text) => /Item \d/.test(text)),
      );
    await demo.button('Previous page').click();
    await demo.button('Previous page').click();
    await demo.drawRegion(0.01, 0.2, 0.99, 0.31);
    const [rest, drawn] = await items();
    expect(drawn.length).toBeGreaterThan(2);
    expect(new Set([...rest, ...drawn]).size).toBe(70);
  });

  test('a file without a table says so', async () => {
    const prose = await makePdf({}, (pdf) =>
      pdf.text('The year went well.').addPage().text('So did the next.'),
    );
    await demo.open({ name: 'prose.pdf', buffer: prose });
    expect(await page.locator('#panel h3').innerText()).toBe('No table on any of the 2 pages');
  });

  test('a file that version 1 stored opens, and the new models read it again', async () => {
    const entries = await readFile(new URL('../src/state/fixtures/storage-v1.json', import.meta.url), 'utf8');
    await page.evaluate(async (json) => {
      const revive = (_: string, value: { base64?: string; name?: string; type?: string } | null) =>
        value?.base64
          ? new File(
              [Uint8Array.from(atob(value.base64), (byte) => byte.charCodeAt(0))],
              value.name ?? '',
              value,
            )
          : value;
      const opening = indexedDB.open('keyval-store');
      await new Promise((resolve) => (opening.onsuccess = resolve));
      const store = opening.result.transaction('keyval', 'readwrite').objectStore('keyval');
      for (const [key, value] of JSON.parse(json, revive)) store.put(value, key);
    }, entries);
    await demo.button('Back to the start').click();
    await demo.button('loans.pdf').click();
    await demo.cell('84,310 88,906').waitFor();
    await page.locator('.masthead summary').click();
    await demo.button('Recognize again').click();
    await demo.cell('88,905').waitFor();
    await demo.button('Undo').click();
    expect((await rowsOf(0))[1]).toEqual(['Central', '84,310 88,906', '']);
  });
});
