import { generateMarkup, renderTable } from '@legr/synth';
import { Random } from '@legr/table/internal';
import { withTableOrder } from './drawing-order';

test('every word gets a place of its own, mostly as listed, and the table is left as it was', () => {
  const table = renderTable(generateMarkup(new Random(1)), new Random(1));
  const listed = [...table.segments.keys()];
  const orders = Array.from({ length: 60 }, (_, seed) =>
    withTableOrder(table, new Random(seed)).segments.map(({ drawn }) => drawn!),
  );
  for (const order of orders) expect(order.toSorted((a, b) => a - b)).toEqual(listed);
  const kept = orders.filter((order) => order.join() === listed.join()).length;
  expect(kept).toBeGreaterThan(30);
  expect(kept).toBeLessThan(60);
  expect(table.segments.some(({ drawn }) => drawn !== undefined)).toBe(false);
});
