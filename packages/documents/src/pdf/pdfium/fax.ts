import { onePage, type Pdfium } from './pdfium';
import type { StoredStream } from './streams';

/** Two ends of line close a fax. A line's end may be followed by a bit that tells how the next is coded. */
const END_OF_BLOCK = /0{11}11?0{11,}1/;
const TAIL = 16;

/** The last row of a fax whose white pixels are decoded as 0 or as 1. */
function lastRow(pdfium: Pdfium, { dictionary, data }: StoredStream, blackIs1: boolean): string {
  const { api } = pdfium;
  const entries = (keys: string): string =>
    dictionary.match(new RegExp(`/(${keys})(?=[\\s-])\\s*[-\\w]+`, 'g'))?.join('') ?? '';
  const head =
    onePage([1, 1], '/XObject<</I 5 0 R>>', '/I Do') +
    `5 0 obj<</Subtype/Image/ColorSpace/DeviceGray/BitsPerComponent 1${entries('Width|Height')}/Length ${data.length}` +
    `/Filter/CCITTFaxDecode/DecodeParms<</BlackIs1 ${blackIs1}${entries('K|Columns|EndOfLine|EncodedByteAlign')}>>>>stream\n`;
  return pdfium.withFirstPage([head, data, '\nendstream endobj\n'], (page) => {
    const bitmap = api.FPDFImageObj_GetBitmap(api.FPDFPage_GetObject(page, 0));
    const stride = api.FPDFBitmap_GetStride(bitmap);
    // The very last row may end in the middle of a byte, and some writers count one too many.
    const start =
      api.FPDFBitmap_GetBuffer(bitmap) + stride * Math.max(0, api.FPDFBitmap_GetHeight(bitmap) - 3);
    const row = pdfium.bytes.subarray(start, start + api.FPDFBitmap_GetWidth(bitmap)).join();
    api.FPDFBitmap_Destroy(bitmap);
    return row;
  });
}

/**
 * Whether a fax has fewer rows than its picture. Its closing code is optional, and PDFium fills in missing rows as
 * if they were blank. But only real rows change when black and white are swapped.
 */
export function lacksRows(pdfium: Pdfium, stream: StoredStream): boolean {
  const tail = Array.from(stream.data.subarray(-TAIL), (byte) => byte.toString(2).padStart(8, '0'));
  // The coding is not known where the dictionary refers to other objects for it.
  if (
    END_OF_BLOCK.test(tail.join('')) ||
    /\/(DecodeParms|Width|Height)[\s[]*\d+ \d+ R/.test(stream.dictionary)
  )
    return false;
  return lastRow(pdfium, stream, true) === lastRow(pdfium, stream, false);
}
