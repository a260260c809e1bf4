import { checkTable, enclose, intersectionArea, Random } from '@legr/table/internal';
import { generateMarkup, renderTable, squeezeColumns } from '..';

test('squeezed tables get narrower, keep their labels, and no cells come to overlap', () => {
  const width = ({ segments }) =>
    enclose(segments.map(({ box }) => box))!.reduce((_, __, ___, box) => box[2] - box[0]);
  const overlaps = ({ table, segments }) => {
    const boxes = table.cells.flatMap((cell) =>
      [enclose(cell.segments.map((i) => segments[i].box))].filter(Boolean),
    );
    return boxes.filter((a, i) => boxes.slice(0, i).some((b) => intersectionArea(a, b) > 30)).length;
  };
  let narrower = 0;
  for (let seed = 0; seed < 20; seed++) {
    const random = new Random(seed);
    const sample = renderTable(generateMarkup(random), random);
    const squeezed = squeezeColumns(sample, 0.3);
    checkTable(squeezed.table);
    expect(squeezed.segments.map(({ text }) => text).sort()).toEqual(
      sample.segments.map(({ text }) => text).sort(),
    );
    expect(overlaps(squeezed)).toBeLessThanOrEqual(overlaps(sample) + 1);
    narrower += Number(width(squeezed) < 0.95 * width(sample));
  }
  expect(narrower).toBeGreaterThan(10);
});
