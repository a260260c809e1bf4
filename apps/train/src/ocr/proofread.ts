import { nodeRuntime } from '@legr/nn/node';
import { readShippedWeights } from '@legr/ocr/node';
import { likeliest, Reader, readOcrModel } from '@legr/ocr/training';
import { distance } from 'fastest-levenshtein';
import type { LabelledLine } from './lines';

/** A label is trusted if a reading differs from it in at most this share of its letters, rounded. */
const MOST_EDITS = 0.3;
const RAISED = /[⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻ᵃᵇᶜᵈᵉᶠᵍʰ]/;

/** A character of a reading, and the frames that write it. */
interface Written {
  text: string;
  frames: number[];
}

/** Checks and completes labels with the shipped reader. */
export class Proofreader {
  private reader?: Reader;

  /**
   * The real lines that are read nearly as they are labelled. In the others the box is off, the PDF's font is mapped
   * wrongly, or a raised sign is spelt as a plain one.
   */
  async trusted(lines: readonly LabelledLine[]): Promise<LabelledLine[]> {
    const readings = await this.read(lines);
    return lines.filter(({ text: label = '' }, index) => {
      const reading = readings[index].map(({ text }) => text).join('');
      return !RAISED.test(reading) && distance(label, reading) <= Math.round(MOST_EDITS * label.length);
    });
  }

  /** Gives each of the `rare` characters the frames at which a reading of the same length writes its own. */
  async placeRare(lines: readonly LabelledLine[], rare: ReadonlyMap<string, number>): Promise<void> {
    const needy = lines.filter(({ text = '' }) => [...text].some((character) => rare.has(character)));
    for (const [index, reading] of (await this.read(needy)).entries()) {
      const label = [...(needy[index].text ?? '')];
      if (reading.length !== label.length) continue;
      needy[index].named = label.flatMap((character, at) => {
        const name = rare.get(character);
        return name === undefined ? [] : reading[at].frames.map((frame) => ({ frame, name }));
      });
    }
  }

  private async read(lines: readonly LabelledLine[]): Promise<Written[][]> {
    this.reader ??= await Reader.load(readOcrModel(await readShippedWeights()), nodeRuntime(1));
    const readings: Written[][] = [];
    for await (const { chances } of this.reader.score(lines)) {
      const reading: Written[] = [];
      chances.map(likeliest).forEach((text, frame, path) => {
        if (text !== '' && text !== path[frame - 1]) reading.push({ text, frames: [] });
        if (text !== '') reading[reading.length - 1].frames.push(frame);
      });
      readings.push(reading);
    }
    return readings;
  }
}
