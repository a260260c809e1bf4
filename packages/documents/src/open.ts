import { InputError } from '@legr/table';
import { readScan } from './image';
import { checkSegments } from './limits';
import { areaToRead, checkOptions, givenSegments, requireOcr, selectPages } from './open-options';
import type { PageSelection } from './open-options';
import { sniff } from './open-sniff';
import { listPdfPages, readPdf } from './pdf';
import type { DocumentPage, OpenOptions } from './types';
import { asUnread, OCR_OFF } from './unread';

async function* readImages(
  bytes: Uint8Array,
  selection: PageSelection,
  options: OpenOptions,
): AsyncGenerator<DocumentPage> {
  if (!options.decodeImages) throw new InputError('Reading an image needs the `decodeImages` option.');
  let number = 0;
  for await (const decoded of options.decodeImages(bytes)) {
    if (!selection.has(++number)) continue;
    const [, , width, height] = decoded.toSource([0, 0, decoded.image.width, decoded.image.height]);
    const source = { width, height, unit: 'px' } as const;
    const region = options.region && areaToRead({ number, ...source }, options.region);
    const segments = givenSegments(options, { number, ...source, pixels: decoded });
    const read =
      !segments && options.ocr === false
        ? OCR_OFF
        : await readScan(decoded, {
            number,
            ocr: segments ? undefined : requireOcr(options, number),
            segments,
            region,
          }).catch(asUnread);
    if ('code' in read)
      yield {
        ...(await readScan(decoded, { number, segments: [] })),
        textSource: 'none',
        unread: read,
        source,
      };
    else yield { ...read, source };
    if (number === selection.last) break;
  }
  selection.check(number);
}

/** The numbers of the pages that `openDocument` would give for a PDF, without reading any. An image has no such list. */
export async function listPages(bytes: Uint8Array, options: OpenOptions = {}): Promise<number[] | undefined> {
  return sniff(bytes) === 'pdf' ? listPdfPages(bytes, selectPages(options.pages), options) : undefined;
}

/** Streams the pages of a PDF or an image file. Only the current page is held in memory. */
export async function* openDocument(
  bytes: Uint8Array,
  options: OpenOptions = {},
): AsyncGenerator<DocumentPage> {
  checkOptions(options);
  const selection = selectPages(options.pages);
  const read = sniff(bytes) === 'pdf' ? readPdf : readImages;
  for await (const page of read(bytes, selection, options)) {
    checkSegments(page.segments.length);
    yield page;
  }
}
