import { InputError, type Segment } from '@legr/table';
import { DomUtils } from 'htmlparser2';
import { numberIn, segmentOf, sizedBox } from './boxes';
import { nearestDirection } from './direction';
import { ancestor, type Element, parseMarkup } from './markup';
import { onPage, PIXELS, scaler } from './placement';
import type { FilePage, Placement } from './types';

const POINTS: Record<string, number | undefined> = { mm10: 72 / 254, inch1200: 72 / 1200 };

/** ALTO, of any version. */
export function readAlto(text: string): FilePage[] {
  const document = parseMarkup(text, 'alto');
  const stated = DomUtils.textContent(named('MeasurementUnit', document)).trim();
  // Versions 1 and 2 let the unit be left out, and mean tenths of a millimetre then.
  const unit = stated || (/alto\/ns-v[3-9]/.test(text) ? 'pixel' : 'mm10');
  const tesseract = /tesseract/i.test(DomUtils.textContent(named('softwareName', document)));
  return named('Page', document).map((page, index) => {
    const words = named('String', [page]);
    const places = new Map(words.map((word, at) => [word, word.attribs.ID ?? at + 1]));
    const entry = (word: Element): string => `Page ${index + 1}, String ${places.get(word)}`;
    const lines = new Set(words.map((word) => word.parent as Element));
    return {
      number: index + 1,
      placeOn: onPage(numberIn(page.attribs.WIDTH), numberIn(page.attribs.HEIGHT), byUnit(unit)),
      segments: [...lines].flatMap((line) => segmentsIn(line, entry, tesseract)),
    };
  });
}

/** A line's words, or the line as one segment where its words do not say how far along it they stand. */
function segmentsIn(line: Element, entry: (word: Element) => string, tesseract: boolean): Segment[] {
  const words = named('String', [line]);
  // `ROTATION` is anticlockwise.
  const turned = ancestor(line, ({ attribs }) => 'ROTATION' in attribs);
  const direction = nearestDirection(turned ? -numberIn(turned.attribs.ROTATION) : 0);
  const segment = (parts: Element[], { HPOS, VPOS, WIDTH, HEIGHT }: Element['attribs']): Segment =>
    segmentOf(
      parts.map(textOf).join(' '),
      sizedBox([HPOS, VPOS, WIDTH, HEIGHT].map(numberIn), entry(parts[0])),
      parts.reduce((least, word) => Math.min(least, confidenceOf(word, tesseract)), Infinity),
      direction,
    );
  return words.every(({ attribs }) => attribs.HPOS && attribs.WIDTH)
    ? words.map((word) => segment([word], { ...line.attribs, ...word.attribs }))
    : [segment(words, line.attribs)];
}

function textOf(word: Element): string {
  const next = DomUtils.nextElementSibling(word);
  return (word.attribs.CONTENT ?? '') + (next && localName(next) === 'HYP' ? '-' : '');
}

/** Tesseract writes "0." and then the percentage: 0.5 is 5% and 0.100 is 100%. */
function confidenceOf({ attribs: { WC } }: Element, tesseract: boolean): number {
  return tesseract ? numberIn(WC?.slice(2)) / 100 : numberIn(WC);
}

function byUnit(unit: string): Placement {
  const points = POINTS[unit];
  if (!points) return PIXELS;
  return (target) => {
    if (target.unit === 'pt') return scaler(points, points);
    throw new InputError(
      `The segments are in ${unit} and give no page size, so they cannot be placed on an image.`,
    );
  };
}

function named(name: string, within: Element[]): Element[] {
  return DomUtils.findAll((element) => localName(element) === name, within);
}

function localName({ name }: Element): string {
  return name.slice(name.indexOf(':') + 1);
}
