import { isFigure, type Node } from '@legr/graph';
import { enclose, type Box } from '@legr/table/internal';
import type { NodeCell } from './overlaps';

/** A cell this many text heights from the middle of its span is centred in it. */
const CENTRED = 0.4;

/**
 * A figure spans only where the page shows it, since a span gives its value to other rows or columns. One that stands
 * in a single row or column, and not in the middle of its span, keeps that one alone. `candidates` are changed in place.
 */
export function unspanFigures(
  candidates: readonly NodeCell[],
  all: readonly NodeCell[],
  nodes: readonly Node[],
  unit: number,
): void {
  const boxOf = (cell: NodeCell): Box => enclose(cell.nodes.map((node) => nodes[node].box)) as Box;
  const figures = candidates.filter(
    (cell) =>
      cell.rowSpan * cell.colSpan > 1 && isFigure(cell.nodes.map((node) => nodes[node].text).join(' ')),
  );
  if (figures.length === 0) return;
  (['col', 'row'] as const).forEach((axis, side) => {
    const span = `${axis}Span` as const;
    const extents: Box[] = [];
    for (const cell of all) {
      if (cell[span] === 1)
        extents[cell[axis]] = enclose([extents[cell[axis]] ?? boxOf(cell), boxOf(cell)]) as Box;
    }
    for (const cell of figures) {
      const box = boxOf(cell);
      const tracks = Array.from({ length: cell[span] }, (_, step) => cell[axis] + step).filter(
        (track) => extents[track],
      );
      const whole = enclose(tracks.map((track) => extents[track]));
      const touched = tracks.filter(
        (track) =>
          Math.min(box[side + 2], extents[track][side + 2]) - Math.max(box[side], extents[track][side]) >
          0.25 * unit,
      );
      if (!whole || tracks.length < 2 || touched.length !== 1) continue;
      const offCentre = Math.abs(box[side] + box[side + 2] - whole[side] - whole[side + 2]) / 2;
      if (offCentre > CENTRED * unit) [cell[axis], cell[span]] = [touched[0], 1];
    }
  });
}
