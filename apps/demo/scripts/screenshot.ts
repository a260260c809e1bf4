/** Writes the README's picture from the built page. */
import { mkdir } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import sharp from 'sharp';
import { launch, obstacle, serveDemo } from '../e2e/browser';

const FOLDER = new URL('../../../docs/images/', import.meta.url);

const missing = obstacle();
if (missing) throw new Error(missing);
const [browser, site] = await Promise.all([launch(), serveDemo()]);
try {
  const page = await browser.newPage({ viewport: { width: 1280, height: 780 }, deviceScaleFactor: 1.5 });
  page.setDefaultTimeout(120_000);
  await page.goto(site.url);
  await page.getByRole('button', { name: 'Borderless' }).click();
  await page.getByRole('tab', { name: 'Method' }).click();
  await page.getByRole('button', { name: /^L2/ }).click();
  await page.getByRole('button', { name: '4.9', exact: true }).click();
  await mkdir(FOLDER, { recursive: true });
  await sharp(await page.screenshot({ fullPage: true }))
    .png({ palette: true, dither: 0 })
    .toFile(fileURLToPath(new URL('demo.png', FOLDER)));
} finally {
  await browser.close();
  site.close();
}
