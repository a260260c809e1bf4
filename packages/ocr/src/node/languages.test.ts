import { mkdtempSync, readdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { createCanvas, GlobalFonts } from '@napi-rs/canvas';
import { loadOcr } from '.';
import { readerFor } from './languages';

const { resolve } = createRequire(import.meta.url);
const folder = mkdtempSync(join(tmpdir(), 'legr-ocr-'));
const english = join(dirname(resolve('@tesseract.js-data/eng')), '4.0.0_best_int/eng.traineddata.gz');
symlinkSync(english, join(folder, 'own.traineddata.gz'));
writeFileSync(join(folder, 'bad.traineddata'), 'not a model');
afterAll(() => rmSync(folder, { recursive: true }));

GlobalFonts.registerFromPath(resolve('@fontsource/arimo/files/arimo-latin-400-normal.woff2'), 'Arimo');
const context = createCanvas(300, 60).getContext('2d');
context.font = '22px Arimo';
context.fillText('Total “due”', 10, 40);
context.fillText('42', 240, 40);
const { data } = context.getImageData(0, 0, 300, 60);
const image = { width: 300, height: 60, data: new Uint8Array(300 * 60).map((_, i) => 255 - data[4 * i + 3]) };

test('built-in languages start no Tesseract', async () => {
  expect(await readerFor(['deu', 'rus', 'chi_sim', 'vie'])).toBeUndefined();
});

test('another language is read by Tesseract, from a folder, and nothing is written', async () => {
  const ocr = await loadOcr({ languages: ['own', 'deu'], languagePath: folder, threads: 1 });
  const words = await ocr.read(image);
  await ocr.close();
  // The built-in reader writes no curly quotes.
  expect(words.map(({ text }) => text)).toEqual(['Total', '“due”', '42']);
  expect(Math.abs(words[0].box[0] - 10)).toBeLessThan(3);
  expect(readdirSync(folder)).toHaveLength(2);
  expect(readdirSync('.').filter((name) => name.includes('traineddata'))).toEqual([]);
});

test.each([
  [['eng', 'xyz'], /Install the packages tesseract.js and @tesseract.js-data\/xyz/],
  [['../eng'], /not an OCR language code/],
  [['eng', 'bad'], /bad.traineddata did not load: it is not a whole model/],
])('%j get a message', async (languages, message) => {
  await expect(loadOcr({ languages, languagePath: folder })).rejects.toMatchObject({
    name: 'InputError',
    message: expect.stringMatching(message),
  });
});
