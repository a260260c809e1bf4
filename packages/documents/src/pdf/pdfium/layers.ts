import { boxArea, boxAround, groupBy, padBox } from '@legr/table/internal';
import { viewOf } from '../view';
import { intersect } from '../matrix';
import { eachAlone, readObjects, switchOff, type Drawn, type TextObject } from './objects';
import { render } from './render';
import type { LoadedPage } from './loaded-page';

const PROBE_DPI = 36;
/** A grey on which both black and white show. */
const PROBE_PAPER = 123;
const FILLED = 0;

/** Those of the page's layers that draw nothing. */
function blankLayers(page: LoadedPage, all: readonly Drawn[]): Set<string | undefined> {
  const layers = groupBy(all, ({ marks }) => marks.layer);
  layers.delete(undefined);
  const blank = eachAlone(page, all, [...layers.values()], (members) => {
    const bounds = padBox(boxAround(members), 12);
    const area = intersect(bounds, [0, 0, page.width, page.height]);
    const isBlank =
      boxArea(area) === 0 ||
      render(page, viewOf(area, 0, PROBE_DPI), PROBE_PAPER).data.every((gray) => gray === PROBE_PAPER);
    return isBlank ? [members[0].marks.layer] : [];
  });
  return new Set(blank.flat());
}

/**
 * The layers that are switched off, which PDFium tells only by not drawing them. It does not draw unpainted text or
 * the letters that its stand-in fonts lack either, so those become a Latin letter on a copy of the page.
 */
function hiddenLayers(page: LoadedPage, objects: Drawn[]): Set<string | undefined> {
  const { pdfium } = page;
  const { api, out } = pdfium;
  const blank = blankLayers(page, objects);
  const isUndrawn = ({ invisible, handle }: TextObject): boolean =>
    invisible || !api.FPDFFont_GetIsEmbedded(api.FPDFTextObj_GetFont(handle));
  const undrawn = objects.filter(
    (own) => blank.has(own.marks.layer) && own.kind === 'text' && isUndrawn(own),
  );
  if (undrawn.length === 0) return blank;
  const copy = { ...page, handle: api.FPDF_LoadPage(page.document, page.number - 1) };
  const twins = readObjects(copy);
  const layerAt = new Map(undrawn.map(({ order, marks }) => [order, marks.layer]));
  for (const twin of twins) {
    twin.marks = { layer: layerAt.get(twin.order) };
    if (twin.marks.layer === undefined) continue;
    pdfium.putInts(out, ['H'.charCodeAt(0)]);
    api.FPDFText_SetText(twin.handle, out);
    api.FPDFTextObj_SetTextRenderMode(twin.handle, FILLED);
  }
  const stillBlank = blankLayers(copy, twins);
  api.FPDF_ClosePage(copy.handle);
  for (const { marks } of twins) if (!stillBlank.has(marks.layer)) blank.delete(marks.layer);
  return blank;
}

/** The objects that are in no layer that is switched off. */
export function withoutHiddenLayers(page: LoadedPage, objects: Drawn[]): Drawn[] {
  const hidden = hiddenLayers(page, objects);
  const isHidden = ({ marks }: Drawn): boolean => hidden.has(marks.layer);
  switchOff(page, objects.filter(isHidden));
  return objects.filter((object) => !isHidden(object));
}
