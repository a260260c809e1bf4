import { bootstrapInterval } from './index';

const coins = Array.from({ length: 400 }, (_, index) => index % 2);

test('agrees with the normal approximation', () => {
  const { mean, low, high } = bootstrapInterval(coins);
  expect(mean).toBe(0.5);
  expect(low).toBeCloseTo(0.5 - 1.96 * 0.025, 2);
  expect(high).toBeCloseTo(0.5 + 1.96 * 0.025, 2);
});

test('depends on the seed, not on the order', () => {
  const values = Array.from({ length: 30 }, (_, index) => Math.sqrt(index));
  expect(bootstrapInterval(values.toReversed())).toEqual(bootstrapInterval(values));
  expect(bootstrapInterval(values, { seed: 1 })).not.toEqual(bootstrapInterval(values));
});
