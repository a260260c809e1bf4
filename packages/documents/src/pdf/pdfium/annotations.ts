import type { Box } from '@legr/table/internal';
import { transformBox } from '../matrix';
import { eachSwitchedOff, isInLayer } from './annotation-layers';
import type { Pdfium } from './pdfium';
import type { LoadedPage, Field } from './loaded-page';

const [FREE_TEXT, LINE, SQUARE, CIRCLE, POLYGON, POLYLINE, HIGHLIGHT, INK, WIDGET] = [
  3, 4, 5, 6, 7, 8, 9, 15, 20,
];
/** Typed text, boxes that may cover text, and form fields. Highlights, stamps and notes are a reader's remarks. */
const CONTENT = new Set([FREE_TEXT, SQUARE, WIDGET]);
/** Unless they are so dark, in each channel of 255, that they black text out. */
const MARKERS = new Set([LINE, CIRCLE, POLYGON, POLYLINE, HIGHLIGHT, INK]);
const DARK = 64;
const [OUTLINE, INTERIOR] = [0, 1];
const [HIDDEN, NO_VIEW] = [2, 32];
const [CHECK_BOX, RADIO_BUTTON] = [2, 3];
const [FLATTEN_AS_DISPLAYED, FLATTENED] = [0, 1];
const FORM = 5;

function eachAnnotation(
  { api }: Pdfium,
  page: number,
  visit: (annotation: number, type: number) => void,
): void {
  for (let index = 0, count = api.FPDFPage_GetAnnotCount(page); index < count; index++) {
    const annotation = api.FPDFPage_GetAnnot(page, index);
    if (!annotation) continue;
    visit(annotation, api.FPDFAnnot_GetSubtype(annotation));
    api.FPDFPage_CloseAnnot(annotation);
  }
}

function isContent(pdfium: Pdfium, annotation: number, type: number): boolean {
  const { api, out } = pdfium;
  const isDark = (part: number): boolean =>
    api.EPDFAnnot_GetColor(annotation, part, out, out + 4, out + 8) !== 0 &&
    Math.max(pdfium.int(0), pdfium.int(1), pdfium.int(2)) < DARK;
  if (api.FPDFAnnot_GetFlags(annotation) & (HIDDEN | NO_VIEW)) return false;
  return CONTENT.has(type) || (MARKERS.has(type) && (isDark(OUTLINE) || isDark(INTERIOR)));
}

/** Makes a document's form fields and typed annotations a part of their pages. */
export class Annotations {
  private form?: { info: number; handle: number };
  private areLayersKnown = false;

  constructor(
    private readonly pdfium: Pdfium,
    private readonly document: number,
  ) {}

  /**
   * Adds them to the objects of a loaded page, whose crop box is given. Returns the fields.
   * Check boxes are not added, since their state says more than their looks.
   */
  mergeInto(loaded: LoadedPage, crop: Box): Field[] {
    const { handle: page, number } = loaded;
    const { pdfium } = this;
    const { api } = pdfium;
    let hasContent = false;
    eachAnnotation(pdfium, page, (annotation, type) => {
      if (!isContent(pdfium, annotation, type)) return;
      hasContent = true;
      if (this.areLayersKnown || !isInLayer(loaded, annotation)) return;
      this.areLayersKnown = true;
      eachSwitchedOff(loaded, (hidden) => api.FPDFAnnot_SetFlags(hidden, HIDDEN));
    });
    if (!hasContent) return [];
    const form = this.formHandle();
    // This gives an appearance to each field that has only a value.
    api.FORM_OnAfterLoadPage(page, form);
    const fields: Field[] = [];
    eachAnnotation(pdfium, page, (annotation, type) => {
      const shown = isContent(pdfium, annotation, type);
      const field = shown && type === WIDGET ? api.FPDFAnnot_GetFormFieldType(form, annotation) : 0;
      const isBox = field === CHECK_BOX || field === RADIO_BUTTON;
      if (shown && type === WIDGET) {
        const checked = isBox ? api.FPDFAnnot_IsChecked(form, annotation) !== 0 : undefined;
        api.FPDFAnnot_GetRect(annotation, pdfium.out);
        fields.push({ box: transformBox(loaded.toPoints, pdfium.rect()), checked });
      }
      if (isBox || !shown) api.FPDFAnnot_SetFlags(annotation, HIDDEN);
    });
    api.FORM_OnBeforeClosePage(page, form);
    this.flatten(page, number, crop);
    return fields;
  }

  /**
   * PDFium writes the annotations into the file's page, as one form at its end, and loses what that page inherits.
   * So only the form is taken from the new page.
   */
  private flatten(page: number, number: number, crop: Box): void {
    const { api } = this.pdfium;
    api.FPDFPage_SetMediaBox(page, ...crop);
    api.FPDFPage_SetCropBox(page, ...crop);
    if (api.FPDFPage_Flatten(page, FLATTEN_AS_DISPLAYED) !== FLATTENED) return;
    const flat = api.FPDF_LoadPage(this.document, number - 1);
    const form = api.FPDFPage_GetObject(flat, api.FPDFPage_CountObjects(flat) - 1);
    if (api.FPDFPageObj_GetType(form) === FORM && api.FPDFPage_RemoveObject(flat, form)) {
      api.FPDFPage_InsertObject(page, form);
    }
    api.FPDF_ClosePage(flat);
  }

  private formHandle(): number {
    const { api } = this.pdfium;
    if (!this.form) {
      const info = api.PDFiumExt_OpenFormFillInfo();
      this.form = { info, handle: api.PDFiumExt_InitFormFillEnvironment(this.document, info) };
    }
    return this.form.handle;
  }

  close(): void {
    if (!this.form) return;
    this.pdfium.api.PDFiumExt_ExitFormFillEnvironment(this.form.handle);
    this.pdfium.api.PDFiumExt_CloseFormFillInfo(this.form.info);
  }
}
