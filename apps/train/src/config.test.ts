import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseConfig, readConfig, readStudy } from './config';
import { newFolder } from './testing/runs';

const PLAIN = { preset: 'tiny', steps: 5, sources: [{ format: 'generated' }] };
const CONFIGS = fileURLToPath(new URL('../configs', import.meta.url));

test.each(readdirSync(CONFIGS))('the committed %s is valid', async (name) => {
  const file = join(CONFIGS, name);
  const config = name === 'ablation.json' ? (await readStudy(file)).train : await readConfig(file);
  expect(config.steps).toBeGreaterThan(0);
});

test.each([
  [{ preset: 'huge' }, /"small".*preset/s],
  [{ steps: 0 }, /steps/],
  [{ stepz: 5 }, /Unrecognized key: "stepz"/],
  [{ sources: [] }, /needs a weight above 0/],
  [{ sources: [{ format: 'generated', weight: 0 }] }, /needs a weight above 0/],
  [{ sources: [{ format: 'csv' }] }, /sources\[0\]\.format/],
  [{ sources: [{ format: 'scitsr', split: 'test' }] }, /Only pubtabnet and fintabnet have splits/],
])('%j is refused', (change, message) => {
  expect(() => parseConfig({ ...PLAIN, ...change })).toThrow(message);
});

test('a file may have a byte order mark, and one that is not JSON is named', async () => {
  const file = join(newFolder(), 'mine.json');
  writeFileSync(file, `\ufeff${JSON.stringify(PLAIN)}\r\n`);
  expect(await readConfig(file)).toEqual(parseConfig(PLAIN));
  writeFileSync(file, '{"steps": 5,}');
  await expect(readConfig(file)).rejects.toThrow(/mine\.json: not JSON/);
});
