import { boxArea, enclose, type Box } from '@legr/table/internal';
import { LINE, type Divider, type Dividers } from '../layout/dividers';
import { crossings } from './filter';

/** Horizontal and vertical rules that hang together. */
export interface Outline {
  box: Box;
  /** Whether most of its length is drawn lines, not the borders of fills. */
  lined: boolean;
}

/** The groups of walls that meet, smallest first. */
export function findOutlines({ horizontal, vertical }: Dividers, unit: number): Outline[] {
  const seen = new Set<Divider>();
  const outlines: Outline[] = [];
  for (const first of horizontal) {
    if (seen.has(first)) continue;
    seen.add(first);
    const group = [{ rule: first, level: true }];
    for (const { rule, level } of group) {
      for (const other of crossings(rule, level ? vertical : horizontal, unit)) {
        if (!seen.has(other)) group.push({ rule: other, level: !level });
        seen.add(other);
      }
    }
    if (group.length === 1) continue;
    const boxes = group.map(({ rule: { at, from, to }, level }): Box =>
      level ? [from, at, to, at] : [at, from, at, to],
    );
    const drawn = group.reduce(
      (sum, { rule }) => sum + (rule.steps === LINE ? 1 : -1) * (rule.to - rule.from),
      0,
    );
    outlines.push({ box: enclose(boxes) as Box, lined: drawn > 0 });
  }
  return outlines.sort((a, b) => boxArea(a.box) - boxArea(b.box));
}
