import {
  boxAround,
  enclose,
  hasColumns,
  holdsCentre,
  indexBoxes,
  intersectionArea,
  median,
  padBox,
  type Box,
  type Rule,
  type Segment,
} from '@legr/table/internal';
import { group } from '../image/grouping';
import { intersect, rotation, transformBox } from './matrix';
import type { Line } from './text/words';

/** A part of the page, in points, whose text runs at `angle`. */
export interface Panel {
  area: Box;
  angle: number;
}

/** In ems: lines this close are one block, and upright text this close makes a block the heading of its table. */
const [REACH, HEADING_GAP] = [4, 1.5];

/** Joins the blocks between which no other text stands. */
function merged(blocks: { box: Box }[][], isClear: (box: Box) => boolean): { box: Box }[][] {
  const result: { box: Box }[][] = [];
  for (const block of blocks.sort((a, b) => b.length - a.length)) {
    const host = result.find((other) => isClear(boxAround([...other, ...block])));
    if (host) for (const line of block) host.push(line);
    else result.push(block);
  }
  return result;
}

/** The tables that lie sideways among text at the angle `upright`. A table's turned headings are none. */
export function findSideways(
  lines: readonly Line[],
  rules: readonly Rule[],
  upright: number,
  page: Box,
): Panel[] {
  return [90, 270].flatMap((turn) => {
    const angle = (upright + turn) % 360;
    const runsSo = ([{ style }]: Line): boolean => style.angle === angle && !style.vertical;
    const own = lines.filter(runsSo);
    if (own.length < 6) return [];
    const em = median(own.map(([{ style }]) => style.size));
    const others = indexBoxes<Segment>(lines.filter((line) => !runsSo(line)).flat(), 64);
    const isClear = (box: Box): boolean => !others(box).some((word) => holdsCentre(box, word.box));
    const blocks = group(
      own.map((line) => ({ box: boxAround(line) })),
      REACH * em,
      () => true,
    );
    return merged(blocks, isClear).flatMap((block) => {
      const box = boxAround(block);
      const phrases = block.map((line) => transformBox(rotation(-angle), line.box));
      if (!isClear(box) || !hasColumns(phrases)) return [];
      const padded = padBox(box, em);
      const crossing = rules.filter((rule) => intersectionArea(padded, rule.box) > 0);
      const ruled = enclose([padded, ...crossing.map((rule) => padBox(rule.box, 1))]) as Box;
      const isHeading = !isClear(ruled) && !isClear(padBox(box, HEADING_GAP * em));
      return isHeading ? [] : { area: intersect(isClear(ruled) ? ruled : padded, page), angle };
    });
  });
}
