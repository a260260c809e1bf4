import type { Page } from '@legr/documents';
import {
  boxArea,
  cropImage,
  holdsCentre,
  indexBoxes,
  intersectionArea,
  isUpright,
  mapBox,
  padBox,
  type Box,
  type Rule,
} from '@legr/table/internal';

export interface RuledPage extends Page {
  /** The parts whose pixels were scanned for rules. The recognizer is shown those pixels too. */
  scanned?: Box[];
}

/** In pixels: how far a scanned rule may lie from its true place. */
const BLUR = 4;

const movedBy =
  (x: number, y: number) =>
  <T extends { box: Box }>(item: T): T => ({ ...item, box: mapBox(item.box, 1, x, y) });

/** Tells the rules that are not among `known`. */
function apartFrom(known: readonly Rule[]): (rule: Rule) => boolean {
  const near = indexBoxes(known, 128);
  return (rule) =>
    !near(padBox(rule.box, BLUR)).some(
      (other) => isUpright(other) === isUpright(rule) && holdsCentre(padBox(other.box, BLUR), rule.box),
    );
}

/** The page with its rules and, for the finder, its graphics. Where only pixels show them, they are scanned for here, once. */
export async function withRules<P extends Page>(page: P, forFinder: boolean): Promise<P & RuledPage> {
  if (page.rules || page.segments.length === 0) return page;
  // Loaded on demand, so that a thread which only assembles results never loads it.
  const { findGraphics, findRules } = await import('@legr/graph');
  const whole = await page.image();
  const scanned: Box[] = page.partial?.pictures ?? [[0, 0, whole.width, whole.height]];
  const isPictured = ({ box }: { box: Box }): boolean => scanned.some((area) => holdsCentre(area, box));
  // A frame that is drawn on a picture, to point something out, must not bind as an exact rule does.
  const isInside = ({ box }: Rule): boolean =>
    scanned.some((area) => intersectionArea(padBox(area, BLUR), box) >= boxArea(box));
  let rules = page.partial?.rules.filter((rule) => !isInside(rule)) ?? [];
  let graphics = page.partial?.graphics.filter((graphic) => !isPictured(graphic)) ?? [];
  for (const area of scanned) {
    const { image, x, y } = page.partial
      ? cropImage(whole, padBox(area, BLUR))
      : { image: whole, x: 0, y: 0 };
    const own = page.partial ? page.segments.filter(({ box }) => holdsCentre(area, box)) : page.segments;
    const segments = own.map(movedBy(-x, -y));
    const found = findRules(image, segments);
    rules = rules.concat(found.map(movedBy(x, y)).filter(apartFrom(rules)));
    if (forFinder) graphics = graphics.concat(findGraphics(image, segments, found).map(movedBy(x, y)));
  }
  return { ...page, rules, graphics, scanned };
}
