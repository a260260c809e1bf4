import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { parseResult, type Result } from '@legr/table';
import PdfKit from 'pdfkit';
import type { Browser, Locator, Page } from 'playwright-core';
import { launch, obstacle, serveDemo, type Site } from './browser';

export const ROOT = fileURLToPath(new URL('../../../', import.meta.url));
export const [IMAGE, PDF] = ['ruled.png', 'report.pdf'].map((name) => join(ROOT, 'samples', name));

/** A path, or a file in memory. */
type Upload = string | { name: string; buffer: Buffer };

/** Whether tests that lack `missing` are skipped. In CI they fail instead. */
export function isSkipped(missing = obstacle()): boolean {
  if (missing) process.stderr.write(`A browser test of the demo cannot run: ${missing}.\n`);
  return missing !== undefined && process.env.CI !== 'true';
}

export function makePdf(
  options: PDFKit.PDFDocumentOptions,
  draw: (pdf: PDFKit.PDFDocument) => void,
): Promise<Buffer> {
  const pdf = new PdfKit(options);
  draw(pdf);
  pdf.end();
  return buffer(pdf);
}

/** The built page in Chromium, used as a person would use it. */
export class Demo {
  /** Errors on the page and in its console, and any `alert`. */
  readonly faults: string[] = [];
  readonly requests: string[] = [];

  private constructor(
    private readonly browser: Browser,
    readonly site: Site,
    readonly page: Page,
    /** Takes the downloads. */
    readonly folder: string,
  ) {
    page.context().on('request', (request) => this.requests.push(request.url()));
    page.on('pageerror', (error) => this.faults.push(String(error)));
    page.on('console', (message) => message.type() === 'error' && this.faults.push(message.text()));
    page.on('dialog', (dialog) => {
      if (dialog.type() === 'alert') this.faults.push(`a script ran: ${dialog.message()}`);
      return dialog.accept();
    });
  }

  /** The page is not loaded yet. */
  static async start(): Promise<Demo> {
    const missing = obstacle();
    if (missing) throw new Error(missing);
    const [browser, site, folder] = await Promise.all([
      launch(),
      serveDemo(),
      mkdtemp(join(tmpdir(), 'legr-demo-')),
    ]);
    const context = await browser.newContext({ permissions: ['clipboard-read', 'clipboard-write'] });
    context.setDefaultTimeout(90_000);
    return new Demo(browser, site, await context.newPage(), folder);
  }

  async close(): Promise<void> {
    await this.browser.close();
    this.site.close();
    await rm(this.folder, { recursive: true });
  }

  button(name: string): Locator {
    return this.page.getByRole('button', { name, exact: true });
  }

  cell(text: string): Locator {
    return this.page.locator('#grid td').getByText(text, { exact: true });
  }

  async press(...keys: string[]): Promise<void> {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  async upload(file: Upload): Promise<void> {
    if (await this.button('Back to the start').isVisible()) await this.button('Back to the start').click();
    await this.choose('Choose a file', file);
  }

  async open(file: Upload): Promise<void> {
    await this.upload(file);
    await this.page.locator('.workspace').waitFor();
  }

  async useWeights(file: Upload): Promise<void> {
    await this.page.locator('.masthead summary').click();
    await this.choose('Load fine-tuned weights…', file);
  }

  /** A PNG of a ruled table, in Arimo's letters for `script`. Cells are parted by `|`. */
  async picture(script: string, rows: string[]): Promise<Buffer> {
    const face = async (subset: string): Promise<string> => {
      const path = `apps/demo/node_modules/@fontsource/arimo/files/arimo-${subset}-400-normal.woff2`;
      const font = await readFile(join(ROOT, path), 'base64');
      return `@font-face { font-family: ${subset}; src: url(data:font/woff2;base64,${font}) }`;
    };
    const sheet = await this.browser.newPage();
    await sheet.setContent(`<!doctype html><style>
      ${await face('latin')} ${await face(script)}
      body { width: max-content; padding: 30px; font: 24px latin, ${script} }
      table { border-collapse: collapse } td { padding: 8px 24px; border: 1px solid }
    </style><table>${rows.map((row) => `<tr><td>${row.replaceAll('|', '<td>')}`).join('')}</table>`);
    return sheet
      .locator('body')
      .screenshot()
      .finally(() => sheet.close());
  }

  /** Drags over the page's picture. The corners are shares of its width and height. */
  async drawRegion(x0: number, y0: number, x1: number, y1: number): Promise<void> {
    await this.button('Draw a region').click();
    const { x, y, width, height } = await this.page
      .locator('.canvas image')
      .evaluate((image) => image.getBoundingClientRect());
    await this.page.mouse.move(x + x0 * width, y + y0 * height);
    await this.page.mouse.down();
    await this.page.mouse.move(x + x1 * width, y + y1 * height);
    await this.page.mouse.up();
    await this.page.locator('[aria-label=Undo]:not([aria-disabled])').waitFor();
  }

  /** Clicks a button, and gives the path of the file that it downloads. */
  async download(name: string): Promise<string> {
    const [file] = await Promise.all([this.page.waitForEvent('download'), this.button(name).click()]);
    const path = join(this.folder, file.suggestedFilename());
    await file.saveAs(path);
    return path;
  }

  async exported(format: string): Promise<string> {
    await this.page.getByText('Download', { exact: true }).click();
    return readFile(await this.download(format), 'utf8');
  }

  async result(): Promise<Result> {
    return parseResult(await this.exported('JSON'));
  }

  private async choose(name: string, file: Upload): Promise<void> {
    const [chooser] = await Promise.all([this.page.waitForEvent('filechooser'), this.button(name).click()]);
    await chooser.setFiles(typeof file === 'string' ? file : { ...file, mimeType: '' });
  }
}
