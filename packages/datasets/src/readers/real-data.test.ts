import { existsSync } from 'node:fs';
import { readFinTabNet } from './fintabnet';
import { readIcdar2013 } from './icdar';
import { readIcdarLabels } from './icdar-labels';
import { fromZero, squeeze } from './labels';
import { readPubTables } from './pubtables';
import { readPubTabNet } from './pubtabnet';
import { readSciTsr } from './scitsr';
import { collect } from './testing/files';

const DATA = '../shared/data';

(existsSync(DATA) ? describe : describe.skip)('the published files', () => {
  test.each([
    ['pubtables-1m/dev', readPubTables, 400],
    ['pubtabnet/train/PubTabNet_Examples.jsonl', readPubTabNet, 20],
    ['pubtabnet/dev/sample_gt.json', readPubTabNet, 13],
    ['fintabnet/dev/FinTabNet_1.0.0_table_val.jsonl', readFinTabNet, 7],
    ['scitsr/train', readSciTsr, 1],
  ])('%s is read whole, with each segment in one cell', async (path, read, count) => {
    const { items, damaged } = await collect((options) => read(`${DATA}/${path}`, options));
    expect([items.length, damaged]).toEqual([count, []]);
    for (const { table, segments } of items) {
      expect(table.cells.flatMap((cell) => cell.segments).sort((a, b) => a - b)).toEqual([
        ...segments.keys(),
      ]);
    }
  });

  test("the words of ICDAR's PDFs spell what its labels say", async () => {
    const folder = `${DATA}/icdar2013/dev/competition-dataset-eu`;
    const { items, damaged } = await collect((options) => readIcdar2013(folder, options));
    expect([items.length, damaged]).toEqual([6, []]);
    for (const { id, document, table } of items) {
      const label = (await readIcdarLabels(`${folder}/${document}`)).find((one) =>
        id.endsWith(`-${one.id}`),
      )!;
      const cells = fromZero(label.regions()[0].cells).cells.sort((a, b) => a.row - b.row || a.col - b.col);
      const texts = table.cells.map(({ text }) => squeeze(text)).filter(Boolean);
      expect(texts).toEqual(cells.map(({ content }) => squeeze(content)));
    }
  });
});
