import { boxArea, iou, Random } from '@legr/table/internal';
import { generateMarkup } from '../markup';
import { fromSketch, toSketch } from '../markup/testing/sketch';
import { renderTable } from '../render';
import { drawingFaults, labelFaults } from '../render/testing/faults';
import { cropRows, degradeImage, dropSegments, jitterBoxes, padBoxes, regroup, tightenBoxes } from './index';

const render = (seed, boxes = 'font') =>
  renderTable(generateMarkup(new Random(seed)), new Random(seed, 1), { boxes, textSize: 16 });
const samples = Array.from({ length: 25 }, (_, seed) => render(seed));
const mean = (values) => values.reduce((a, b) => a + b) / values.length;

test.each(
  Object.entries({
    line: (sample) => regroup(sample, 'line'),
    cell: (sample) => regroup(sample, 'cell'),
    pad: (sample) => padBoxes(sample, 0.2),
    tighten: tightenBoxes,
    jitter: (sample) => jitterBoxes(sample, 0.5, new Random(1)),
    drop: (sample) => dropSegments(sample, 0.3, new Random(1)),
    crop: (sample) => cropRows(sample, 12, new Random(sample.segments.length)),
  }),
)('%s changes the segments, keeps the labels right and leaves its input alone', (_, augment) => {
  const before = JSON.stringify(samples);
  const results = samples.map(augment);
  expect(results.flatMap(labelFaults)).toEqual([]);
  expect(results.flatMap(({ segments }) => segments).filter(({ box }) => !(boxArea(box) > 0))).toEqual([]);
  expect(JSON.stringify(results)).not.toBe(before);
  expect(JSON.stringify(samples)).toBe(before);
});

test('lines split back into their words', () => {
  const markup = fromSketch(1, 'Net income|Year', 'of all firms|2020');
  const sample = renderTable(markup, new Random(2), { boxes: 'font' });
  const lines = regroup(sample, 'line');
  expect(lines.segments.length).toBeLessThan(sample.segments.length);
  expect(regroup(lines, 'word').segments.map(({ text }) => text)).toEqual(
    sample.segments.map(({ text }) => text),
  );
});

test('tightened font boxes are near the ink boxes', () => {
  const fit = (change) =>
    mean(
      samples.flatMap((sample, seed) => {
        const ink = render(seed, 'ink').segments;
        const { segments } = change(sample);
        // The two renderings are cropped differently, so only sizes can be compared.
        const size = ({ box }) => [0, 0, box[2] - box[0], box[3] - box[1]];
        return segments.map((segment, index) => iou(size(segment), size(ink[index])));
      }),
    );
  expect(fit(tightenBoxes)).toBeGreaterThan(0.8);
  expect(fit((sample) => sample)).toBeLessThan(0.75);
});

test('cropped rows keep their place on the image, with or without the header', async () => {
  const long = samples.filter(({ table, segments }) => table.rows > 8 && segments.length / table.rows < 15);
  const crops = long.flatMap((sample, seed) => [0, 1].map((k) => cropRows(sample, 50, new Random(seed, k))));
  for (const crop of crops) {
    expect(crop.segments.length).toBeLessThanOrEqual(50);
    expect(await drawingFaults(crop)).toEqual([]);
  }
  expect(new Set(crops.map(({ table }) => table.headerRows > 0)).size).toBe(2);
});

test('cropping clips a span that it cuts', () => {
  const markup = fromSketch(1, 'A|B', 'x|1', '^|2', '^|3', '^|4');
  const segments = markup.cells.map(({ text, row, col }) => ({
    text,
    box: [20 * col, 20 * row, 20 * col + 9, 20 * row + 9],
  }));
  const sample = {
    segments,
    table: { ...markup, cells: markup.cells.map((cell, index) => ({ ...cell, segments: [index] })) },
  };
  expect(toSketch(cropRows(sample, 5, new Random(0)).table)).toEqual(['A|B', 'x|1', '^|2']);
});

test.each([{ blur: 0.8 }, { noise: 8 }, { jpegQuality: 30 }, { levels: [40, 230] }])(
  '%j spoils the image a little, repeatably',
  async (degradation) => {
    const spoilt = degradeImage(samples[0], new Random(0), degradation);
    const [clean, first, second] = await Promise.all([samples[0].image(), spoilt.image(), spoilt.image()]);
    const change = mean(Array.from(clean.data, (gray, index) => Math.abs(gray - first.data[index])));
    expect(first.data.length).toBe(clean.data.length);
    expect(change).toBeGreaterThan(0.3);
    expect(change).toBeLessThan(30);
    expect(Buffer.compare(first.data, second.data)).toBe(0);
  },
);

test.each([
  ['lines', (sample) => regroup(sample, 'line')],
  ['cells, then words', (sample) => regroup(regroup(sample, 'cell'), 'word')],
  ['jitter', (sample) => jitterBoxes(sample, 0.05, new Random(0))],
  ['cropping', (sample) => cropRows(sample, 6, new Random(0))],
])('weight and shading survive %s', (_, augment) => {
  const sample = renderTable(fromSketch(1, 'A a|B b', 'x y|1', 'z w|2'), new Random(0), { foreign: 0 });
  for (const looks of [
    { bold: true, shaded: false },
    { bold: false, shaded: true },
  ]) {
    const segments = sample.segments.map((segment) => ({ ...segment, ...looks }));
    for (const segment of augment({ ...sample, segments }).segments) expect(segment).toMatchObject(looks);
  }
});
