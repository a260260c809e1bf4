import type { GrayImage } from '@legr/table';
import { InputError } from '@legr/table';
import type { PSM, Worker } from 'tesseract.js';

/** Where tesseract.js finds its parts. In a browser, give all three paths: it fetches missing ones from a CDN. */
export interface TesseractOptions {
  /** The URL of `worker.min.js`, from tesseract.js. */
  workerPath?: string;
  /** The URL of the folder with the files of tesseract.js-core. */
  corePath?: string;
  /** The folder or URL that holds `CODE.traineddata.gz` for each language. */
  languagePath: string;
  /** Tesseract's codes, the main language first. The default is `['eng']`. */
  languages?: readonly string[];
}

export interface TesseractSetup extends TesseractOptions {
  /** Unpacked models by code, for languages that are not to be read from `languagePath`. */
  models?: ReadonlyMap<string, Uint8Array>;
}

/** A word of a line, with its left edge in the line's pixels. */
export interface LineWord {
  text: string;
  left: number;
  confidence: number;
}

/** Reads one line: `raw` as it is framed, `fitted` after Tesseract has found its baseline. They err in different places. */
export type LineReader = (line: GrayImage, mode: 'raw' | 'fitted') => Promise<LineWord[]>;

export interface Tesseract {
  readLine: LineReader;
  /** Whether the worker keeps a Node process alive. */
  hold(held: boolean): void;
  close(): Promise<void>;
}

const LSTM_ONLY = 1;
const PAGE_MODES = { raw: '13' as PSM, fitted: '7' as PSM };

/** Starts a worker that reads single lines. The LSTM engine alone keeps no state between images. */
export async function startTesseract(setup: TesseractSetup): Promise<Tesseract> {
  const worker = await startWorker(setup);
  const thread = (worker as { worker?: { ref?(): void; unref?(): void } }).worker;
  let current: string | undefined;
  return {
    readLine: async (line, mode) => {
      if (mode !== current) await worker.setParameters({ tessedit_pageseg_mode: PAGE_MODES[mode] });
      current = mode;
      const { data } = await worker.recognize(encodePgm(line) as Buffer, {}, { text: false, tsv: true });
      return wordsOf(data.tsv ?? '');
    },
    hold: (held) => (held ? thread?.ref?.() : thread?.unref?.()),
    close: async () => void (await worker.terminate()),
  };
}

async function startWorker(setup: TesseractSetup): Promise<Worker> {
  const { workerPath, corePath, languagePath, languages = ['eng'], models = new Map() } = setup;
  const { createWorker } = (await import('tesseract.js')).default;
  // The worker keeps this very list as its record of what needs no loading.
  const loaded: string[] = [];
  // Languages come in a second step: `createWorker` never settles, and leaks its thread, if one fails to load.
  const worker = await createWorker(loaded, LSTM_ONLY, {
    ...(workerPath && { workerPath }),
    ...(corePath && { corePath }),
    langPath: languagePath,
    cacheMethod: 'none',
    errorHandler: () => undefined,
  });
  try {
    for (const [code, model] of models) await worker.FS('writeFile', [`${code}.traineddata`, model]);
    loaded.push(...models.keys());
    await worker.reinitialize(languages.join('+'), LSTM_ONLY, 'debug_file /dev/null');
    await worker.setParameters({ tessedit_do_invert: '0', user_defined_dpi: '300' });
    return worker;
  } catch (cause) {
    await worker.terminate();
    throw new InputError(
      `The OCR data for ${languages.join(', ')} in ${languagePath} did not load: ${cause}`,
    );
  }
}

function encodePgm({ width, height, data }: GrayImage): Uint8Array {
  const header = new TextEncoder().encode(`P5\n${width} ${height}\n255\n`);
  const file = new Uint8Array(header.length + data.length);
  file.set(header);
  file.set(data, header.length);
  return file;
}

function wordsOf(tsv: string): LineWord[] {
  return tsv
    .split('\n')
    .map((row) => row.split('\t'))
    .filter((fields) => fields[0] === '5' && fields[11].trim() !== '')
    .map((fields) => ({
      text: fields[11].trim(),
      left: Number(fields[6]),
      confidence: Math.round(Number(fields[10])) / 100,
    }));
}
