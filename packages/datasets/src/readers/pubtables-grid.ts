import { boxArea, InputError, intersectionArea, slotOwners, tile } from '@legr/table/internal';
import type { Box, Segment, Slots, Table } from '@legr/table';
import { labelledTable } from './labels';
import type { PubTablesRecord } from './pubtables-files';

const isHalfCovered = (box: Box, cover: Box): boolean =>
  boxArea(box) > 0 && intersectionArea(box, cover) >= boxArea(box) / 2;

/** The row (axis 1) or column (axis 0) that `box` overlaps most, or else lies nearest to. */
function bestBand(bands: readonly Box[], box: Box, axis: 0 | 1): number {
  const overlaps = bands.map(
    (band) => Math.min(band[axis + 2], box[axis + 2]) - Math.max(band[axis], box[axis]),
  );
  return overlaps.indexOf(Math.max(...overlaps));
}

function coveredSlots(rows: readonly Box[], cols: readonly Box[], cover: Box): Slots[] {
  let [top, left, bottom, right] = [Infinity, Infinity, -1, -1];
  rows.forEach((row, r) => {
    cols.forEach((col, c) => {
      if (!isHalfCovered([col[0], row[1], col[2], row[3]], cover)) return;
      [top, left, bottom, right] = [Math.min(top, r), Math.min(left, c), r, Math.max(right, c)];
    });
  });
  return bottom < 0 ? [] : [{ row: top, col: left, rowSpan: bottom - top + 1, colSpan: right - left + 1 }];
}

/** Turns the boxes of rows, columns and spans into cells, and puts each word into one. */
export function pubTablesGrid(objects: PubTablesRecord['objects'], words: readonly Segment[]): Table {
  const named = (...names: string[]): Box[] =>
    objects.filter(({ name }) => names.includes(name)).map(({ box }) => box);
  const rows = named('table row').sort((a, b) => a[1] - b[1]);
  const cols = named('table column').sort((a, b) => a[0] - b[0]);
  if (rows.length === 0 || cols.length === 0) throw new InputError('the annotation lacks rows or columns');

  const spans = named('table spanning cell', 'table projected row header')
    .flatMap((box) => coveredSlots(rows, cols, box))
    .map((slots) => ({ ...slots, text: '', segments: [] }));
  const grid = tile(rows.length, cols.length, 0, spans);
  const owners = slotOwners(grid);
  words.forEach(({ box }, index) => {
    grid.cells[owners[bestBand(rows, box, 1) * cols.length + bestBand(cols, box, 0)]].segments.push(index);
  });

  const headers = named('table column header');
  let headerRows = rows.findLastIndex((row) => headers.some((header) => isHalfCovered(row, header))) + 1;
  for (const { row, rowSpan } of grid.cells) {
    if (row < headerRows) headerRows = Math.max(headerRows, row + rowSpan);
  }
  return labelledTable({ ...grid, headerRows }, grid.cells, words);
}
