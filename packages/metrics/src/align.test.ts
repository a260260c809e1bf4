import { Random } from '@legr/table/internal';
import { align } from './align';

test('the band gives the pairs of the whole matrix, ties included', () => {
  for (let seed = 0; seed < 300; seed++) {
    const random = new Random(seed);
    const a = Array.from({ length: random.integer(0, 40) }, () => random.integer(0, 3));
    const b = a.flatMap((item) => (random.chance(0.85) ? [item] : random.pick([[], [item, 1], [2]])));
    const reward = (i, j) => [1, 1 / 3, 0, 0][Math.abs(a[i] - b[j])];
    const sequences = { lengthA: a.length, lengthB: b.length, reward };
    // A bound so loose that it rules nothing out.
    expect(align({ ...sequences, maxReward: 1 })).toEqual(align({ ...sequences, maxReward: 1e12 }));
  }
});

test('ties go to a match, then to skipping the first sequence', () => {
  const sequences = { lengthA: 2, lengthB: 2, maxReward: 1 };
  expect(align({ ...sequences, lengthB: 1, reward: () => 1 })).toEqual([[1, 0]]);
  expect(align({ ...sequences, reward: (i, j) => Number(i !== j) })).toEqual([[0, 1]]);
});
