import { centreY, textWidth, type Box, type Segment } from '@legr/table/internal';
import { LINE, ruleBetween, type Divider } from './dividers';
import { startingBefore } from './lines';

/** A given segment, or a part of one between two spaces. */
export interface Piece extends Segment {
  /** The index of the given segment. */
  source: number;
}

/** All pieces get the same fields and the same kind of array for a box, which keeps the loops over them fast whatever the source sets. */
export function toPiece(segment: Segment, source: number): Piece {
  const { text, confidence, spaceAfter, script, bold, shaded, direction, drawn } = segment;
  const box: Box = [segment.box[0], segment.box[1], segment.box[2], segment.box[3]];
  const piece = {
    text: text.trim(),
    box,
    source,
    confidence,
    spaceAfter,
    script,
    bold,
    shaded,
    direction,
    drawn,
  };
  return piece satisfies Record<Exclude<keyof Piece, 'page' | 'id' | 'sourceBox'>, unknown>;
}

export const isTurned = ({ direction = 0 }: Piece): boolean => direction % 180 !== 0;

/** Whether a piece is one level line of several words. */
const canSplit = (piece: Piece, unit: number): boolean =>
  piece.text.includes(' ') && piece.box[3] - piece.box[1] <= 1.6 * unit && !isTurned(piece);

/** How many lines above and below count as evidence for where columns part. */
export const NEARBY_LINES = 4;

/**
 * Cuts each one-line box at the spaces where a rule passes or the lines around it have a gap, since OCR engines
 * often read two close cells as one line. The model then decides whether the pieces share a cell.
 */
export function splitLines(lines: readonly Piece[][], vertical: readonly Divider[], unit: number): Piece[][] {
  return lines.map((line, index) => {
    if (!line.some((piece) => canSplit(piece, unit))) return line;
    const nearby = lines.slice(Math.max(0, index - NEARBY_LINES), index + NEARBY_LINES + 1);
    const others = nearby.filter((other) => other !== line);
    return line
      .flatMap((piece) => splitAtRules(piece, vertical, unit))
      .flatMap((piece) => split(piece, others, unit));
  });
}

function splitAtRules(piece: Piece, vertical: readonly Divider[], unit: number): Piece[] {
  const { text, box } = piece;
  if (!canSplit(piece, unit)) return [piece];
  const rule = ruleBetween(vertical, box[0] + 0.5 * unit, box[2] - 0.5 * unit, centreY(box));
  if (rule?.steps !== LINE || rule.to - rule.from < 2 * unit) return [piece];
  const em = (box[2] - box[0]) / textWidth(text);
  let best = { at: -1, miss: unit + 0.08 * (box[2] - box[0]) };
  for (let at = text.indexOf(' '), end = 0, x = box[0]; at > 0; end = at, at = text.indexOf(' ', at + 1)) {
    x += em * textWidth(text.slice(end, at));
    if (Math.abs(x - rule.at) < best.miss) best = { at, miss: Math.abs(x - rule.at) };
  }
  if (best.at < 0) return [piece];
  const margin = 0.2 * unit;
  const rest: Piece = {
    ...piece,
    text: text.slice(best.at).trimStart(),
    box: [rule.at + margin, box[1], box[2], box[3]],
  };
  return [
    {
      ...piece,
      spaceAfter: true,
      text: text.slice(0, best.at).trimEnd(),
      box: [box[0], box[1], rule.at - margin, box[3]],
    },
    ...splitAtRules(rest, vertical, unit),
  ];
}

function split(piece: Piece, others: readonly Piece[][], unit: number): Piece[] {
  const { text, box } = piece;
  if (!canSplit(piece, unit)) return [piece];
  const partings = others.flatMap((line) => {
    const first = line.at(startingBefore(line, box[0] - 0.6 * unit));
    if (!first || first.box[0] > box[0] + 0.6 * unit) return [];
    const second = line.at(startingBefore(line, first.box[2] - 0.1 * unit));
    return second && second !== first && second.box[0] < box[2] ? [second.box[0]] : [];
  });
  if (partings.length < 2) return [piece];

  const em = (box[2] - box[0]) / textWidth(text);
  let best: { at: number; x: number; miss: number } | undefined;
  for (const x of partings) {
    const agreeing = partings.filter((other) => Math.abs(other - x) < 0.3 * unit).length;
    if (agreeing < 2 || 2 * agreeing < others.length) continue;
    // Measured from the right, as the space before the second cell may be wider than an ordinary one.
    let [start, end] = [box[2], text.length];
    for (let at = text.lastIndexOf(' '); at > 0; at = text.lastIndexOf(' ', at - 1)) {
      start -= em * textWidth(text.slice(at + 1, end));
      end = at + 1;
      const miss = Math.abs(start - x);
      if (miss < (best?.miss ?? unit + 0.08 * (box[2] - x))) best = { at, x, miss };
    }
  }
  if (!best || best.x - 0.3 * em <= box[0]) return [piece];
  const head = text.slice(0, best.at).trimEnd();
  const headEnd = Math.min(best.x - 0.3 * em, box[0] + 1.1 * em * textWidth(head));
  return [
    { ...piece, spaceAfter: true, text: head, box: [box[0], box[1], headEnd, box[3]] },
    ...split(
      { ...piece, text: text.slice(best.at).trimStart(), box: [best.x, box[1], box[2], box[3]] },
      others,
      unit,
    ),
  ];
}
