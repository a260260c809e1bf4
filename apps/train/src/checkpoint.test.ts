import { readFileSync } from 'node:fs';
import { readSafetensors, writeSafetensors } from '@legr/nn';
import { readCheckpoint, writeCheckpoint } from './checkpoint';
import { CHECKPOINT_V1 } from './testing/runs';

const V1 = readFileSync(CHECKPOINT_V1);
const withMetadata = (change) => {
  const { tensors, metadata } = readSafetensors(V1);
  return writeSafetensors({ tensors, metadata: { ...metadata, ...change } });
};

test('a version 1 checkpoint opens, and survives being written again', () => {
  const checkpoint = readCheckpoint(V1);
  expect(checkpoint).toMatchObject({ step: 1, model: { kind: 'recognizer' }, config: { preset: 'tiny' } });
  const { weights, momentum, variance } = checkpoint.state;
  expect(weights.size).toBeGreaterThan(0);
  for (const part of [momentum, variance]) expect([...part.keys()]).toEqual([...weights.keys()]);
  expect(readCheckpoint(writeCheckpoint(checkpoint))).toEqual(checkpoint);
});

test('a newer version, another kind of file and a truncated one are refused', () => {
  expect(() => readCheckpoint(withMetadata({ version: '2' }))).toThrow(
    /version 2, newer than 1; upgrade LEGR/,
  );
  expect(() => readCheckpoint(withMetadata({ format: 'legr-weights' }))).toThrow('not a LEGR checkpoint');
  expect(() => readCheckpoint(V1.subarray(0, -8))).toThrow('truncated');
});
