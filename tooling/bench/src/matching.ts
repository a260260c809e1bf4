import { iou, type Region } from '@legr/table/internal';

/** For each true region, the index of the found one that overlaps it by an IoU of 0.5 or more, or -1. Each is used once. */
export function matchRegions(found: readonly Region[], truth: readonly Region[]): number[] {
  const used = new Set<number>();
  return truth.map(({ page, box }) => {
    const overlaps = found.map((region, index) =>
      region.page === page && !used.has(index) ? iou(region.box, box) : 0,
    );
    const best = Math.max(...overlaps);
    if (best < 0.5) return -1;
    used.add(overlaps.indexOf(best));
    return overlaps.indexOf(best);
  });
}
