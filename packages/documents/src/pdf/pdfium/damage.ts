import { Z_OK, Z_STREAM_END, Z_SYNC_FLUSH, zlibInflate, zlibInflateInit2, ZStream } from 'pako';
import { lacksRows } from './fax';
import type { Pdfium } from './pdfium';
import { inflated, LATIN1, type StoredStream } from './streams';

/** How much of a stream's end shows whether it stops in the middle of an operation. */
const TAIL = 256;
const [ZLIB, RAW] = [15, -15];
const SPACE = 32;
const ENDS_EARLY = 'ends early';

let window: Uint8Array<ArrayBuffer> | undefined;

/** Inflates `data` and keeps only the end of the result. `rest` is what follows a whole stream. */
function inflate(data: Uint8Array, format: number): { tail: string; rest?: Uint8Array; error?: string } {
  const stream = new ZStream();
  zlibInflateInit2(stream, format);
  window ??= new Uint8Array(1 << 18);
  Object.assign(stream, { input: data, next_in: 0, avail_in: data.length, output: window });
  let status: number;
  do {
    [stream.next_out, stream.avail_out] = [0, window.length];
    status = zlibInflate(stream, Z_SYNC_FLUSH);
  } while (status === Z_OK && stream.avail_out === 0);
  const tail = LATIN1.decode(window.subarray(Math.max(0, stream.next_out - TAIL), stream.next_out));
  if (status === Z_STREAM_END) return { tail, rest: data.subarray(stream.next_in) };
  return { tail, error: stream.msg };
}

/** Decodes the ASCII85 in which ReportLab and Distiller wrap compressed data. */
function fromAscii85(text: Uint8Array): Uint8Array {
  const digits = LATIN1.decode(text)
    .replace(/~[^]*|\s/g, '')
    .replaceAll('z', '!!!!!');
  const bytes = new DataView(new ArrayBuffer(4 * Math.ceil(digits.length / 5)));
  for (let at = 0; at < digits.length; at += 5) {
    let value = 0;
    for (let digit = at; digit < at + 5; digit++) value = 85 * value + (digits.charCodeAt(digit) || 117) - 33;
    bytes.setUint32((4 * at) / 5, value);
  }
  return new Uint8Array(bytes.buffer, 0, bytes.byteLength - ((5 - (digits.length % 5)) % 5));
}

/** Whether page content stops inside a string. A page's streams may part only between tokens. An inline picture may hold any byte. */
const stopsInString = (tail: string): boolean =>
  /\sT[jJdDmf]\s[^%]*[^\\]\([^()]*$/.test(tail.replace(/^[^]*EI(?=\s|$)/, '').replace(/[)\]]T/g, ') T'));

function inflationFault({ platform }: Pdfium, data: Uint8Array): string | undefined {
  const whole = inflated(data, platform.inflate);
  if (whole) return stopsInString(LATIN1.decode(whole.subarray(-TAIL))) ? ENDS_EARLY : undefined;
  if (data.every((byte) => byte <= SPACE)) return undefined;
  const { tail, rest, error } = inflate(data, ZLIB);
  if (rest) return stopsInString(tail) ? ENDS_EARLY : undefined;
  // Some producers leave out the checksum or the last, empty block. Nothing is lost by that.
  const bare = inflate(data.subarray(2), RAW);
  const lacksChecksum =
    bare.rest && (bare.rest.length < 4 || bare.rest.subarray(0, 4).every((byte) => byte === 0));
  const isFlushed = !error && /\0\0ÿÿ\s*$/.test(LATIN1.decode(data.subarray(-6)));
  if (lacksChecksum || isFlushed || (bare.rest && error === 'invalid distance too far back'))
    return undefined;
  return error ? `cannot be decompressed (${error})` : ENDS_EARLY;
}

/** Whether LZW data has its closing code. The codes grow wider as their table fills, mostly one code `early`. */
function closesLzw(data: Uint8Array, early: number): boolean {
  const [clear, close] = [256, 257];
  for (let bit = 0, known = close, width = 9; bit + width <= 8 * data.length;) {
    const at = bit >> 3;
    const code =
      ((((data[at] << 16) | (data[at + 1] << 8) | data[at + 2]) << (bit & 7)) & 0xffffff) >> (24 - width);
    if (code === close) return true;
    bit += width;
    known = code === clear ? close : known + 1;
    width = Math.min(12, 32 - Math.clz32(known + early));
  }
  return false;
}

function closesRuns(data: Uint8Array): boolean {
  let at = 0;
  while (at < data.length && data[at] !== 128) at += data[at] < 128 ? data[at] + 2 : 2;
  return at <= data.length;
}

/** Whether the last marker of a JPEG that starts or ends its pixels is the one that ends them. */
function closesJpeg(data: Uint8Array): boolean {
  const [startOfScan, endOfImage] = [0xda, 0xd9];
  const at = data.findLastIndex(
    (byte, index) => (byte === startOfScan || byte === endOfImage) && data[index - 1] === 0xff,
  );
  return data[at] === endOfImage;
}

function closesPlain({ dictionary, data }: StoredStream): boolean {
  const tail = LATIN1.decode(data.subarray(-TAIL));
  const isShort = data.length + 2 < Number(/\/Length\s+(\d+)\s*[/>]/.exec(dictionary)?.[1]);
  return !stopsInString(tail) && !(isShort && tail.lastIndexOf('BT') > tail.lastIndexOf('ET'));
}

function isWhole(pdfium: Pdfium, stream: StoredStream, filter?: string): boolean {
  const { dictionary, data } = stream;
  if (filter === undefined) return closesPlain(stream);
  if (filter.startsWith('/LZW'))
    return data.length < 3 || closesLzw(data, /\/EarlyChange\s+0/.test(dictionary) ? 0 : 1);
  if (/^\/R(L|unLength)/.test(filter)) return closesRuns(data);
  if (/^\/(DCT|JPX)/.test(filter)) return closesJpeg(data);
  return !filter.startsWith('/CC') || !lacksRows(pdfium, stream);
}

/** What is wrong with a stream, if anything. PDFium would use the part before the fault without a word. */
export function faultOf(pdfium: Pdfium, { dictionary, data }: StoredStream): string | undefined {
  const listed = /\/Filter\s*(\[[^\]]*|\/\w+|\d)/.exec(dictionary)?.[1];
  const filters = listed === undefined ? [] : [...(listed.match(/\/\w+|\d/g) ?? [])];
  if (/^\/A(SCII)?85/.test(filters[0])) {
    if (filters.length === 1)
      return LATIN1.decode(data.subarray(-TAIL)).includes('~') ? undefined : ENDS_EARLY;
    data = fromAscii85(data);
    filters.shift();
  }
  if (filters.at(0)?.startsWith('/Fl')) return inflationFault(pdfium, data);
  return isWhole(pdfium, { dictionary, data }, filters.at(0)) ? undefined : ENDS_EARLY;
}
