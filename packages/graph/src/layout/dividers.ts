import { countBefore, type Box, type Rule } from '@legr/table/internal';

/** A rule along one axis: it lies `at` a position across that axis and runs `from` and `to` along it. */
export interface Divider {
  at: number;
  from: number;
  to: number;
  /** `DARKER`, `LIGHTER` or both: how the page changes across it. A drawn line has both. */
  steps: number;
}

export const DARKER = 1;
export const LIGHTER = 2;
export const LINE = DARKER | LIGHTER;

/** Each list is sorted by `at`. */
export interface Dividers {
  horizontal: Divider[];
  vertical: Divider[];
}

/** Fuses the two sides of a thick rule, double rules, and pieces that are at most `gap` text heights apart. */
export function fuseDividers(pieces: readonly Divider[], unit: number, gap = 0.15): Divider[] {
  /** Those that a later piece may still join. Each lies from `first` to `at`. */
  const open: (Divider & { first: number })[] = [];
  const fused: Divider[] = [];
  const close = ({ first, at, from, to, steps }: (typeof open)[number]): number =>
    fused.push({ at: (first + at) / 2, from, to, steps });
  for (const { at, from, to, steps } of pieces.toSorted((a, b) => a.at - b.at || a.from - b.from)) {
    const merged = { first: at, at, from, to, steps };
    let kept = 0;
    for (const other of open) {
      if (at - other.at > 0.3 * unit || at - other.first > 0.6 * unit) close(other);
      else if (other.from > merged.to + gap * unit || other.to < merged.from - gap * unit)
        open[kept++] = other;
      else {
        merged.from = Math.min(merged.from, other.from);
        merged.to = Math.max(merged.to, other.to);
        merged.first = Math.min(merged.first, other.first);
        merged.steps |= other.steps;
      }
    }
    open[kept] = merged;
    open.length = kept + 1;
  }
  open.forEach(close);
  return fused.sort((a, b) => a.at - b.at);
}

/** The parts of `rules` inside `bounds`. */
export function toDividers(rules: readonly Rule[], bounds: Box, unit: number): Dividers {
  const along = (axis: 0 | 1): Divider[] => {
    const across = 1 - axis;
    const pieces: Divider[] = [];
    for (const { box, kind } of rules) {
      if (box[axis + 2] - box[axis] <= box[across + 2] - box[across]) continue;
      const at = (box[across] + box[across + 2]) / 2;
      const from = Math.max(box[axis], bounds[axis]);
      const to = Math.min(box[axis + 2], bounds[axis + 2]);
      if (at > bounds[across] && at < bounds[across + 2] && to - from > unit)
        pieces.push({ at, from, to, steps: kind === 'line' ? LINE : DARKER });
    }
    return fuseDividers(pieces, unit);
  };
  return { horizontal: along(0), vertical: along(1) };
}

/** How many of `dividers` lie before `position`. */
export function rankOf(dividers: readonly Divider[], position: number): number {
  return countBefore(dividers.length, (index) => dividers[index].at < position);
}

/** Bounds a search among dividers, which keeps the cost linear on a page full of them. */
export const SEARCH_LIMIT = 64;

/** The first divider from rank `start` on, forwards or backwards, that reaches `position` along its length. */
export function nextDivider(
  dividers: readonly Divider[],
  start: number,
  direction: number,
  position: number,
  limit = SEARCH_LIMIT,
): Divider | undefined {
  for (let step = 0; step < limit; step++) {
    const index = direction > 0 ? start + step : start - 1 - step;
    if (index < 0 || index >= dividers.length) break;
    if (dividers[index].from <= position && dividers[index].to >= position) return dividers[index];
  }
  return undefined;
}

/** The first of the `vertical` rules that parts a line of text at height `y` between two positions. */
export function ruleBetween(
  vertical: readonly Divider[],
  from: number,
  to: number,
  y: number,
): Divider | undefined {
  const rule = nextDivider(vertical, rankOf(vertical, from), 1, y);
  return rule && rule.at < to ? rule : undefined;
}
