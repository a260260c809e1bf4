import { type Box, padBox, indexBoxes } from '@legr/table/internal';

export interface Boxed {
  box: Box;
}

export const heightOf = ({ box }: Boxed): number => box[3] - box[1];

/** The space between two boxes along x (axis 0) or y (axis 1); negative where they overlap. */
export function gapBetween({ box: a }: Boxed, { box: b }: Boxed, axis: 0 | 1): number {
  return Math.max(a[axis], b[axis]) - Math.min(a[axis + 2], b[axis + 2]);
}

/** Groups the items that are `linked`, directly or through others. Only items within `reach` are asked about. */
export function group<T extends Boxed>(
  items: readonly T[],
  reach: number,
  linked: (a: T, b: T) => boolean,
): T[][] {
  const near = indexBoxes(items, 2 * reach);
  const seen = new Set<T>();
  const groups: T[][] = [];
  for (const first of items) {
    if (seen.has(first)) continue;
    const members = [first];
    seen.add(first);
    for (const member of members) {
      for (const other of near(padBox(member.box, reach))) {
        if (seen.has(other) || !linked(member, other)) continue;
        seen.add(other);
        members.push(other);
      }
    }
    groups.push(members);
  }
  return groups;
}
