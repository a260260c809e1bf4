import type { LoadedPage } from './loaded-page';

/** Text that stands for all the glyphs of one marked sequence. Its identity is the sequence's. */
interface ActualText {
  text: string;
  /** PDFium's handle of the mark. */
  mark: number;
}

/** What the marked content around an object says of it. */
export interface Marks {
  /** The number by which the structure tree refers to it. */
  id?: number;
  artifact?: boolean;
  /** Stands for all the optional-content layers that it is in, any of which may be switched off. */
  layer?: string;
  actual?: ActualText;
}

/** The encodings of a PDF's strings, by the first byte of their byte order mark. */
const DECODERS = new Map([
  [0xfe, new TextDecoder('utf-16be')],
  [0xff, new TextDecoder('utf-16le')],
  [0xef, new TextDecoder()],
]);
/** PDFDocEncoding is Latin-1, but for the codes from 0x18 and from 0x80. */
const [ACCENTS, PUNCTUATION] = ['˘ˇˆ˙˝˛˚˜', '•†‡…—–ƒ⁄‹›−‰„“”‘’‚™ﬁﬂŁŒŠŸŽıłœšž\ufffd€'];

function decodeText(bytes: Uint8Array): string {
  const decoder = bytes[1] > 0xba ? DECODERS.get(bytes[0]) : undefined;
  const spell = (code: number): string =>
    ACCENTS[code - 0x18] ?? PUNCTUATION[code - 0x80] ?? String.fromCharCode(code);
  return decoder?.decode(bytes) ?? Array.from(bytes, spell).join('');
}

/** The marks of an object that has `own` inside `outer`. */
export function nested(outer: Marks, own: Marks): Marks {
  if (outer === NO_MARKS) return own;
  return { ...outer, ...own, ...(outer.layer && own.layer && { layer: `${outer.layer} ${own.layer}` }) };
}

let layerCount = 0;

/** Reads the marks of a page's objects, which share them. */
export class MarkReader {
  private readonly known = new Map<number, Marks>();

  constructor(private readonly page: LoadedPage) {}

  /** `outer` holds the marks of the form that the object is in. */
  of(object: number, outer: Marks): Marks {
    const { api } = this.page.pdfium;
    let marks = outer;
    for (let index = 0, count = api.FPDFPageObj_CountMarks(object); index < count; index++) {
      const mark = api.FPDFPageObj_GetMark(object, index);
      let own = this.known.get(mark);
      if (!own) this.known.set(mark, (own = this.describe(mark, object)));
      marks = nested(marks, own);
    }
    return marks;
  }

  private describe(mark: number, object: number): Marks {
    const { pdfium } = this.page;
    const { api, out } = pdfium;
    const name = pdfium.string((buffer, size) =>
      api.FPDFPageObjMark_GetName(mark, buffer, size, out) ? pdfium.int() : 0,
    );
    if (name === 'OC') return { layer: this.layerOf(mark, object) };
    if (name === 'Artifact') return { artifact: true };
    const id = api.FPDFPageObj_GetMarkedContentID(object);
    const marks: Marks = id >= 0 ? { id } : {};
    // A lone parameter beside an id is that id.
    if (api.FPDFPageObjMark_CountParams(mark) <= Number(id >= 0 && name !== 'Span')) return marks;
    const text = this.actualText(mark);
    return text === undefined ? marks : { ...marks, actual: { text, mark } };
  }

  /** Layers may share a name, so the first mark of each writes a number into the layer's own dictionary. */
  private layerOf(mark: number, object: number): string {
    const { pdfium, document } = this.page;
    const { api, out } = pdfium;
    return pdfium.withString('LegrLayer', (key) => {
      if (api.FPDFPageObjMark_GetParamIntValue(mark, key, out)) return String(pdfium.int());
      api.FPDFPageObjMark_SetIntParam(document, object, mark, key, ++layerCount);
      return String(layerCount);
    });
  }

  private actualText(mark: number): string | undefined {
    const { pdfium } = this.page;
    const { api, out } = pdfium;
    const bytes = pdfium.withString('ActualText', (name) =>
      pdfium.filled((buffer, size) =>
        api.FPDFPageObjMark_GetParamBlobValue(mark, name, buffer, size, out) ? pdfium.int() : 0,
      ),
    );
    return bytes.length > 0 ? decodeText(bytes) : undefined;
  }
}

export const NO_MARKS: Marks = {};
