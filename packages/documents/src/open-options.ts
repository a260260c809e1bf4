import { holdsCentre, InputError } from '@legr/table/internal';
import type { Box, Segment } from '@legr/table';
import type { SourcePage } from './segments';
import { checkSegments } from './limits';
import type { OcrEngine, OpenOptions } from './types';

export interface PageSelection {
  has(page: number): boolean;
  /** No later page is wanted. */
  last: number;
  /** Refuses a selection that names a page which the file lacks. */
  check(pageCount: number): void;
}

function parseRange(text: string): [first: number, last: number] {
  const match = /^\s*(\d+)\s*(?:([-–])\s*(\d*)\s*)?$/.exec(text);
  const first = Number(match?.[1]);
  const last = match?.[2] ? Number(match[3] || Infinity) : first;
  if (first >= 1 && last >= first) return [first, last];
  throw new InputError(`"${text.trim()}" is not a page or a range of pages. Count from 1, as in 1-3,7,10-.`, {
    code: 'INVALID_OPTION',
  });
}

export function selectPages(pages: OpenOptions['pages'] = '1-'): PageSelection {
  const ranges = String(pages).split(',').map(parseRange);
  return {
    has: (page) => ranges.some(([first, last]) => page >= first && page <= last),
    last: ranges.reduce((most, [, last]) => Math.max(most, last), 0),
    check(pageCount) {
      const beyond = ranges.find(([first]) => first > pageCount);
      if (beyond)
        throw new InputError(`There is no page ${beyond[0]}: the file ends at page ${pageCount}.`, {
          code: 'INVALID_OPTION',
        });
    },
  };
}

export function checkOptions({ region, dpi, ocrMode = 'auto' }: OpenOptions): void {
  if (!['auto', 'always', 'never'].includes(ocrMode))
    throw new InputError(`The OCR mode must be auto, always or never, not ${ocrMode}.`, {
      code: 'INVALID_OPTION',
    });
  if (region && !(region.every(Number.isFinite) && region[0] < region[2] && region[1] < region[3])) {
    throw new InputError(`The region ${region.join(',')} is not x0,y0,x1,y1 with x0 < x1 and y0 < y1.`, {
      code: 'INVALID_OPTION',
    });
  }
  if (dpi !== undefined && !(dpi >= 18 && dpi <= 1200)) {
    throw new InputError(`The resolution must be from 18 to 1200 dpi, not ${dpi}.`);
  }
}

/** The part of the page that is to be read. */
export function areaToRead({ number, width, height, unit }: SourcePage, region?: Box): Box {
  if (!region) return [0, 0, width, height];
  const [x0, y0] = [Math.max(0, region[0]), Math.max(0, region[1])];
  const [x1, y1] = [Math.min(width, region[2]), Math.min(height, region[3])];
  if (x0 < x1 && y0 < y1) return [x0, y0, x1, y1];
  const size = `${Math.round(width)} × ${Math.round(height)} ${unit}`;
  throw new InputError(`The region ${region.join(',')} lies outside page ${number}, which is ${size}.`, {
    code: 'INVALID_OPTION',
  });
}

/** The segments that the caller gave for a page and its region, or `undefined` where the page's text has to be read. */
export function givenSegments({ segments, region }: OpenOptions, page: SourcePage): Segment[] | undefined {
  if (!segments) return undefined;
  const given =
    'forPage' in segments
      ? segments.forPage(page)
      : segments.filter((segment) => (segment.page ?? 1) === page.number);
  checkSegments(given?.length ?? 0);
  return given
    ?.filter(({ box }) => !region || holdsCentre(region, box))
    .map((segment) => ({ ...segment, sourceBox: segment.box }));
}

export function requireOcr({ ocr }: OpenOptions, page: number): OcrEngine {
  if (ocr) return ocr;
  throw new InputError(`Page ${page} has no readable text layer. Give an OCR engine or segments.`, {
    code: 'OCR_NEEDED',
  });
}
