import { readFile } from 'node:fs/promises';
import { GAP } from '@legr/ocr/training';
import { drawTile, Typefaces, type TextTile, type TileOptions } from '@legr/synth';
import { InputError, type Random } from '@legr/table/internal';
import type { OcrConfig } from '../config';
import type { Batch } from '../data/collate';
import { skipDamaged, type Feeder } from '../data/feeder';
import { isMarkup, isPage, type SourceRecord } from '../data/formats';
import { ROUND } from '../data/group';
import { linesOf, type LabelledLine } from './lines';
import { labelledPhrases } from './phrases';
import { proofreader, type Proofreader } from './proofread';
import { fillStrips, readerBatch } from './reader-batch';
import { quarterTurn, spotterBatch } from './spotter-batch';

/** The side of the spotter's tiles and the width of the reader's strips, in pixels. */
const [TILE, STRIP] = [256, 1024];
/** The reader's lines are cut from pieces this wide and high, in text heights, and at most this many from each. */
const [PIECE_WIDTH, PIECE_HEIGHT, LINES_A_PIECE] = [34, 10, 16];
/** How often a tile is turned by 0 to 3 quarters. */
const TURNS = [
  [0, 88],
  [1, 4],
  [2, 4],
  [3, 4],
] as const;
/** So many pieces in a row without a line mean that the sources have none. */
const MOST_EMPTY = 200;

function cellTexts(records: readonly SourceRecord[]): string[] {
  const texts = records.flatMap((record) =>
    (isMarkup(record) ? record.cells : isPage(record) ? record.segments : record.table.cells).map(
      ({ text }) => text,
    ),
  );
  return texts.map((text) => text.normalize('NFC').replace(/\s+/g, ' ').trim().slice(0, 200)).filter(Boolean);
}

/** A word a line, as in `/usr/share/dict`. What follows a slash is dropped, so that Hunspell's lists serve too. */
async function readWords(file: string): Promise<string[]> {
  const words = (await readFile(file, 'utf8')).normalize('NFC').match(/^[\p{L}'-]{2,14}(?=\/|\r?$)/gmu);
  if (!words) throw new InputError(`${file} holds no words; it must have one on each line, in UTF-8`);
  return words;
}

/** A real table as a tile, if it has an image. Only some of its phrases are labelled, so it is for the reader alone. */
export async function realTile(
  record: SourceRecord,
  alphabet: readonly string[],
): Promise<TextTile | undefined> {
  if (isMarkup(record) || isPage(record) || !record.image) return undefined;
  return { image: await record.image(), phrases: labelledPhrases(record, alphabet) };
}

/** Makes the OCR's batches. All records lend their text to drawn tiles, and those with an image their own lines too. */
export async function ocrFeeder(alphabet: readonly string[], config: OcrConfig): Promise<Feeder> {
  const { batchSize } = config;
  const shared = {
    typefaces: new Typefaces(config.fonts),
    languages: await Promise.all(config.words.map(readWords)),
    alphabet,
    otherScripts: true,
  };

  let proofread: Proofreader | undefined;

  async function forSpotter(options: Omit<TileOptions, 'extent'>, random: Random): Promise<Batch> {
    const tiles: TextTile[] = [];
    while (tiles.length < batchSize) {
      let tile = await drawTile({ ...options, extent: () => [TILE, TILE] }, random);
      for (let turns = random.weighted(TURNS); turns > 0; turns--) tile = quarterTurn(tile);
      tiles.push(tile);
    }
    return spotterBatch(tiles);
  }

  async function forReader(
    records: SourceRecord[],
    options: Omit<TileOptions, 'extent'>,
    random: Random,
  ): Promise<Batch[]> {
    const extent = (size: number): [number, number] => [PIECE_WIDTH * size, PIECE_HEIGHT * size];
    const lines: LabelledLine[] = [];
    for (let [index, empty, room] = [0, 0, ROUND * batchSize * STRIP]; room > 0; index++) {
      const record = records[index % records.length];
      const real = await realTile(record, alphabet).catch((error: Error) => skipDamaged(record, error));
      const cut = linesOf(
        real ?? (await drawTile({ ...options, extent }, random)),
        LINES_A_PIECE,
        alphabet,
        random,
      );
      const trusted = real ? await (proofread ??= await proofreader(alphabet))(cut) : cut;
      const found = trusted.filter(({ width }) => width + 2 * GAP <= STRIP);
      empty = found.length > 0 ? 0 : empty + 1;
      if (empty > MOST_EMPTY)
        throw new InputError("the sources' tables have no word boxes to train the reader on");
      lines.push(...found);
      room -= found.reduce((sum, { width }) => sum + width + GAP, 0);
    }
    const strips = fillStrips(random.shuffled(lines), ROUND * batchSize, STRIP);
    return Array.from({ length: ROUND }, (_, batch) =>
      readerBatch(
        strips.filter((_, index) => index % ROUND === batch),
        STRIP,
      ),
    );
  }

  return {
    imageShare: config.spotterShare,
    async prepare(records, spotter, random) {
      const options = { ...shared, cells: cellTexts(records) };
      if (!spotter) return forReader(records, options, random);
      const batches: Batch[] = [];
      while (batches.length < ROUND) batches.push(await forSpotter(options, random));
      return batches;
    },
  };
}
