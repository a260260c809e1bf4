import { InputError } from '@legr/table';
import { checkPages } from '../limits';
import type { PageSelection } from '../open-options';
import type { DocumentPage, OpenOptions } from '../types';
import { loadContent } from './content';
import { readPdfPage } from './page';
import { startPdfjs } from './pdfjs';

/** pdf.js keeps every font and shared picture that it has met. They are dropped after this many pages. */
const PAGES_PER_CLEANUP = 50;

function lastIndexOf(bytes: Uint8Array, text: string, floor = 0): number {
  for (let at = bytes.length - text.length; at >= floor; at--) {
    let matched = 0;
    while (matched < text.length && bytes[at + matched] === text.charCodeAt(matched)) matched++;
    if (matched === text.length) return at;
  }
  return -1;
}

/** pdf.js would make do with the objects that are left, and whole pages would go missing without a word. */
function checkWhole(bytes: Uint8Array): void {
  const end = lastIndexOf(bytes, 'startxref');
  if (end >= 0 ? lastIndexOf(bytes, ' obj', end) < 0 : lastIndexOf(bytes, '%%EOF') >= 0) return;
  throw new InputError('The PDF is truncated: its end is missing. Copy or download it again.');
}

function refusal(subject: string, cause: unknown, password?: string): InputError {
  if (cause instanceof InputError) return cause;
  const { name, message } = cause as Error;
  if (name === 'PasswordException') {
    const remedy = password ? 'the password is wrong' : 'needs a password';
    return new InputError(`The PDF is encrypted${password ? ',' : ''} and ${remedy}.`, { cause });
  }
  const fault = /encryption/i.test(message) ? 'encrypted by a method that is not supported' : 'damaged';
  return new InputError(`${subject} is ${fault} (${message.replace(/\.$/, '')}).`, { cause });
}

export async function* readPdf(
  bytes: Uint8Array,
  selection: PageSelection,
  options: OpenOptions,
): AsyncGenerator<DocumentPage> {
  const { pdf: platform, password } = options;
  if (!platform) throw new InputError('Reading a PDF needs the `pdf` option.');
  checkWhole(bytes);
  const { pdfjs, task } = await startPdfjs(bytes, platform, password);
  try {
    const document = await task.promise.catch((cause: unknown) => {
      throw refusal('The PDF', cause, password);
    });
    const pageCount = document.numPages;
    selection.check(pageCount);
    const numbers = Array.from({ length: pageCount }, (_, index) => index + 1).filter(selection.has);
    checkPages(numbers.length);
    for (const [index, number] of numbers.entries()) {
      const content = await loadContent(pdfjs, platform, document, number).catch((cause: unknown) => {
        throw refusal(`Page ${number} of the PDF`, cause);
      });
      try {
        yield { ...(await readPdfPage(content, options)), pageCount };
      } finally {
        await content.release();
      }
      if ((index + 1) % PAGES_PER_CLEANUP === 0) await document.cleanup();
    }
  } finally {
    await task.destroy();
  }
}
