import { InputError, type Box } from '@legr/table';
import { Annotations } from './annotations';
import { faultOf } from './damage';
import { compose, rotation, transformBox } from '../matrix';
import type { Pdfium } from './pdfium';
import { isContent, isLayered, isPicture, streamAt, type StoredStream } from './streams';
import { namesUserUnit, userUnitOf } from './user-unit';
import { type Font, type LoadedPage, damaged } from './loaded-page';

const [PASSWORD_ERROR, SECURITY_ERROR] = [4, 5];
const MEDIA_BOX = 0;

function refusal(error: number, password?: string): InputError {
  if (error === PASSWORD_ERROR) {
    const remedy = password ? ', and the password is wrong' : ' and needs a password';
    return new InputError(`The PDF is encrypted${remedy}.`, { code: 'PASSWORD_NEEDED' });
  }
  if (error !== SECURITY_ERROR) return damaged('The PDF', 'its structure cannot be read');
  return new InputError('The PDF is encrypted by a method that is not supported.', {
    code: 'UNSUPPORTED_FILE',
  });
}

function check({ pdfium, number }: LoadedPage, part: string, streams: readonly StoredStream[]): void {
  for (const stream of streams) {
    const fault = faultOf(pdfium, stream);
    if (fault) throw damaged(`Page ${number} of the PDF`, `its ${part} ${fault}`);
  }
}

/** An open PDF. PDFium asks for the bytes that it needs, so the file is never copied whole into its memory. */
export class PdfFile {
  readonly pageCount: number;
  /** PDFium keeps all that it has read until the file is closed. */
  bytesRead = 0;
  private readonly handle: number;
  private readonly reader: number;
  private readonly access: number;
  private readonly annotations: Annotations;
  /** The size of the longest read at each position, since the last page. */
  private readonly reads = new Map<number, number>();
  private hasLayeredForms = false;
  private readonly plainPictures = new Set<string>();
  private hasUserUnits = false;
  private current?: LoadedPage;

  constructor(
    readonly pdfium: Pdfium,
    private readonly bytes: Uint8Array,
    private readonly password?: string,
  ) {
    const { api } = pdfium;
    this.reader = pdfium.callback((_, position, buffer, size) => {
      const start = position >>> 0;
      pdfium.bytes.set(bytes.subarray(start, start + size), buffer >>> 0);
      this.reads.set(start, Math.max(size, this.reads.get(start) ?? 0));
      this.bytesRead += size;
      return 1;
    });
    this.access = pdfium.allocate(12);
    pdfium.putInts(this.access, [bytes.length, this.reader, 0]);
    this.handle = pdfium.withString(password ?? '', (text) => api.FPDF_LoadCustomDocument(this.access, text));
    this.annotations = new Annotations(pdfium, this.handle);
    if (!this.handle) {
      const error = api.FPDF_GetLastError();
      this.close();
      throw refusal(error, password);
    }
    this.pageCount = api.FPDF_GetPageCount(this.handle);
    this.bytesRead = 0;
  }

  /** Opens the file anew, or a copy of it, and closes this one. */
  reopened(bytes = this.bytes): PdfFile {
    const fresh = new PdfFile(this.pdfium, bytes, this.password);
    this.close();
    return fresh;
  }

  get isEncrypted(): boolean {
    return this.pdfium.api.FPDF_GetSecurityHandlerRevision(this.handle) >= 0;
  }

  /** A copy of the file without its encryption, so that its streams can be checked. */
  decrypted(): Uint8Array {
    return this.pdfium.saved(this.handle);
  }

  /** Parses a page and closes the one before. In that order, PDFium keeps the fonts that they share. */
  turnTo(number: number): LoadedPage {
    this.lookForUserUnits();
    this.reads.clear();
    const page = this.load(number);
    // What PDFium read for the page tells which streams are the page's, with no second parser.
    const streams = this.isEncrypted
      ? []
      : [...this.reads].flatMap(([start, size]) => streamAt(this.bytes, start, size) ?? []);
    this.reads.clear();
    check(page, 'content', streams.filter(isContent));
    page.fields = this.annotations.mergeInto(page, this.cropBox(page.handle));
    // PDFium reads a form once, for the first page that has it.
    page.hasLayeredForms = this.hasLayeredForms ||= streams.some(isLayered);
    page.checkPictures = () => check(page, 'picture', streams.splice(0).filter(isPicture));
    return page;
  }

  /** A page's dictionary may be read with the page, or at any time before. */
  private lookForUserUnits(): void {
    this.hasUserUnits ||= [...this.reads].some(([start, size]) =>
      namesUserUnit(this.pdfium, this.bytes, start, size),
    );
  }

  private load(number: number): LoadedPage {
    const { pdfium } = this;
    const handle = pdfium.api.FPDF_LoadPage(this.handle, number - 1);
    const keptFonts = this.current?.fonts ?? new Map<number, Font>();
    this.closePage();
    if (!handle) throw damaged(`Page ${number} of the PDF`, 'it is missing from the file');
    this.lookForUserUnits();
    const unit = this.hasUserUnits ? userUnitOf(pdfium, this.handle, number) : 1;
    const turned = compose(rotation(90 * pdfium.api.FPDFPage_GetRotation(handle)), [unit, 0, 0, -unit, 0, 0]);
    const [x0, y0, x1, y1] = transformBox(turned, this.cropBox(handle));
    const toPoints = compose([1, 0, 0, 1, -x0, -y0], turned);
    const mediaBox = transformBox(toPoints, this.mediaBox(number) ?? this.cropBox(handle));
    const [width, height] = [x1 - x0, y1 - y0];
    this.current = {
      pdfium,
      document: this.handle,
      handle,
      number,
      width,
      height,
      unit,
      toPoints,
      mediaBox,
      fields: [],
      plainPictures: this.plainPictures,
      fonts: new Map(),
      keptFonts,
      hasLayeredForms: false,
      checkPictures() {},
      closed: false,
    };
    return this.current;
  }

  /** In PDF user space. Unlike PDFium's own call, this one finds a box that the page inherits. */
  private mediaBox(number: number): Box | undefined {
    const { pdfium } = this;
    if (!pdfium.api.EPDF_GetPageBoxByIndex(this.handle, number - 1, MEDIA_BOX, pdfium.out)) return undefined;
    return pdfium.rect();
  }

  /** In PDF user space. */
  private cropBox(page: number): Box {
    const { pdfium } = this;
    pdfium.api.FPDF_GetPageBoundingBox(page, pdfium.out);
    return pdfium.rect();
  }

  private closePage(): void {
    if (!this.current) return;
    this.current.closed = true;
    if (!this.pdfium.crashed) this.pdfium.api.FPDF_ClosePage(this.current.handle);
    this.current = undefined;
  }

  close(): void {
    this.closePage();
    if (this.pdfium.crashed) return;
    this.annotations.close();
    this.pdfium.api.FPDF_CloseDocument(this.handle);
    this.pdfium.api.free(this.access);
    this.pdfium.dropCallback(this.reader);
  }
}
