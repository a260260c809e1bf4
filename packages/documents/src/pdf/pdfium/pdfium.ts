import type { WrappedPdfiumModule } from '@embedpdf/pdfium';
import type { Box } from '@legr/table';
import type { PdfPlatform } from '../../types';

/** PDFium's C functions. Handles, pointers and booleans are all numbers. */
export type Api = Record<Exclude<keyof WrappedPdfiumModule, 'pdfium'> | 'malloc' | 'free', Call>;
type Call = (...values: number[]) => number;

type Runtime = WrappedPdfiumModule['pdfium'] & { HEAPU8: Uint8Array };

interface Results {
  ints: Int32Array;
  floats: Float32Array;
  doubles: Float64Array;
}

/** The bytes at `out`. Longer strings get memory of their own. */
const SCRATCH = 1024;
const REMOVE_SECURITY = 3;

/** One instance of PDFium, called without the wrappers of its package, which cost more than most calls. */
export class Pdfium {
  readonly api: Api;
  /** Where calls write their results. Each call may overwrite the last one's. */
  readonly out: number;
  /** Set once a call has trapped, after which the instance's memory cannot be trusted. */
  crashed = false;
  private views?: Results;

  constructor(
    private readonly runtime: Runtime,
    readonly platform: PdfPlatform,
  ) {
    this.api = runtime.wasmExports as unknown as Api;
    this.api.PDFiumExt_Init();
    this.out = this.allocate(SCRATCH);
  }

  /** All of its memory. The view is void once the memory grows. */
  get bytes(): Uint8Array {
    return this.runtime.HEAPU8;
  }

  /** Views of the memory at `out`. */
  results(): Results {
    // A view is emptied when the memory grows.
    if (!this.views?.ints.length) {
      const { buffer } = this.bytes;
      const [ints, floats] = [new Int32Array(buffer, this.out, 16), new Float32Array(buffer, this.out, 16)];
      this.views = { ints, floats, doubles: new Float64Array(buffer, this.out, 8) };
    }
    return this.views;
  }

  int(index = 0): number {
    return this.results().ints[index];
  }

  float(index = 0): number {
    return this.results().floats[index];
  }

  /** The rectangle that a call has written, in PDF user space. */
  rect(): Box {
    return [this.float(0), this.float(3), this.float(2), this.float(1)];
  }

  putInts(pointer: number, values: readonly number[]): void {
    new Int32Array(this.bytes.buffer, pointer, values.length).set(values);
  }

  allocate(size: number): number {
    const pointer = this.api.malloc(size) >>> 0;
    if (!pointer) throw new RangeError('PDFium is out of memory.');
    return pointer;
  }

  /** Calls `use` with `text` as a C string in UTF-8. */
  withString<T>(text: string, use: (pointer: number) => T): T {
    const encoded = new TextEncoder().encode(`${text}\0`);
    const pointer = this.allocate(encoded.length);
    this.bytes.set(encoded, pointer);
    const result = use(pointer);
    this.api.free(pointer);
    return result;
  }

  /** The result of a call that fills a buffer if it is large enough, and returns the size that it needs. */
  filled(fill: (buffer: number, size: number) => number): Uint8Array {
    // The start of the scratch memory stays free for calls that write the size there.
    const [near, room] = [this.out + 16, SCRATCH - 16];
    const size = fill(near, room);
    if (size <= room) return this.bytes.slice(near, near + size);
    const buffer = this.allocate(size);
    fill(buffer, size);
    const result = this.bytes.slice(buffer, buffer + size);
    this.api.free(buffer);
    return result;
  }

  /** The same for a call that gives a C string. */
  string(fill: (buffer: number, size: number) => number, decoder = UTF16): string {
    return decoder.decode(this.filled(fill)).replace(/\0$/, '');
  }

  /** A document as a file, without encryption or streams of objects. */
  saved(document: number): Uint8Array {
    const { api } = this;
    const writer = api.PDFiumExt_OpenFileWriter();
    api.FPDF_SaveAsCopy(document, writer, REMOVE_SECURITY);
    const size = api.PDFiumExt_GetFileWriterSize(writer);
    const copy = this.filled((buffer, room) =>
      room < size ? size : api.PDFiumExt_GetFileWriterData(writer, buffer, size),
    );
    api.PDFiumExt_CloseFileWriter(writer);
    return copy;
  }

  /** Calls `use` with the first page of the file that `parts` make up. */
  withFirstPage<T>(parts: readonly (string | Uint8Array)[], use: (page: number) => T): T {
    const { api } = this;
    const encoded = parts.map((part) => (typeof part === 'string' ? new TextEncoder().encode(part) : part));
    const file = this.allocate(encoded.reduce((sum, part) => sum + part.length, 0));
    let size = 0;
    for (const part of encoded) {
      this.bytes.set(part, file + size);
      size += part.length;
    }
    const document = api.FPDF_LoadMemDocument(file, size, 0);
    const page = api.FPDF_LoadPage(document, 0);
    const result = use(page);
    api.FPDF_ClosePage(page);
    api.FPDF_CloseDocument(document);
    api.free(file);
    return result;
  }

  /** Makes a C function pointer of a callback with four integer arguments. */
  callback(call: (a: number, b: number, c: number, d: number) => number): number {
    return this.runtime.addFunction(call, 'iiiii');
  }

  dropCallback(pointer: number): void {
    this.runtime.removeFunction(pointer);
  }
}

/** A file of one page, for `withFirstPage`. It needs no index, so more objects may follow, numbered from 5. */
export const onePage = (size: readonly number[], resources: string, content: string): string =>
  '%PDF-1.4\n1 0 obj<</Type/Catalog/Pages 2 0 R>>endobj 2 0 obj<</Type/Pages/Count 1/Kids[3 0 R]>>endobj\n' +
  `3 0 obj<</Type/Page/Parent 2 0 R/MediaBox[0 0 ${size.join(' ')}]/Contents 4 0 R/Resources<<${resources}>>>>endobj\n` +
  `4 0 obj<</Length ${content.length}>>stream\n${content}\nendstream endobj\ntrailer<</Root 1 0 R>>\n`;

export const UTF8 = new TextDecoder();
const UTF16 = new TextDecoder('utf-16le');

async function start(platform: PdfPlatform): Promise<Pdfium> {
  const [{ init }, wasmBinary] = await Promise.all([import('@embedpdf/pdfium'), platform.loadWasm()]);
  const quiet = (): void => {};
  const { pdfium } = await init({ wasmBinary, print: quiet, printErr: quiet });
  return new Pdfium(pdfium as Runtime, platform);
}

let shared: Promise<Pdfium> | undefined;

/** The instance that all documents of this thread share. One that failed to start, or crashed, is replaced. */
export function loadPdfium(platform: PdfPlatform): Promise<Pdfium> {
  const anew = (): Promise<Pdfium> => start(platform);
  shared = shared?.then((pdfium) => (pdfium.crashed ? anew() : pdfium), anew) ?? anew();
  return shared;
}
