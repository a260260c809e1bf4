import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Random } from '@legr/table/internal';
import { Pen } from './pen';
import { drawTile, MEDIA } from './tile';
import { Typefaces } from './typefaces';

const alphabet = [
  '',
  ' ',
  ...'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.,-%()é✓²',
  '\ufffd',
];
const typefaces = new Typefaces();
const options = {
  typefaces,
  alphabet,
  cells: ['Net sales'],
  languages: [],
  otherScripts: true,
  extent: () => [200, 160],
};

test.each(Object.keys(MEDIA))(
  'a %s tile depends only on its seed, and is labelled in the alphabet',
  async (medium) => {
    const tiles = [];
    for (const seed of [1, 1, 2, 3]) tiles.push(await drawTile({ ...options, medium }, new Random(seed)));
    expect(tiles[1]).toEqual(tiles[0]);
    expect(tiles[2].image.data).not.toEqual(tiles[0].image.data);
    for (const { image } of tiles)
      expect([image.width, image.height, image.data.length]).toEqual([200, 160, 32_000]);
    const phrases = tiles.flatMap((tile) => tile.phrases);
    expect(phrases.length).toBeGreaterThan(5);
    for (const { text, words } of phrases) {
      expect([...text].filter((character) => !alphabet.includes(character))).toEqual([]);
      expect(words).toHaveLength(text.split(' ').length);
    }
  },
);

test('a line is labelled with what is drawn', () => {
  const stationery = { typefaces, alphabet: new Set(alphabet), stretch: 1, hinted: false, fixedWidth: false };
  const set = (text, room = 1000) => new Pen(10, stationery, new Random(1)).set(text, room);
  // A look-alike, a sign from a spare font, other scripts, one that no font has, and a sign outside the alphabet.
  expect(set('ﬁn m² ✔ Жф 表 กก a|b').line.text).toBe('fin m² ✓ \ufffd\ufffd \ufffd ab');
  expect(set('one two three', 45)).toMatchObject({ line: { text: 'one two' }, rest: 'three' });
});

test('a folder without fonts, and a file that is no font, are named', () => {
  const folder = mkdtempSync(join(tmpdir(), 'legr-fonts-'));
  expect(() => new Typefaces([folder])).toThrow(`${folder} holds no`);
  writeFileSync(join(folder, 'broken.ttf'), 'not a font');
  expect(() => new Typefaces([folder]).spare('ก')).toThrow('broken.ttf is not a font');
  rmSync(folder, { recursive: true });
});
