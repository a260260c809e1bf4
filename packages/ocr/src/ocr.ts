import type { Runtime, Session } from '@legr/nn';
import { cropImage, enclose, padBox, type GrayImage, type Segment } from '@legr/table/internal';
import { decodeLine, type LineWord } from './decode';
import { isStub, type ReadPhrase, withoutDoubles, withoutTexture } from './false-words';
import { boxOf, directionOf, lineCutter, TEXT_HEIGHT } from './line';
import { readOcrModel } from './model';
import { spotterNetwork } from './networks';
import { markUnknown, readAgain, type ScriptReader, ZOOM } from './other-scripts';
import { Reader } from './reader';
import { type Reading, readPhrases } from './readings';
import { spotAtScale, spotPhrases } from './spotter';
import type { Phrase } from './types';

/** A word on end with less confidence, or of one character, may be level text that was spotted the wrong way. */
const ILLEGIBLE = 0.7;
/** Such a place is spotted again with this margin, in text heights, and with its text scaled to this many pixels. */
const [CLOSE_MARGIN, CLOSE_HEIGHT] = [0.5, 20];

/** Finds and reads the words of an upright, level image. Boxes are in its pixels. */
export class Ocr {
  private constructor(
    private readonly spotter: Session,
    private readonly reader: Reader,
    private readonly scripts?: ScriptReader,
  ) {}

  /**
   * `weights` are the bytes of a weights file, such as `@legr/ocr/weights/ocr.safetensors`. `scripts` reads other
   * scripts, and is closed with the OCR.
   */
  static async load(weights: Uint8Array, runtime: Runtime, scripts?: ScriptReader): Promise<Ocr> {
    const model = readOcrModel(weights);
    const spotter = await runtime(spotterNetwork, model.weights);
    return new Ocr(spotter, await Reader.load(model, runtime), scripts);
  }

  /** Where the phrases are, without reading them. */
  spot(image: GrayImage): Promise<Phrase[]> {
    return spotPhrases(this.spotter, image);
  }

  /** The words of `phrases`, by default of all that are spotted, phrase after phrase. */
  async read(image: GrayImage, phrases?: readonly Phrase[]): Promise<Segment[]> {
    const cut = lineCutter(image);
    const first = withoutTexture(await this.readWords(phrases ?? (await this.spot(image)), cut));
    const level: Phrase[] = [];
    for (const phrase of first) level.push(...(await this.spotLevelText(image, phrase)));
    const second = withoutTexture(await this.readWords(level, cut));
    return withoutDoubles([...first, ...second].filter((phrase) => !isStub(phrase, image)));
  }

  async close(): Promise<void> {
    await Promise.all([this.spotter.close(), this.reader.close(), this.scripts?.close()]);
  }

  private async readWords(
    phrases: readonly Phrase[],
    cut: ReturnType<typeof lineCutter>,
  ): Promise<ReadPhrase[]> {
    const readings = await readPhrases(phrases, async (lines) => {
      const images = (function* () {
        for (const line of lines) yield cut(line);
      })();
      const words: LineWord[][] = [];
      for await (const scores of this.reader.score(images)) words.push(decodeLine(scores));
      return words;
    });
    const read: ReadPhrase[] = [];
    for (const [index, { line, words: own }] of readings.entries()) {
      const marked = own.map(markUnknown);
      const other = this.scripts && (await readAgain(marked, () => cut(line, ZOOM), this.scripts));
      // Tesseract also parts words that no space parts, as in Chinese.
      read.push({ ...phrases[index], words: segmentsOf({ line, words: other ?? marked }, !other) });
    }
    return read;
  }

  /** The spotter can take a column of short entries for a line on end. Seen without their surroundings, they part. */
  private async spotLevelText(image: GrayImage, { words, height }: ReadPhrase): Promise<Phrase[]> {
    const suspects = words.filter(
      ({ text, confidence = 1, direction }) => direction && (confidence < ILLEGIBLE || text.length === 1),
    );
    const area = enclose(suspects.map(({ box }) => padBox(box, CLOSE_MARGIN * height)));
    if (!area) return [];
    const { image: part, x, y } = cropImage(image, area);
    const { phrases } = await spotAtScale(this.spotter, part, Math.min(2, CLOSE_HEIGHT / height), [x, y]);
    return phrases.filter((phrase) => !directionOf(phrase));
  }
}

function segmentsOf({ line, words }: Reading, spaced: boolean): Segment[] {
  const scale = line.height / TEXT_HEIGHT;
  const direction = directionOf(line);
  return words.map(({ text, left, right, confidence }, index) => ({
    text,
    box: boxOf(line, left * scale, right * scale),
    confidence: Math.round(1000 * confidence) / 1000,
    ...(spaced && index < words.length - 1 && { spaceAfter: true }),
    ...(direction && { direction }),
  }));
}
