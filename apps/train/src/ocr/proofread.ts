import { nodeRuntime } from '@legr/nn/node';
import { readShippedWeights } from '@legr/ocr/node';
import { decodeLine, Reader, readOcrModel } from '@legr/ocr/training';
import { distance } from 'fastest-levenshtein';
import type { LabelledLine } from './lines';

/** A label is trusted if a reading differs from it in at most this share of its letters, rounded. */
const MOST_EDITS = 0.3;
const RAISED = /[⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻ᵃᵇᶜᵈᵉᶠᵍʰ]/;

export type Proofreader = (lines: readonly LabelledLine[]) => Promise<LabelledLine[]>;

/**
 * Keeps the real lines that the shipped reader reads nearly as they are labelled. In the others the box is off, the PDF's
 * font is mapped wrongly, or a raised sign is spelt as a plain one.
 */
export async function proofreader(labelAlphabet: readonly string[]): Promise<Proofreader> {
  const reader = await Reader.load(readOcrModel(await readShippedWeights()), nodeRuntime(1));
  return async (lines) => {
    const readings: string[] = [];
    for await (const scores of reader.score(lines))
      readings.push(
        decodeLine(scores)
          .map(({ text }) => text)
          .join(' '),
      );
    return lines.filter(({ letters }, index) => {
      const label = letters.map((letter) => labelAlphabet[letter]).join('');
      return (
        !RAISED.test(readings[index]) &&
        distance(label, readings[index]) <= Math.round(MOST_EDITS * label.length)
      );
    });
  };
}
