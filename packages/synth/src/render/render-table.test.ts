import { intersectionArea, padBox, Random } from '@legr/table/internal';
import { generateMarkup } from '../markup';
import { generateDraft } from '../markup/generate';
import { fromSketch, toSketch } from '../markup/testing/sketch';
import { pickFamily } from './fonts';
import { renderTable } from './render-table';
import { contrastIn, drawingFaults, labelFaults } from './testing/faults';

const render = (seed, options) => renderTable(generateMarkup(new Random(seed)), new Random(seed, 1), options);
/** Whether a rule starts under a word's first letter, as an underline does and no divider. */
const underlines = ({ box }, segments) =>
  segments.some(
    ({ box: word }) =>
      box[3] - box[1] === 1 &&
      (Math.abs(word[0] - box[0]) < 3 || Math.abs(word[2] - box[2]) < 3) &&
      box[1] > word[1] &&
      box[1] < word[3] + 8,
  );
const seeds = (count) => Array.from({ length: count }, (_, seed) => seed);

test('every segment is in exactly one cell of a valid table', () => {
  expect(seeds(200).flatMap((seed) => labelFaults(render(seed)))).toEqual([]);
});

test('cells stand in the order of their rows and columns', () => {
  const middle = ({ box }, axis) => (box[axis] + box[axis + 2]) / 2;
  for (const seed of seeds(60)) {
    const cells = render(seed).table.cells.filter((cell) => cell.box);
    const misplaced = cells.filter((a) =>
      cells.some(
        (b) =>
          (a.row + a.rowSpan <= b.row && middle(a, 1) >= middle(b, 1)) ||
          (a.col + a.colSpan <= b.col && middle(a, 0) >= middle(b, 0)),
      ),
    );
    expect(misplaced).toEqual([]);
  }
});

test('words lie over ink, and rules over a change of gray', async () => {
  for (const seed of seeds(30)) {
    const sample = render(seed, { fonts: seed % 5 ? 'train' : 'held-out' });
    const image = await sample.image();
    expect(await drawingFaults(sample)).toEqual([]);
    expect(sample.rules.filter(({ box }) => contrastIn(image, padBox(box, 1)) < 8)).toEqual([]);
  }
});

test('in a full grid, a line parts any two cells with text and crosses none', () => {
  for (const seed of seeds(40)) {
    const { table, rules: all, segments } = render(seed, { look: 'grid', boxes: 'ink', textSize: 20 });
    const rules = all.filter((rule) => !underlines(rule, segments));
    const cells = table.cells.filter((cell) => cell.box);
    const crosses = (box) =>
      rules.some((rule) => rule.kind === 'line' && intersectionArea(rule.box, box) > 0);
    const centre = ({ box }) => [(box[0] + box[2]) / 2, (box[1] + box[3]) / 2];
    expect(cells.filter(({ box }) => crosses(padBox(box, -3)))).toEqual([]);
    for (const [a, b] of cells.slice(1).map((cell, index) => [centre(cells[index]), centre(cell)])) {
      expect(
        crosses(
          padBox(
            [Math.min(a[0], b[0]), Math.min(a[1], b[1]), Math.max(a[0], b[0]), Math.max(a[1], b[1])],
            0.5,
          ),
        ),
      ).toBe(true);
    }
  }
});

test('blanks under a label are merged without lines, and mostly stay in a grid', () => {
  const markup = fromSketch(1, 'A|B', 'x|u', '|v');
  const merged = (look) =>
    seeds(40).filter((seed) =>
      toSketch(renderTable(markup, new Random(seed), { look, foreign: 0 }).table)[2].startsWith('^'),
    ).length;
  expect(merged('booktabs')).toBe(40);
  expect(merged('grid')).toBeLessThan(20);
});

test('no divider runs through the text of a cell, in any look', () => {
  for (const seed of seeds(200)) {
    const { table, rules, segments } = render(seed, { boxes: 'ink', textSize: 20 });
    const lines = rules.filter((rule) => rule.kind === 'line' && !underlines(rule, segments));
    const crossed = table.cells.filter(
      ({ box }) => box && lines.some((line) => intersectionArea(line.box, padBox(box, -4)) > 0),
    );
    expect({ seed, crossed }).toEqual({ seed, crossed: [] });
  }
});

test.each([
  ['a date', 'science', '12 Jan'],
  ['a figure', 'science', '2019'],
  ['a label in accounts', 'finance', 'Rent'],
])('%s does not span the blank under it', (_, domain, label) => {
  const markup = {
    ...fromSketch(1, 'A|B', `${label}|u`, '|v'),
    domain,
    genre: domain === 'finance' ? 'statement' : undefined,
  };
  for (const seed of seeds(30)) {
    const { cells } = renderTable(markup, new Random(seed)).table;
    expect(cells.filter((cell) => cell.rowSpan > 1)).toEqual([]);
  }
});

test('keys and values get no header, and a blank value stays a cell', () => {
  for (const seed of seeds(40)) {
    const { table } = renderTable(
      generateDraft(new Random(seed), 'keyValues', { length: 6 }),
      new Random(seed),
    );
    expect(table.headerRows).toBe(0);
    expect(table.cells).toHaveLength(table.rows * table.cols);
  }
});

test('a full grid keeps its blank rows', () => {
  const markup = { ...fromSketch(1, 'A|B', 'x|1', '|', 'y|2'), genre: 'invoice' };
  const rows = (look) => renderTable(markup, new Random(1), { look }).table.rows;
  expect([rows('grid'), rows('open')]).toEqual([4, 3]);
});

test('a word is shaded where the image is gray behind it, and some words are bold', async () => {
  const seen = new Set();
  for (const seed of seeds(25)) {
    const { segments, image } = render(seed, { textSize: 16, boxes: 'ink' });
    const { data, width } = await image();
    for (const { text, box, shaded, bold } of segments.filter(({ text }) => /^[a-z]{4}/i.test(text))) {
      const grays = seeds(box[3] - box[1]).flatMap((y) => [
        ...data.subarray((box[1] + y) * width + box[0], (box[1] + y) * width + box[2]),
      ]);
      const counts = new Array(256).fill(0);
      for (const gray of grays) counts[gray]++;
      const commonest = counts.indexOf(Math.max(...counts));
      // In heavy type, ink can be the commonest gray.
      if (!bold) expect({ text, shaded }).toEqual({ text, shaded: commonest < 246 });
      seen.add(`${bold} ${shaded}`);
    }
  }
  expect(seen.size).toBe(4);
});

test('a seed fixes the sample and its image', async () => {
  const [a, b] = [render(3), render(3)];
  expect(JSON.stringify(a)).toBe(JSON.stringify(b));
  expect(Buffer.compare((await a.image()).data, (await b.image()).data)).toBe(0);
});

test('held-out fonts are never trained on', () => {
  const families = (set) => new Set(seeds(300).map((seed) => pickFamily(new Random(seed), set)));
  expect(new Set([...families('train'), ...families('held-out')]).size).toBe(families('train').size + 3);
});

test('refuses a table without text', () => {
  expect(() => renderTable(fromSketch(0, ' |\u200b'), new Random(0))).toThrow('has no text');
});
