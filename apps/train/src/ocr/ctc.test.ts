import '../testing/cpu';
import { Random } from '@legr/table/internal';
import * as tf from '@tensorflow/tfjs-core';
import { ctcLoss } from './ctc';

const [CLASSES, WIDTH, FRAMES] = [3, 4, 10];
const LINES = [
  { first: 0, count: 5, letters: [2, 2, 1] },
  { first: 6, count: 4, letters: [2] },
];
const random = new Random(1);
const logits = Float32Array.from({ length: FRAMES * WIDTH }, () => random.normal());
const costs = Float32Array.from({ length: 2 * FRAMES }, () => random.pick([0, 1.5]));

/** The definition: a sum over every path that spells the line. */
function byEveryPath(values) {
  const logProbability = (frame, letter) => {
    const row = values.slice(frame * WIDTH, frame * WIDTH + CLASSES);
    const cost = letter > 0 ? costs[2 * frame + letter - 1] : 0;
    return row[letter] - Math.log(row.reduce((sum, logit) => sum + Math.exp(logit), 0)) - cost;
  };
  return LINES.reduce((loss, { first, count, letters }) => {
    let likelihood = 0;
    for (let number = 0; number < CLASSES ** count; number++) {
      const path = [...number.toString(CLASSES).padStart(count, '0')].map(Number);
      if (String(path.filter((letter, at) => letter > 0 && letter !== path[at - 1])) !== String(letters))
        continue;
      likelihood += Math.exp(path.reduce((sum, letter, at) => sum + logProbability(first + at, letter), 0));
    }
    return loss - Math.log(likelihood);
  }, 0);
}

test('the loss and its gradient are those of a sum over every path', () => {
  const [loss, slope] = ctcLoss(tf.tensor(logits, [FRAMES, WIDTH]), CLASSES, {
    lines: tf.tensor([0, 5, 0, 3, 6, 4, 3, 1], [2, 4], 'int32'),
    letters: tf.tensor1d([2, 2, 1, 2], 'int32'),
    lineOf: tf.tensor1d([0, 0, 0, 0, 0, -1, 1, 1, 1, 1], 'int32'),
    costs: tf.tensor(costs),
  }).map((tensor) => tensor.dataSync());
  const values = [...logits];
  expect(loss[0]).toBeCloseTo(byEveryPath(values), 4);
  values.forEach((value, at) => {
    const [above, below] = [1e-4, -1e-4].map((step) => byEveryPath(values.with(at, value + step)));
    expect(slope[at]).toBeCloseTo((above - below) / 2e-4, 4);
  });
});
