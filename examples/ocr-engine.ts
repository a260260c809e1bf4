/** Another OCR engine. This one is stock tesseract.js on the whole image; a cloud service fits the same way. */
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { extract, toMarkdown, type OcrEngine } from '@legr/extract';
import { createWorker, OEM, PSM } from 'tesseract.js';

const english = dirname(createRequire(import.meta.url).resolve('@tesseract.js-data/eng'));
const worker = await createWorker('eng', OEM.LSTM_ONLY, {
  langPath: join(english, '4.0.0_best_int'),
  cacheMethod: 'none',
});
await worker.setParameters({ tessedit_pageseg_mode: PSM.SINGLE_BLOCK });

// An engine gets an upright grey image, and gives words or lines with their boxes in its pixels.
const ocr: OcrEngine = {
  async read({ width, height, data }) {
    const pgm = Buffer.concat([Buffer.from(`P5 ${width} ${height} 255\n`), data]);
    const { data: page } = await worker.recognize(pgm, {}, { blocks: true });
    const lines = (page.blocks ?? []).flatMap((block) => block.paragraphs).flatMap(({ lines }) => lines);
    const words = lines.flatMap(({ words }) => words);
    console.log(`The engine read ${words.length} words.`);
    return words.map(({ text, bbox: { x0, y0, x1, y1 } }) => ({ text, box: [x0, y0, x1, y1] }));
  },
};

const { tables } = await extract(new URL('../samples/financial.png', import.meta.url), {
  ocr,
  cropped: true,
});
console.log(toMarkdown(tables[0]));
await worker.terminate();
