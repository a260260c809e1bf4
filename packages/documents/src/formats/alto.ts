import { InputError, type Segment } from '@legr/table';
import { DomUtils } from 'htmlparser2';
import { numberIn, segmentOf, sizedBox } from './boxes';
import { type Element, parseMarkup } from './markup';
import { onPage, PIXELS, scaler } from './placement';
import type { FilePage, Placement } from './types';

const POINTS: Record<string, number | undefined> = { mm10: 72 / 254, inch1200: 72 / 1200 };

/** ALTO, of any version. */
export function readAlto(text: string): FilePage[] {
  const document = parseMarkup(text, 'alto');
  const unit = DomUtils.textContent(named('MeasurementUnit', document)).trim();
  const tesseract = /tesseract/i.test(DomUtils.textContent(named('softwareName', document)));
  return named('Page', document).map((page, index) => ({
    number: index + 1,
    placeOn: onPage(numberIn(page.attribs.WIDTH), numberIn(page.attribs.HEIGHT), byUnit(unit)),
    segments: named('String', [page]).map((word, at) =>
      segmentIn(word, `Page ${index + 1}, String ${word.attribs.ID ?? at + 1}`, tesseract),
    ),
  }));
}

function segmentIn(word: Element, entry: string, tesseract: boolean): Segment {
  const { CONTENT = '', HPOS, VPOS, WIDTH, HEIGHT, WC } = word.attribs;
  const next = DomUtils.nextElementSibling(word);
  const hyphen = next && localName(next) === 'HYP' ? '-' : '';
  // Tesseract writes "0." and then the percentage: 0.5 is 5% and 0.100 is 100%.
  const confidence = tesseract ? numberIn(WC?.slice(2)) / 100 : numberIn(WC);
  return segmentOf(CONTENT + hyphen, sizedBox([HPOS, VPOS, WIDTH, HEIGHT].map(numberIn), entry), confidence);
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
