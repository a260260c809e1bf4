import { InputError } from '@legr/table';
import { numberIn, segmentOf, sizedBox } from './boxes';
import { PageList } from './pages';
import { onPage, PIXELS } from './placement';
import type { FilePage } from './types';

const PAGE_LEVEL = 1;
const WORD_LEVEL = 5;
const TEXT_COLUMN = 11;

export function isTsv(text: string): boolean {
  return /^(level\tpage_num\t|(-?\d+\t){10})/.test(text);
}

/** Tesseract's TSV. Nothing in it is quoted, so a CSV parser would misread a word with a quote mark. */
export function readTsv(text: string): FilePage[] {
  const pages = new PageList(PIXELS);
  text.split(/\r\n?|\n/).forEach((line, index) => {
    if (line.startsWith('level\t') && !line.includes('\ttext'))
      throw new InputError('The TSV has no text column.');
    if (line.trim() === '' || line.startsWith('level\t')) return;
    const entry = `Line ${index + 1}`;
    const fields = line.split('\t');
    const [level, number, , , , , left, top, width, height, confidence] = fields.map((field) =>
      numberIn(field.replace(',', '.')),
    );
    if (fields.length < TEXT_COLUMN || !Number.isInteger(level) || !Number.isInteger(number)) {
      throw new InputError(`${entry}: expected the 12 tab-separated columns of Tesseract's TSV.`);
    }
    const page = level === PAGE_LEVEL ? pages.start(number) : pages.page(number);
    if (level === PAGE_LEVEL) page.placeOn = onPage(width, height);
    if (level !== WORD_LEVEL) return;
    page.segments.push(
      segmentOf(fields[TEXT_COLUMN] ?? '', sizedBox([left, top, width, height], entry), confidence / 100),
    );
  });
  return pages.all();
}
