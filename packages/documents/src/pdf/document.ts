import { InputError } from '@legr/table';
import { checkPages } from '../limits';
import type { PageSelection } from '../open-options';
import type { DocumentPage, OpenOptions } from '../types';
import { PdfFile } from './pdfium/file';
import { readPdfPage } from './page';
import { loadPdfium } from './pdfium/pdfium';
import { lastIndexOf, LATIN1 } from './pdfium/streams';
import { explained } from './pdfium/loaded-page';

/** The file is opened anew after PDFium has read this many bytes, which it would otherwise keep. */
const MOST_KEPT = 128 * 2 ** 20;
/** In bytes after `startxref`: where the objects of a later revision would have begun, and the room for its number. */
const [LONGEST_TRAILER, LONGEST_OFFSET] = [4096, 256];

/**
 * The file without what follows its end, such as a web server's HTML. If the end is missing, PDFium would make do
 * with the objects that are left, and whole pages would go missing without a word.
 */
function upToEnd(bytes: Uint8Array): Uint8Array {
  const end = lastIndexOf(bytes, 'startxref');
  if (end < 0 && lastIndexOf(bytes, '%%EOF') >= 0) return bytes;
  if (end >= 0 && !/\d\s+\d+\s+obj\b/.test(LATIN1.decode(bytes.subarray(end, end + LONGEST_TRAILER))))
    return bytes.subarray(0, end + LONGEST_OFFSET);
  throw new InputError('The PDF is truncated: its end is missing. Copy or download it again.', {
    code: 'DAMAGED_FILE',
  });
}

/** Opens the file, which the caller must close, and selects its pages. */
async function open(
  bytes: Uint8Array,
  selection: PageSelection,
  { pdf, password }: OpenOptions,
): Promise<{ file: PdfFile; numbers: number[] }> {
  if (!pdf) throw new InputError('Reading a PDF needs the `pdf` option.');
  const whole = upToEnd(bytes);
  const pdfium = await loadPdfium(pdf);
  let file: PdfFile | undefined;
  try {
    file = new PdfFile(pdfium, whole, password);
    selection.check(file.pageCount);
    const numbers = Array.from({ length: file.pageCount }, (_, index) => index + 1).filter(selection.has);
    checkPages(numbers.length);
    return { file, numbers };
  } catch (error) {
    const failure = explained(error, pdfium, 'The PDF');
    file?.close();
    throw failure;
  }
}

export async function listPdfPages(
  bytes: Uint8Array,
  selection: PageSelection,
  options: OpenOptions,
): Promise<number[]> {
  const { file, numbers } = await open(bytes, selection, options);
  file.close();
  return numbers;
}

export async function* readPdf(
  bytes: Uint8Array,
  selection: PageSelection,
  options: OpenOptions,
): AsyncGenerator<DocumentPage> {
  const opened = await open(bytes, selection, options);
  let { file } = opened;
  let subject = 'The PDF';
  try {
    if (file.isEncrypted && bytes.length < MOST_KEPT) file = file.reopened(file.decrypted());
    for (const number of opened.numbers) {
      subject = `Page ${number} of the PDF`;
      if (file.bytesRead > MOST_KEPT) file = file.reopened();
      const page = file.turnTo(number);
      yield { ...(await readPdfPage(page, options)), pageCount: file.pageCount, mediaBox: page.mediaBox };
    }
  } catch (error) {
    throw explained(error, file.pdfium, subject);
  } finally {
    file.close();
  }
}
