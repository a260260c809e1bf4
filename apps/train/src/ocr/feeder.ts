import { readFile } from 'node:fs/promises';
import { GAP, type ReaderShape } from '@legr/ocr/training';
import { drawTile, fontsFor, pageSource, type TextTile, type TileOptions } from '@legr/synth';
import { InputError, type Random } from '@legr/table/internal';
import type { OcrConfig } from '../config';
import type { Batch } from '../data/collate';
import { skipDamaged, type Feeder } from '../data/feeder';
import { isMarkup, isPage, type SourceRecord } from '../data/formats';
import { ROUND } from '../data/group';
import { type Classes, classesOf, linesOf, type LabelledLine } from './lines';
import { labelledPhrases } from './phrases';
import { Proofreader } from './proofread';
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
/** The share of pages in other scripts. They keep the reader from forgetting those that a user's fonts and tables lack. */
const OTHER_SCRIPTS = 0.4;

/** A word a line, as in `/usr/share/dict`. What follows a slash is dropped, so that Hunspell's lists serve too. */
async function readWords(file: string): Promise<string[]> {
  const words = (await readFile(file, 'utf8')).normalize('NFC').match(/^[\p{L}'-]{2,14}(?=\/|\r?$)/gmu);
  if (!words) throw new InputError(`${file} holds no words; it must have one on each line, in UTF-8`);
  return words;
}

/** A real table as a tile, if it has an image. Only some of its phrases are labelled, so it is for the reader alone. */
export async function realTile(record: SourceRecord, classes: Classes): Promise<TextTile | undefined> {
  if (isMarkup(record) || isPage(record) || !record.image) return undefined;
  return { image: await record.image(), phrases: labelledPhrases(record, classes) };
}

/** Makes the OCR's batches. Markup is drawn into tiles, and tables with an image lend their own lines. */
export async function ocrFeeder(shape: ReaderShape, config: OcrConfig): Promise<Feeder> {
  const { batchSize } = config;
  const classes = classesOf(shape);
  const rare = new Map(shape.rare.map((character, index) => [character, index]));
  const proofreader = new Proofreader();
  const shared = {
    fonts: fontsFor(config.fonts),
    languages: await Promise.all(config.words.map(readWords)),
    characters: [...classes.keys()],
    otherScripts: OTHER_SCRIPTS,
  };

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
      const real = await realTile(record, classes).catch((error: Error) => skipDamaged(record, error));
      const cut = linesOf(
        real ?? (await drawTile({ ...options, extent }, random)),
        LINES_A_PIECE,
        classes,
        random,
      );
      const trusted = real ? await proofreader.trusted(cut) : cut;
      const found = trusted.filter(({ width }) => width + 2 * GAP <= STRIP);
      empty = found.length > 0 ? 0 : empty + 1;
      if (empty > MOST_EMPTY)
        throw new InputError("the sources' tables have no word boxes to train the reader on");
      lines.push(...found);
      room -= found.reduce((sum, { width }) => sum + width + GAP, 0);
    }
    await proofreader.placeRare(lines, rare);
    const strips = fillStrips(random.shuffled(lines), ROUND * batchSize, STRIP);
    return Array.from({ length: ROUND }, (_, batch) =>
      readerBatch(
        strips.filter((_, index) => index % ROUND === batch),
        STRIP,
        rare.size,
      ),
    );
  }

  return {
    imageShare: config.spotterShare,
    async prepare(records, spotter, random) {
      const options = { ...shared, source: pageSource(records.filter(isMarkup)) };
      if (!spotter) return forReader(records, options, random);
      const batches: Batch[] = [];
      while (batches.length < ROUND) batches.push(await forSpotter(options, random));
      return batches;
    },
  };
}
