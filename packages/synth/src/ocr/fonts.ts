import { readdirSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { InputError } from '@legr/table';
import { FAMILIES, type Families, fontFile } from '../render/fonts';

/** Faces of tills and typewriters. */
const TILLS = ['courier-prime', 'share-tech-mono', 'vt323'];
/** Fonts whose letters are no letters, or whose small letters are capitals, by the names of their files. */
const UNFIT = /symbol|ding|D050|math|caps|SC[-.]|thin|hairline|emoji|^\./i;
const SLANTED = /ital|obli/i;

function fontsIn(folder: string): Families {
  const names = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter(
    (name) => /\.([ot]tf|woff2?)$/i.test(name) && !UNFIT.test(basename(name)),
  );
  if (names.length === 0) throw new InputError(`${folder} holds no TrueType, OpenType or WOFF font`);
  return names.sort().map((name) => [resolve(folder, name), SLANTED.test(name) ? 0.2 : 0.6]);
}

/** The fonts to train an OCR in: those that come with the package, and all in the given folders. */
export function fontsFor(folders: readonly string[] = []): Families {
  const tills: Families = TILLS.map((family) => [fontFile(family, 'latin', '400-normal'), 0.7]);
  return [...FAMILIES.train, ...tills, ...folders.flatMap(fontsIn)];
}
