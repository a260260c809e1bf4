import { loadRecognizer } from '@legr/model/node';
import { gridTables } from './grid-tables';

const segments = ['Part', 'Price', 'Bolt', '12', 'Nut', '7', 'Washer', '3'].map((text, index) => {
  const [x, y] = [10 + 100 * (index % 2), 5 + 20 * (index >> 1)];
  return { text, box: [x, y, x + 5 * text.length, y + 10] };
});
const level = [0, 20, 40, 60, 80].map((y) => ({ kind: 'line', box: [0, y, 200, y + 0.5] }));
const upright = [0, 100, 200].map((x) => ({ kind: 'line', box: [x, 0, x + 0.5, 80] }));
const tables = [{ box: [10, 5, 140, 75], segments: [...segments.keys()], caption: [], notes: [] }];

test('only a table whose rules draw every cell becomes a sample', async () => {
  const recognizer = await loadRecognizer({ threads: 1 });
  const samples = (rules) => gridTables({ id: 'page', document: 'a', segments, rules, tables }, recognizer);
  expect(await samples([...level, ...upright])).toMatchObject([{ table: { rows: 4, cols: 2 } }]);
  expect(await samples(level)).toEqual([]);
  await recognizer.close();
});
