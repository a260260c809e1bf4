import '../testing/cpu';
import { Random } from '@legr/table/internal';
import * as tf from '@tensorflow/tfjs-core';
import { Orthogonalizer } from './orthogonalizer';
import { Schedule } from './schedule';

function orthogonalize(matrices, values) {
  const orthogonalizer = new Orthogonalizer(matrices, values.length);
  const result = tf.tidy(() => orthogonalizer.apply(tf.tensor1d(values)).arraySync());
  orthogonalizer.dispose();
  return result;
}

describe('the orthogonalizer', () => {
  const random = new Random(1);
  const values = Array.from({ length: 400 }, () => random.normal());
  const matrices = [
    { offset: 3, rows: 8, cols: 20 },
    { offset: 170, rows: 22, cols: 9 },
  ];
  const result = orthogonalize(matrices, values);

  test.each(matrices)(
    'makes $rows by $cols nearly orthogonal, and keeps its direction',
    ({ offset, rows, cols }) => {
      const [before, after] = [values, result].map((all) =>
        tf.tensor2d(all.slice(offset, offset + rows * cols), [rows, cols]),
      );
      const [gram, product] = [after, before].map((other) =>
        tf.matMul(after, other, rows > cols, rows < cols).arraySync(),
      );
      gram.forEach((line, i) =>
        line.forEach((value, j) => {
          // Five steps leave the singular values between about 0.68 and 1.2.
          expect(Math.abs(value - Number(i === j))).toBeLessThan(i === j ? 0.55 : 0.35);
          // With the same singular vectors, this product is symmetric with a positive diagonal.
          expect(product[i][j]).toBeCloseTo(i === j ? Math.abs(product[i][j]) : product[j][i], 3);
        }),
      );
    },
  );

  test('gives the same alone as stacked, and zero outside the matrices', () => {
    const alone = matrices.map((matrix) => orthogonalize([matrix], values));
    result.forEach((value, at) => expect(value).toBeCloseTo(alone[0][at] + alone[1][at], 4));
    expect([...result.slice(0, 3), ...result.slice(163, 170), ...result.slice(368)]).toEqual(
      Array(42).fill(0),
    );
    expect(orthogonalize(matrices, Array(400).fill(0))).toEqual(Array(400).fill(0));
  });
});

test('the learning rate warms up, holds and decays', () => {
  const config = { learningRate: 2, steps: 100, warmupSteps: 9, decayShare: 0.5, finalRate: 0.1 };
  const expected = { 0: 0.2, 4: 1, 9: 2, 50: 2, 75: 1.1, 99: 0.236 };
  for (const [step, rate] of Object.entries(expected))
    expect(new Schedule(config).rate(Number(step))).toBeCloseTo(rate);
  for (const step of [0, 99])
    expect(new Schedule({ ...config, warmupSteps: 0, decayShare: 0 }).rate(step)).toBe(2);
});
