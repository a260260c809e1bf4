import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Random } from '@legr/table/internal';
import { pageSource } from '../pages';
import { Face } from '../render/fonts';
import { setLine, token } from '../render/text';
import { fontsFor } from './fonts';
import { phrasesOf } from './phrases';
import { drawTile, MEDIA } from './tile';

const options = {
  source: pageSource(),
  fonts: fontsFor(),
  characters: [...'Жжф表格한글'],
  languages: [],
  otherScripts: 0.5,
  extent: () => [200, 160],
};

test.each(Object.keys(MEDIA))('a %s tile depends only on its seed, and labels each word', async (medium) => {
  const tiles = [];
  for (const seed of [1, 1, 2, 3]) tiles.push(await drawTile({ ...options, medium }, new Random(seed)));
  expect(tiles[1]).toEqual(tiles[0]);
  expect(tiles[2].image.data).not.toEqual(tiles[0].image.data);
  for (const { image } of tiles)
    expect([image.width, image.height, image.data.length]).toEqual([200, 160, 32_000]);
  const phrases = tiles.flatMap((tile) => tile.phrases);
  expect(phrases.length).toBeGreaterThan(5);
  for (const { text, words } of phrases) expect(words).toHaveLength(text.split(' ').length);
});

test('a line is labelled with what is drawn, and a wide gap parts phrases, and leaders are left out', () => {
  const pen = { face: Face.of('arimo'), size: 20, gray: 0 };
  const set = (x, ...tokens) => setLine({ tokens, width: 0, indent: 0 }, pen, x, 30, 0, 'left');
  // A raised mark, a look-alike, a script that is read and one that is not.
  const words = [
    ...set(0, token('m', pen, '2'), token('✔', pen), token('表', pen), token('אב', pen)),
    ...set(300, token('12......', pen)),
  ];
  expect(phrasesOf(words, (point) => point, 1).map(({ text }) => text)).toEqual([
    'm² ✓ 表 \ufffd\ufffd',
    '12',
  ]);
});

test('a folder without fonts, and a file that is no font, are named', () => {
  const folder = mkdtempSync(join(tmpdir(), 'legr-fonts-'));
  expect(() => fontsFor([folder])).toThrow(`${folder} holds no`);
  writeFileSync(join(folder, 'broken.ttf'), 'not a font');
  expect(() => Face.of(fontsFor([folder]).at(-1)[0])).toThrow('broken.ttf is not a font');
  rmSync(folder, { recursive: true });
});
