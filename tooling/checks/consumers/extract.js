import assert from 'node:assert/strict';

export default async (load, name, samples) => {
  const { extract, toRows } = await load(name);
  const image = await extract(`${samples}/ruled.png`);
  assert.deepEqual(toRows(image.tables[0])[2], ['Mill Valley', '310', '820', '176', '11.2']);
  const pdf = await extract(`${samples}/report.pdf`);
  assert.equal(pdf.tables.length, 2);
};
