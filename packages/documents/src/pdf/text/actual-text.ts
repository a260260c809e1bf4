import { enclose, runsOf, type Box } from '@legr/table/internal';
import type { Letter } from './letter';
import type { Marks } from '../pdfium/marks';
import type { TextObject } from '../pdfium/objects';
import { spellGlyph } from './spelling';
import type { LoadedPage } from '../pdfium/loaded-page';

/** In ems. A sequence whose glyphs are further apart covers several lines or cells. */
const MOST_SPREAD = 1;

/** Makes PDFium give the glyphs under each ActualText. It would give the text, but not its exact place. */
export function hideActualText({ pdfium }: LoadedPage, texts: readonly TextObject[]): void {
  for (const { handle, marks } of texts) {
    if (marks.actual) pdfium.api.FPDFPageObj_RemoveMark(handle, marks.actual.mark);
  }
}

function isOnePhrase(glyphs: readonly Letter[]): boolean {
  return glyphs.every(({ start, baseline, style }, at) => {
    const previous = glyphs[Math.max(0, at - 1)];
    const most = MOST_SPREAD * style.size;
    return start - previous.end < most && Math.abs(baseline - previous.baseline) < most;
  });
}

/** Spreads the words of `actual` over the glyphs that it stands for. */
function replaced(glyphs: Letter[], actual: string): Letter[] {
  const inked = glyphs.filter(({ text }) => text !== '');
  const drawn = inked.map(({ text }) => text).join('');
  if (inked.length === 0 || drawn === spellGlyph(actual, true) || !isOnePhrase(glyphs)) return glyphs;
  // A hyphen at a line's end is marked as soft or as nothing, but it is seen.
  if (/^[-‐]$/.test(drawn) && /^\u00ad?$/.test(actual)) return glyphs;
  const base = inked.reduce((a, b) => (b.end - b.start > a.end - a.start ? b : a));
  // A mark's origin may lie outside its cluster.
  const spacing = glyphs.filter((glyph) => glyph === base || glyph.text === '' || /\P{Mn}/u.test(glyph.text));
  const start = spacing.reduce((least, glyph) => Math.min(least, glyph.start), Infinity);
  const end = spacing.reduce((most, glyph) => Math.max(most, glyph.end), start);
  const ink = enclose(inked.map((glyph) => glyph.ink)) as Box;
  const step = (end - start) / Math.max(1, actual.length);
  return [...actual.matchAll(/\s+|\S+/g)].map(({ 0: part, index }) => ({
    ...base,
    text: spellGlyph(part, true),
    start: start + step * index,
    end: start + step * (index + part.length),
    ink,
    unmapped: false,
  }));
}

/** Puts each ActualText in the place of its glyphs. `letters` are in the order of drawing. */
export function withActualText(letters: Letter[]): Letter[] {
  const actualOf = ({ style }: Letter): Marks['actual'] => style.object.marks.actual;
  if (!letters.some(actualOf)) return letters;
  return runsOf(letters, (a, b) => actualOf(a) === actualOf(b)).flatMap((run) => {
    const actual = actualOf(run[0]);
    return actual ? replaced(run, actual.text) : run;
  });
}
