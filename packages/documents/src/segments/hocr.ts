import type { Segment } from '@legr/table';
import { DomUtils } from 'htmlparser2';
import { checkedBox, numberIn, segmentOf } from './boxes';
import { nearestDirection } from './direction';
import { ancestor, type Element, parseMarkup } from './markup';
import { onPage } from './placement';
import type { FilePage } from './types';

const LINE = /\bocrx?_(line|header|caption|textfloat)\b/;

/** hOCR: its words or, from engines that mark none, its lines. */
export function readHocr(text: string): FilePage[] {
  const pages = withClass(/\bocr_page\b/, parseMarkup(text, 'html'));
  const numbers = pages.map((page) => property(page, 'ppageno')[0] + 1);
  // Pages that were read one by one and then put together all claim to be the first.
  const numbered = numbers.every(Number.isInteger) && new Set(numbers).size === pages.length;
  return pages.map((page, index) => {
    const words = withClass(/\bocrx_word\b/, [page]);
    const [, , width, height] = property(page, 'bbox');
    return {
      number: numbered ? numbers[index] : index + 1,
      placeOn: onPage(width, height),
      segments: (words.length > 0 ? words : withClass(LINE, [page])).map((element, at) =>
        segmentIn(element, `Page ${index + 1}, word ${element.attribs.id ?? at + 1}`),
      ),
    };
  });
}

function segmentIn(element: Element, entry: string): Segment {
  const characters = withClass(/\bocrx_cinfo\b/, [element]).filter(
    (span) => property(span, 'x_bboxes').length > 0,
  );
  const text = DomUtils.textContent(characters.length > 0 ? characters : element).replace(/\s+/g, ' ');
  // `textangle` is anticlockwise, and holds for all that an element contains.
  const turned = ancestor(element, (parent) => property(parent, 'textangle').length > 0);
  return segmentOf(
    text,
    checkedBox(property(element, 'bbox'), entry),
    property(element, 'x_wconf')[0] / 100,
    nearestDirection(turned ? -property(turned, 'textangle')[0] : 0),
  );
}

function withClass(pattern: RegExp, within: Element[]): Element[] {
  return DomUtils.findAll((element) => pattern.test(element.attribs.class ?? ''), within);
}

/** The numbers after `name` in a title such as `bbox 1 2 3 4; x_wconf 93`. */
function property(element: Element, name: string): number[] {
  const fields = (element.attribs.title ?? '').split(';').map((field) => field.trim().split(/\s+/));
  return (fields.find(([key]) => key === name) ?? []).slice(1).map(numberIn);
}
