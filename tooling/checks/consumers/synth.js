import assert from 'node:assert/strict';

export default async (load, name) => {
  const { generateMarkup, renderTable } = await load(name);
  const { checkTable, Random } = await load('@legr/table/internal');
  const random = new Random(1);
  const { table, image } = renderTable(generateMarkup(random), random);
  checkTable(table);
  assert(
    (await image()).data.some((value) => value < 128),
    'nothing was drawn',
  );
};
