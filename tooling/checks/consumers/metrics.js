import assert from 'node:assert/strict';

export default async (load, name) => {
  const { teds } = await load(name);
  assert.equal(teds('<table><tr><td>ab</td></tr></table>', '<table><tr><td>ac</td></tr></table>'), 0.75);
  assert.equal(typeof (await load(`${name}/node`)).runScoreCommand, 'function');
};
