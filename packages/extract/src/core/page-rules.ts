import type { Page } from '@legr/documents';

export interface RuledPage extends Page {
  /** Its pixels were scanned for rules, so the recognizer is shown them too. */
  scanned?: boolean;
}

/** The page with its rules and, for the finder, its graphics. Where only pixels show them, they are scanned for here, once. */
export async function withRules<P extends Page>(page: P, forFinder: boolean): Promise<P & RuledPage> {
  const { segments } = page;
  if (page.rules || segments.length === 0) return page;
  // Loaded on demand, so that a thread which only assembles results never loads it.
  const { findGraphics, findRules } = await import('@legr/graph');
  const image = await page.image();
  const rules = findRules(image, segments);
  return { ...page, rules, graphics: forFinder ? findGraphics(image, segments, rules) : [], scanned: true };
}
