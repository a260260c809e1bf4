import {
  boxArea,
  enclose,
  intersectionArea,
  textHeight,
  type Box,
  type Graphic,
  type GrayImage,
  type Rule,
  type Segment,
} from '@legr/table/internal';
import { detectDividers } from '../image/detect-dividers';
import { findGraphics } from '../image/find-graphics';
import { toRules } from '../image/find-rules';
import { findRuling, type Ruling } from '../ruling/ruling';
import { toDividers } from './dividers';
import type { Node } from './join';
import { makeNodes } from './nodes';
import { toPiece } from './split';

/** Segments as the graph sees them. */
export interface Layout {
  /** Line by line, left to right: the same for any order of the segments. */
  nodes: Node[];
  /** The height of a line of text. */
  unit: number;
  /** Encloses the nodes. */
  bounds: Box;
  /** Absent where there is neither an image nor a list of rules. */
  ruling?: Ruling;
  /** What is neither text nor a rule. Only the finder is told. */
  graphics?: readonly Graphic[];
}

export interface LayoutOptions {
  image?: GrayImage;
  /** Used in place of the rules in the image. */
  rules?: readonly Rule[];
  /** All the page's text. Without an image, it shows where a grid's blank rows and columns end. */
  pageText?: readonly Segment[];
  /** What is neither text nor a rule, or `true` to find that in the image. */
  graphics?: readonly Graphic[] | true;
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
  { image, rules, pageText, graphics, reach = 0.33 }: LayoutOptions = {},
): Layout | undefined {
  const all = segments.map(toPiece);
  const worded = all.filter(({ text }) => text !== '');
  const pieces =
    2 * worded.length >= all.length ? worded : all.filter(({ text, box }) => text !== '' || boxArea(box) > 0);
  const written = pieces.map(({ box }) => box);
  const bounds = enclose(written);
  if (!bounds) return undefined;
  const unit = textHeight(pieces);
  const margin = SCAN_MARGIN * unit;
  const scan =
    image && !rules
      ? detectDividers(image, written, bounds, unit, graphics === true ? Infinity : margin)
      : undefined;
  const strokes = rules ? toDividers(rules, bounds, unit) : scan?.(0);
  const around = rules ? toDividers(rules, EVERYWHERE, unit) : scan?.(margin);
  const nodes = makeNodes(pieces, strokes ?? { horizontal: [], vertical: [] }, unit, reach);
  const drawn =
    graphics === true
      ? image && findGraphics(image, segments, scan ? toRules(scan()) : (rules ?? []))
      : graphics;
  const text = { nodes, unit, bounds, graphics: drawn };
  if (!strokes || !around) return text;
  const scanned = rules?.some((rule) => rule.scanned && intersectionArea(rule.box, bounds) > 0) ?? true;
  return { ...text, ruling: { ...findRuling(text, around, { image, pageText }), strokes, scanned } };
}
