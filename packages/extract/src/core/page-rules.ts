import type { Page } from '@legr/documents';
import { holdsCentre, type Segment } from '@legr/table/internal';

export interface RuledPage extends Page {
  /** Its pixels were scanned for rules, so the recognizer is shown them too. */
  scanned?: boolean;
}

/** How far round the words of a picture among a PDF's text its rules are looked for, in text heights. */
const PASTED_MARGIN = 6;

/**
 * The page with all its rules and, for the finder, its graphics. Those that only pixels show are scanned for here, once for the finder and all tables:
 * on the whole of a scan, and on the pictures that OCR read among a PDF's own text.
 */
export async function withRules<P extends Page>(page: P, forFinder: boolean): Promise<P & RuledPage> {
  const { rules, segments, graphics = [] } = page;
  const pictures = graphics.filter(({ kind }) => kind === 'picture');
  const isPasted = ({ box, confidence }: Segment): boolean =>
    confidence !== undefined && pictures.some((picture) => holdsCentre(picture.box, box));
  const pictured = rules ? segments.filter(isPasted) : segments;
  if (pictured.length === 0) return page;
  // Loaded on demand, so that a thread which only assembles results never loads it.
  const { findGraphics, findRules } = await import('@legr/graph');
  const image = await page.image();
  const scanned = findRules(image, pictured, rules ? PASTED_MARGIN : Infinity);
  return {
    ...page,
    rules: [...(rules ?? []), ...scanned],
    graphics: rules || !forFinder ? graphics : findGraphics(image, segments, scanned),
    scanned: true,
  };
}
