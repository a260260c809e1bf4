/** Calibrates both models' confidences on whole pages, whose tables someone has judged. */
import { createHash } from 'node:crypto';
import type { Drawing } from '@legr/datasets';
import {
  Finder,
  fitCalibration,
  outlineFeatures,
  Recognizer,
  type FinderConfig,
  type Model,
  type RecognizerConfig,
} from '@legr/model';
import { nodeRuntime } from '@legr/model/node';
import type { Table } from '@legr/table';

/** What is wrong with a table: nothing, its `outline` or, inside a right outline, its `cells`. */
export type Verdict = 'right' | 'outline' | 'cells';

export interface Models {
  finder: Model<FinderConfig>;
  recognizer: Model<RecognizerConfig>;
}

/** A table that the models gave, with what its two confidences are computed from. */
export interface Candidate {
  page: Omit<Drawing, 'document'>;
  digest: string;
  outline: number[];
  cells: number[];
}

/** Names a result without giving its text away. Any other grid, header or share of the words has another name. */
function digestOf({ headerRows, cells }: Table): string {
  const slots = cells.map(({ row, col, rowSpan, colSpan, segments }) => [
    row,
    col,
    rowSpan,
    colSpan,
    segments.length,
  ]);
  return createHash('sha1')
    .update(JSON.stringify([headerRows, slots]))
    .digest('hex')
    .slice(0, 10);
}

export async function* candidates(
  models: Models,
  pages: AsyncIterable<Candidate['page']> | Iterable<Candidate['page']>,
): AsyncGenerator<Candidate> {
  const uncalibrated = { ...models.finder.config, calibration: undefined };
  const finder = new Finder({ ...models.finder, config: uncalibrated }, nodeRuntime(1));
  const recognizer = new Recognizer(models.recognizer, nodeRuntime(1));
  try {
    for await (const page of pages) {
      const { segments, rules, graphics } = page;
      const found = await finder.find(segments, undefined, rules, graphics);
      for (const { segments: members, confidence } of found) {
        const words = members.map((index) => segments[index]);
        const { table, doubts = [] } = (await recognizer.inspect(words, undefined, rules, segments)) ?? {};
        if (table)
          yield { page, digest: digestOf(table), outline: outlineFeatures(confidence), cells: doubts };
      }
    }
  } finally {
    await Promise.all([finder.close(), recognizer.close()]);
  }
}

/** Few tables are wrong, so the fit stays near the calibration that the weights had. */
const RIDGE = 2;

export function calibrated(
  { finder, recognizer }: Models,
  judged: readonly (Pick<Candidate, 'outline' | 'cells'> & { verdict: Verdict })[],
): Models {
  const outlines = judged.map(({ outline, verdict }) => ({
    features: outline,
    right: verdict !== 'outline',
  }));
  const structures = judged
    .filter(({ verdict }) => verdict !== 'outline')
    .map(({ cells, verdict }) => ({ features: cells, right: verdict === 'right' }));
  return {
    finder: { ...finder, config: { ...finder.config, calibration: fitCalibration(outlines, [0, 1], RIDGE) } },
    recognizer: {
      ...recognizer,
      config: {
        ...recognizer.config,
        calibration: fitCalibration(structures, recognizer.config.calibration, RIDGE),
      },
    },
  };
}
