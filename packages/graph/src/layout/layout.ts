import { enclose, type Box, type GrayImage, type Rule, type Segment } from '@legr/table';
import { detectDividers } from '../image/detect-dividers';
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
  /** Encloses the nodes. Nothing outside it is looked at, so the margins of a crop cannot matter. */
  frame: Box;
  /** Absent where there is neither an image nor a list of rules. */
  dividers?: Dividers;
}

export interface LayoutOptions {
  image?: GrayImage;
  /** Used in place of the rules in the image. */
  rules?: readonly Rule[];
  /** The widest gap between words that is closed without asking the model, in text heights. */
  reach?: number;
}

/** Makes nodes of the segments that have text, or returns `undefined` if none has. */
export function layOut(
  segments: readonly Segment[],
  { image, rules, reach = 0.33 }: LayoutOptions = {},
): Layout | undefined {
  const pieces = segments
    .map(({ text, box }, source) => ({ text: text.trim(), box, source }))
    .filter(({ text }) => text !== '');
  const boxes = pieces.map(({ box }) => box);
  const frame = enclose(boxes);
  if (!frame) return undefined;
  const unit = textHeight(pieces);
  const dividers = rules
    ? toDividers(rules, frame, unit)
    : image && detectDividers(image, boxes, frame, unit);
  const lines = splitLines(groupLines(pieces, unit), unit);
  return { nodes: joinWords(lines, dividers?.vertical ?? [], unit, reach), unit, frame, dividers };
}
