import { basename, dirname } from 'node:path';
import type { Ocr } from '@legr/ocr';
import { loadOcr } from '@legr/ocr/node';
import { writeOcrModel, type OcrModel } from '@legr/ocr/training';
import { drawTile, MEDIA, pageSource, type DrawnPhrase, type Medium, type TextTile } from '@legr/synth';
import { Random, type Segment } from '@legr/table/internal';
import type { ValidationSet } from '../data/validation';
import { percent } from '../evaluate/scores';
import { realTile } from './feeder';
import { classesOf } from './lines';
import { axisOf, wholePhrases } from './phrases';

/** In text heights. */
const [TILE_WIDTH, TILE_HEIGHT] = [36, 20];

function holds(phrase: DrawnPhrase, { box }: Segment): boolean {
  const { length, dx, dy } = axisOf(phrase);
  const [x, y] = [(box[0] + box[2]) / 2 - phrase.start[0], (box[1] + box[3]) / 2 - phrase.start[1]];
  const along = x * dx + y * dy;
  return (
    Math.abs(y * dx - x * dy) < phrase.height / 2 &&
    Math.abs(along - length / 2) < (length + 0.4 * phrase.height) / 2
  );
}

/** The share of the tiles' phrases in which the OCR finds words, and of those that it reads exactly. */
async function score(ocr: Ocr, tiles: readonly TextTile[]): Promise<string> {
  let [count, found, exact] = [0, 0, 0];
  for (const tile of tiles) {
    const words = await ocr.read(tile.image);
    for (const phrase of wholePhrases(tile)) {
      const read = words.filter((word) => holds(phrase, word)).map(({ text }) => text);
      count++;
      found += Number(read.length > 0);
      exact += Number(read.join(' ') === phrase.text);
    }
  }
  return `(${count}): found ${percent(found / count)}  exact ${percent(exact / count)}`;
}

/** Runs the OCR as users do, on `count` tiles of each medium in fonts that training never uses, on as many in other scripts, and on the real sets. */
export async function validateOcr(
  model: OcrModel,
  count: number,
  sets: readonly ValidationSet[],
  log: (line: string) => void,
): Promise<void> {
  const classes = classesOf(model);
  const ocr = await loadOcr({ weights: writeOcrModel(model), threads: 1 });
  const options = {
    source: pageSource(),
    fonts: 'held-out',
    characters: [...classes.keys()],
    languages: [],
  } as const;
  const kinds = [
    ...(Object.keys(MEDIA) as Medium[]).map((medium) => ({ name: medium, medium, otherScripts: 0 })),
    { name: 'other scripts', medium: 'scan' as const, otherScripts: 1 },
  ];
  const extent = (size: number): [number, number] => [TILE_WIDTH * size, TILE_HEIGHT * size];
  try {
    for (const [kind, { name, ...own }] of (count > 0 ? kinds : []).entries()) {
      const tiles: TextTile[] = [];
      while (tiles.length < count)
        tiles.push(await drawTile({ ...options, ...own, extent }, new Random(-1, kind, tiles.length)));
      log(`validation on ${name} ${await score(ocr, tiles)}`);
    }
    for (const { source, records } of sets) {
      const tiles: TextTile[] = [];
      for (const record of records) tiles.push(...[(await realTile(record, classes)) ?? []].flat());
      if (tiles.length > 0)
        log(
          `validation on ${basename(dirname(source.path))} ${basename(source.path)} ${await score(ocr, tiles)}`,
        );
    }
  } finally {
    await ocr.close();
  }
}
