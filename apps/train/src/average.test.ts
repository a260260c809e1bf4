import { meanModel } from './average';

const model = (...values) => ({
  config: { first: values[0] },
  weights: new Map([['a.weight', { shape: [values.length], data: Float32Array.from(values) }]]),
});

test('models of one shape are averaged, and others refused', () => {
  expect(meanModel([model(1, 2), model(3, 6)])).toEqual({ ...model(2, 4), config: { first: 1 } });
  expect(() => meanModel([model(1, 2), model(1)])).toThrow('a.weight');
});
