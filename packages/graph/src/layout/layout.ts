import { boxArea, enclose, type Box, type GrayImage, type Rule, type Segment } from '@legr/table/internal';
import { detectDividers } from '../image/detect-dividers';
import { findRuling, type Ruling } from '../ruling/ruling';
import { toDividers, type Dividers } from './dividers';
import { joinWords, type Node } from './join';
import { groupLines } from './lines';
import { splitLines } from './split';
import { textHeight } from './text-size';

/** Segments as the graph sees them. */
export interface Layout {
  /** Line by line, left to right: the same for any order of the segments. */
  nodes: Node[];
  /** The height of a line of text. */
  unit: number;
  /** Encloses the nodes. */
  frame: Box;
  /** The rules inside `frame`. Absent where there is neither an image nor a list of rules. */
  dividers?: Dividers;
  /** What the rules enclose, with those round the text. Comes with `dividers`. */
  ruling?: Ruling;
}

export interface LayoutOptions {
  image?: GrayImage;
  /** Used in place of the rules in the image. */
  rules?: readonly Rule[];
  /** The widest gap between words that is closed without asking the model, in text heights. */
  reach?: number;
}

/** How far past the text an image is scanned for a table's outer rules, in text heights. */
const SCAN_MARGIN = 6;
const EVERYWHERE: Box = [-Infinity, -Infinity, Infinity, Infinity];

/**
 * Makes nodes of the segments that have text. Where most have none, they are a text detector's bare boxes, and all
 * become nodes. Returns `undefined` if that leaves nothing.
 */
export function layOut(
  segments: readonly Segment[],
  { image, rules, reach = 0.33 }: LayoutOptions = {},
): Layout | undefined {
  const all = segments.map((segment, source) => ({ ...segment, text: segment.text.trim(), source }));
  const written = all.filter(({ text }) => text !== '');
  const pieces =
    2 * written.length >= all.length
      ? written
      : all.filter(({ text, box }) => text !== '' || boxArea(box) > 0);
  const boxes = pieces.map(({ box }) => box);
  const frame = enclose(boxes);
  if (!frame) return undefined;
  const unit = textHeight(pieces);
  const [dividers, around] = rules
    ? [toDividers(rules, frame, unit), toDividers(rules, EVERYWHERE, unit)]
    : image
      ? detectDividers(image, boxes, frame, unit, SCAN_MARGIN * unit)
      : [];
  const vertical = dividers?.vertical ?? [];
  const nodes = joinWords(splitLines(groupLines(pieces, unit), vertical, unit), vertical, unit, reach);
  return { nodes, unit, frame, dividers, ruling: around && findRuling(nodes, around, frame, unit, image) };
}
