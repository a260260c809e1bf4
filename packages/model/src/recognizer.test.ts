import { readFileSync } from 'node:fs';
import { readSafetensors, writeSafetensors } from '@legr/nn';
import { edgeDecoder } from '@legr/refine';
import { Random, type Segment } from '@legr/table/internal';
import { exportOnnx, fitCalibration, MAX_SEGMENTS, readModel, Recognizer, writeModel } from '.';
import { tableConfidence } from './confidence';
import { loadRecognizer, nodeRuntime, readShippedWeights } from './node';
import { ruledGrid } from './testing/tables';

const recognizer = await loadRecognizer({ threads: 1 });
const { segments, image, table } = ruledGrid(6, 4);
const fixture = readFileSync(new URL('./fixtures/weights-v1.safetensors', import.meta.url));

test('any order of the segments gives the same cells and confidence', async () => {
  const view = async (given: Segment[]) => {
    const found = (await recognizer.recognize(given, image))!;
    return {
      ...found,
      cells: found.cells.map((cell) => ({ ...cell, segments: cell.segments.map((index) => given[index]) })),
    };
  };
  expect(await view(new Random(3).shuffled(segments))).toEqual(await view(segments));
});

test('segments alone are enough', async () => {
  expect(await recognizer.recognize(segments)).toMatchObject({ rows: 6, cols: 4, cells: table.cells });
});

test('no text is no table, and one word is a table of one cell', async () => {
  expect(await recognizer.recognize([], image)).toBeUndefined();
  expect(await recognizer.recognize([segments[3]], image)).toMatchObject({ rows: 1, cols: 1 });
});

test('boxes that lie off the image lose no word', async () => {
  const found = await recognizer.recognize(segments, { width: 2, height: 2, data: new Uint8Array(4) });
  expect(found!.cells.flatMap((cell) => cell.segments)).toHaveLength(segments.length);
});

test('bad boxes and too many segments are refused by name', async () => {
  await expect(recognizer.recognize([segments[0], { text: 'x', box: [5, 0, 1, NaN] }])).rejects.toThrow(
    'segment 1 has the box',
  );
  await expect(recognizer.recognize(Array(MAX_SEGMENTS + 1).fill(segments[0]))).rejects.toThrow(
    'limit of 20000',
  );
});

test('inspecting gives the same table, three stages and the learned graph', async () => {
  const inspection = (await recognizer.inspect(segments, image))!;
  expect(inspection.table).toMatchObject(table);
  expect([inspection.logits.length, inspection.stages.length, inspection.graph.order]).toEqual([
    3,
    3,
    segments.length,
  ]);
  const [from, to] = ['1148', '1185'].map((label) =>
    inspection.graph.findNode((_, node) => node.label === label),
  );
  expect(inspection.graph.getEdgeAttributes(from, to)).toMatchObject({ startRow: 0, startCol: 1 });
});

test('a stage can be replaced', async () => {
  const model = readModel(await readShippedWeights('recognizer'), 'recognizer');
  const headless = new Recognizer(model, nodeRuntime(1), {
    decoder: (prediction) => ({ ...edgeDecoder(prediction), headerRows: 0 }),
  });
  expect(await headless.recognize(segments, image)).toMatchObject({ ...table, headerRows: 0 });
});

test('calibration recovers how often tables are right', () => {
  const random = new Random(1);
  const truth = [0.5, -0.3, -0.8, -1, -0.6];
  const outcomes = Array.from({ length: 1500 }, () => {
    const features = [1, 2 * random.normal(), 2 * random.normal(), random.normal(), random.normal()];
    return { features, right: random.chance(tableConfidence(features, truth)) };
  });
  fitCalibration(outcomes).forEach((value, index) =>
    expect(Math.abs(value - truth[index])).toBeLessThan(0.3),
  );
});

test('a table of one word has a confidence, whatever the calibration', async () => {
  const { config, weights } = readModel(fixture, 'recognizer');
  const other = new Recognizer(
    { weights, config: { ...config, calibration: [3, 0.2, -0.2, -4, -5] } },
    nodeRuntime(1),
  );
  expect((await other.recognize(segments.slice(0, 1)))!.confidence).toBeGreaterThan(0);
  await other.close();
});

describe('weights files', () => {
  test('version 1 opens whole, and computes what it did when it was written', async () => {
    const model = readModel(fixture, 'recognizer');
    expect(Buffer.from(writeModel(model)).equals(fixture)).toBe(true);
    const { logits } = (await new Recognizer(model, nodeRuntime(1)).inspect(segments, image))!;
    const expected = JSON.parse(
      readFileSync(new URL('./fixtures/weights-v1.logits.json', import.meta.url), 'utf8'),
    );
    expected.forEach((value: number, node: number) => expect(logits[2][57 * node]).toBeCloseTo(value, 3));
  });

  test('a newer version, another kind and a missing file are refused', async () => {
    const file = readSafetensors(fixture);
    expect(() =>
      readModel(writeSafetensors({ ...file, metadata: { ...file.metadata, version: '3' } })),
    ).toThrow('version 3, newer than 2');
    await expect(loadRecognizer({ weights: await readShippedWeights('finder') })).rejects.toThrow(
      "a finder's weights",
    );
    await expect(loadRecognizer({ weights: 'absent.safetensors' })).rejects.toThrow(
      'absent.safetensors: no such file',
    );
  });

  test('the shipped ones are under 10 MB together', async () => {
    const files = await Promise.all([readShippedWeights('recognizer'), readShippedWeights('finder')]);
    expect(files[0].length + files[1].length).toBeLessThan(10e6);
  });

  test('an exported file loads in ONNX Runtime with the documented inputs', async () => {
    const { InferenceSession } = await import('onnxruntime-node');
    const session = await InferenceSession.create(exportOnnx(fixture));
    expect(session.inputNames).toEqual([
      'box',
      'text',
      'position',
      'neighbours',
      'pairs',
      'image',
      'roiIndex',
      'roiWeight',
      'contextIndex',
    ]);
    expect(session.outputNames).toEqual(['nodes', 'edges']);
  });
});
