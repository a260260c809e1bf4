import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { dirname, join, resolve } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { InputError } from '@legr/table';
import type { ScriptReader } from '../other-scripts';

/** Tesseract's codes for the languages whose letters the built-in reader writes. */
const BUILT_IN = new Set(
  (
    'afr bel bos bre bul cat ceb ces chi_sim chi_tra cos dan deu ell eng est eus fao fil fin fra fry gla gle glg hat ' +
    'hrv hun ind isl ita jav jpn kor lat lav lit ltz mlt msa nld nor oci pol por que ron rus slk slv spa sqi srp ' +
    'srp_latn sun swa swe tgl tur ukr uzb vie'
  ).split(' '),
);
const LSTM_PART = 17;

/** Tesseract for `languages`, or nothing where the built-in reader has them all. */
export async function readerFor(
  languages: readonly string[],
  folder?: string,
): Promise<ScriptReader | undefined> {
  if (languages.every((code) => BUILT_IN.has(code))) return undefined;
  const models = new Map<string, Uint8Array>();
  let languagePath = '';
  for (const code of languages) {
    const file = modelFile(code, folder);
    if (file) {
      models.set(code, await readModel(file));
      languagePath ||= dirname(file);
    } else if (!BUILT_IN.has(code)) {
      throw new InputError(
        `No OCR data for the language "${code}". Install the packages tesseract.js and @tesseract.js-data/${code}. ` +
          `In place of the second, ${code}.traineddata may lie in ${folder ?? 'a folder given as the language path'}.`,
        { code: 'LANGUAGE_NEEDED' },
      );
    }
  }
  const { startTesseract } = await import('../tesseract');
  return startTesseract({ languages: [...models.keys()], languagePath, models });
}

/** Checks the model as well, since tesseract.js crashes the process on a damaged one. */
async function readModel(file: string): Promise<Uint8Array> {
  try {
    const bytes = await readFile(file);
    const model = file.endsWith('.gz') ? gunzipSync(bytes) : bytes;
    if (!hasLstm(model)) throw new Error('it is not a whole model for Tesseract 4 or later.');
    return model;
  } catch (cause) {
    throw new InputError(`The OCR data in ${file} did not load: ${(cause as Error).message}`, { cause });
  }
}

/** A model opens with the count of its parts and the offset of each, which is -1 for an absent one. */
function hasLstm(model: Buffer): boolean {
  const parts = model.length >= 4 ? model.readInt32LE(0) : 0;
  if (parts <= LSTM_PART || 4 + 8 * parts > model.length) return false;
  const offsets = Array.from({ length: parts }, (_, part) => model.readBigInt64LE(4 + 8 * part));
  return offsets[LSTM_PART] > 0 && offsets.every((offset) => offset <= model.length);
}

function modelFile(code: string, folder?: string): string | undefined {
  if (!/^\w+$/.test(code))
    throw new InputError(`"${code}" is not an OCR language code, such as ara or hin.`, {
      code: 'INVALID_OPTION',
    });
  const folders = [...(folder ? [resolve(folder)] : []), ...packageFolders(code)];
  return folders
    .flatMap((place) => [join(place, `${code}.traineddata`), join(place, `${code}.traineddata.gz`)])
    .find((candidate) => existsSync(candidate));
}

/** Where the language's package would be, as seen from this package and from the user's project. */
function packageFolders(code: string): string[] {
  const name = `@tesseract.js-data/${code}`;
  return [import.meta.url, resolve('package.json')]
    .flatMap((from) => createRequire(from).resolve.paths(name) ?? [])
    .flatMap((modules) => [join(modules, name, '4.0.0_best_int'), join(modules, name, '4.0.0')]);
}
