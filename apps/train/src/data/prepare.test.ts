import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { generateMarkup, pageOfTable, renderTable } from '@legr/synth';
import { mapBox, Random } from '@legr/table/internal';
import { readRecords } from './formats';
import { preparedLine, readWords } from './prepare';

const sample = renderTable(generateMarkup(new Random(2)), new Random(2), { look: 'grid' });
const ocr = {
  read: async () => [
    ...sample.segments.map(({ box }) => ({ text: 'read', box: mapBox(box, 1, 0.5, 0.5) })),
    { text: 'speck', box: [-50, -50, -45, -45] as const },
  ],
};

test('a prepared record keeps its labels, with the rules of its image in place of the image', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'legr-prepare-'));
  const path = join(folder, 'a.jsonl');
  writeFileSync(path, await preparedLine({ ...sample, rules: undefined }));
  const records = [];
  for await (const record of readRecords({ format: 'prepared', path })) records.push(record);
  rmSync(folder, { recursive: true });
  expect(records[0].table.cells.map(({ segments }) => segments)).toEqual(
    sample.table.cells.map(({ segments }) => segments),
  );
  expect(records[0].rules.length).toBeGreaterThanOrEqual(sample.table.cols);
  expect(records[0].image).toBeUndefined();
});

test("OCR's words take the cells and tables of the words that they cover", async () => {
  const { table, segments } = await readWords(sample, ocr);
  expect(segments.every(({ text }) => text === 'read')).toBe(true);
  expect(table.cells.map((cell) => cell.segments.length)).toEqual(
    sample.table.cells.map((cell) => cell.segments.length),
  );
  const page = await readWords(pageOfTable(sample), ocr);
  expect(page.tables[0].segments).toHaveLength(sample.segments.length);
});
