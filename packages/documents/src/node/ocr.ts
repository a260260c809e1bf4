import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { dirname, join, resolve } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { InputError } from '@legr/table';
import { createEngine } from '../ocr/engine';
import type { TesseractSetup } from '../ocr/tesseract';
import type { OcrEngine } from '../types';

export interface OcrOptions {
  /** Tesseract's codes, such as `deu`, the main language first. The default is `['eng']`. */
  languages?: readonly string[];
  /** A folder of `CODE.traineddata` or `CODE.traineddata.gz` files, searched before the installed packages. */
  languagePath?: string;
}

/** The built-in OCR engine. It loads on first use, and neither downloads nor writes anything. */
export function createOcr({ languages = [], languagePath }: OcrOptions = {}): Required<OcrEngine> {
  return createEngine(() => locate(languages.length > 0 ? languages : ['eng'], languagePath));
}

async function locate([main, ...others]: readonly string[], folder?: string): Promise<TesseractSetup> {
  const file = modelFile(main, folder);
  const models = new Map<string, Uint8Array>();
  for (const code of others) models.set(code, await readModel(modelFile(code, folder)));
  return { languages: [main], languagePath: dirname(file), gzip: file.endsWith('.gz'), models };
}

async function readModel(file: string): Promise<Uint8Array> {
  try {
    const bytes = await readFile(file);
    return file.endsWith('.gz') ? gunzipSync(bytes) : bytes;
  } catch (cause) {
    throw new InputError(`The OCR data in ${file} did not load: ${(cause as Error).message}`, { cause });
  }
}

function modelFile(code: string, folder?: string): string {
  if (!/^\w+$/.test(code))
    throw new InputError(`"${code}" is not an OCR language code, such as eng or chi_sim.`);
  const folders = [...(folder ? [resolve(folder)] : []), ...packageFolders(code)];
  const file = folders
    .flatMap((place) => [join(place, `${code}.traineddata`), join(place, `${code}.traineddata.gz`)])
    .find((candidate) => existsSync(candidate));
  if (file) return file;
  throw new InputError(
    `No OCR data for the language "${code}". Install the package @tesseract.js-data/${code}, ` +
      `or put ${code}.traineddata in ${folder ?? 'a folder and give that as the language path'}.`,
  );
}

/** Where the language's package would be, as seen from this package and from the user's project. */
function packageFolders(code: string): string[] {
  const name = `@tesseract.js-data/${code}`;
  return [import.meta.url, resolve('package.json')]
    .flatMap((from) => createRequire(from).resolve.paths(name) ?? [])
    .flatMap((modules) => [join(modules, name, '4.0.0_best_int'), join(modules, name, '4.0.0')]);
}
