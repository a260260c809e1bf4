import type { Runtime } from '@legr/nn';
import { type GrayImage, needsNoSpace, type Segment } from '@legr/table/internal';
import type { LineWord } from './decode';
import { type ReadPhrase, withoutFalse } from './false-words';
import { boxOfWord, directionOf, type LineCutter, lineCutter } from './line';
import { readOcrModel } from './model';
import { spotterNetwork } from './networks';
import { markUnknown, readAgain, type ScriptReader, ZOOM } from './other-scripts';
import { Reader } from './reader';
import { type Reading, readPhrases } from './readings';
import { resizerNetwork } from './resize';
import { Speller } from './spelling';
import { spotPhrases, type Spotter } from './spotter';
import type { Phrase, TextLine } from './types';
import { findMarks, type Mark } from './unread-ink';

/** The confidence that a mark needs to count as read, and the most that a word has beside one that is not. */
const EVEN = 0.5;

/** Finds and reads the words of an upright, level image. Boxes are in its pixels. */
export class Ocr {
  private constructor(
    private readonly spotter: Spotter,
    private readonly reader: Reader,
    private readonly scripts?: ScriptReader,
  ) {}

  /**
   * `weights` are the bytes of a weights file, such as `@legr/ocr/weights/ocr.safetensors`. `scripts` reads other
   * scripts, and is closed with the OCR.
   */
  static async load(weights: Uint8Array, runtime: Runtime, scripts?: ScriptReader): Promise<Ocr> {
    const model = readOcrModel(weights);
    const [network, resizer, reader] = await Promise.all([
      runtime(spotterNetwork, model.weights),
      runtime(resizerNetwork, model.weights),
      Reader.load(model, runtime),
    ]);
    return new Ocr({ network, resizer }, reader, scripts);
  }

  /** Where the phrases are, without reading them. */
  spot(image: GrayImage): Promise<Phrase[]> {
    return spotPhrases(this.spotter, image);
  }

  /** The words of `phrases`, by default of all that are spotted, phrase after phrase. Marks on their lines follow. */
  async read(image: GrayImage, phrases?: readonly Phrase[]): Promise<Segment[]> {
    const [spotted, cut] = [phrases ?? (await this.spot(image)), lineCutter(image)];
    const readings = await readPhrases(spotted, this.reader, cut);
    const speller = new Speller(readings.flatMap(({ words }) => words));
    const read: ReadPhrase[] = [];
    for (const [index, phrase] of spotted.entries())
      read.push({ ...phrase, words: await this.spell(readings[index], speller, cut) });
    const words = withoutFalse(read, image).flatMap((phrase) => phrase.words);
    const marks = findMarks(image, words);
    const signs = await readPhrases(marks, this.reader, cut);
    return withMarks(
      words,
      marks,
      signs.map(({ line, words: own }) => segmentsOf(line, speller.spell(own).map(markUnknown))),
    );
  }

  async close(): Promise<void> {
    const parts = [this.spotter.network, this.spotter.resizer, this.reader, this.scripts];
    await Promise.all(parts.map((part) => part?.close()));
  }

  private async spell({ line, words }: Reading, speller: Speller, cut: LineCutter): Promise<Segment[]> {
    const own = speller.spell(words).map(markUnknown);
    const other = this.scripts && (await readAgain(own, () => cut(line, ZOOM), this.scripts));
    // Tesseract also parts words that no space parts, as in Thai.
    return segmentsOf(line, other ?? own, !other);
  }
}

/**
 * Adds the marks that are read. Other ink makes the word beside it doubtful, and so does a letter there, which the word
 * may already hold. Dots beside a word are leaders, and a lone one is dirt.
 */
function withMarks(
  words: readonly Segment[],
  marks: readonly Mark[],
  readings: readonly Segment[][],
): Segment[] {
  const [added, doubted] = [new Array<Segment>(), new Set<Segment>()];
  marks.forEach(({ beside }, index) => {
    const [text, confidence] = [
      readings[index].map((word) => word.text).join(''),
      readings[index][0]?.confidence ?? 0,
    ];
    if (/^[.,·_]+$/.test(text) && (beside.length > 0 || text.length === 1)) return;
    if (confidence >= EVEN && !(beside.length > 0 && /[\p{L}\p{N}'"]/u.test(text)))
      added.push(...readings[index]);
    else for (const word of beside) doubted.add(word);
  });
  return [...words, ...added].map((word) =>
    doubted.has(word) ? { ...word, confidence: Math.min(EVEN, word.confidence ?? 1) } : word,
  );
}

function segmentsOf(line: TextLine, words: readonly LineWord[], spaced = true): Segment[] {
  const direction = directionOf(line);
  return words.map(({ text, left, right, confidence }, index) => ({
    text,
    box: boxOfWord(line, { left, right }),
    confidence: Math.round(1000 * confidence) / 1000,
    ...(spaced && index < words.length - 1 && { spaceAfter: !needsNoSpace(text, words[index + 1].text) }),
    ...(direction && { direction }),
  }));
}
