import { labelledTable, type Sample } from '@legr/datasets';
import { degradeImage, dropSegments, jitterBoxes, regroup, type Grouping } from '@legr/synth';
import { readScan, type OcrEngine } from '@legr/documents';
import { findRules } from '@legr/graph';
import type { TableView } from '@legr/model';
import {
  InputError,
  Random,
  type GrayImage,
  type Rule,
  type Segment,
  type Table,
  type TableRecognizer,
} from '@legr/table/internal';
import type { SourceRecord } from '../data/formats';
import { asTable } from '../tasks';
import { projectionRule } from './baseline';
import { scoreTable, type Scores } from './scores';
import type { Outcome } from './worst';

export interface Conditions {
  /** Reads the words from the image, in place of the given ones. */
  ocr?: OcrEngine;
  boxes?: Grouping;
  /** False gives the model the segments alone. */
  image: boolean;
  /** Gives the model the image's rules without its pixels, which shows what the backbone adds. */
  rulesOnly?: boolean;
  /** Jitters the boxes, loses 3% of them, and blurs and compresses the image. */
  noise?: boolean;
  /** Hides the text from the model, as a text detector's boxes do. */
  bare?: boolean;
  /** How many of the worst tables to keep. */
  worst: number;
}

export interface Evaluation {
  model: (Scores & { confidence: number })[];
  baseline: Scores[];
  worst: Outcome[];
}

/** Scores a recognizer, and the projection rule on the same segments. Markup is rendered in held-out fonts. */
export async function evaluate(
  recognizer: TableRecognizer,
  records: AsyncIterable<SourceRecord> | Iterable<SourceRecord>,
  conditions: Conditions,
): Promise<Evaluation> {
  const result: Evaluation = { model: [], baseline: [], worst: [] };
  for await (const record of records) {
    const random = new Random(result.model.length);
    const { sample, ...view } = await present(asTable(record, random, 'held-out'), conditions, random);
    const { segments } = view;
    const table = await recognizeAs(
      recognizer,
      conditions.rulesOnly ? withoutPixels(view) : view,
      conditions.bare,
    );
    const scores = scoreTable(table, sample);
    result.model.push({ ...scores, confidence: table?.confidence ?? 0 });
    result.baseline.push(scoreTable(await projectionRule.recognize(segments), sample));
    result.worst.push({ sample, segments, table, score: Math.min(scores['TEDS-S'], scores['adjacency F1']) });
    result.worst.sort((a, b) => a.score - b.score).splice(conditions.worst);
  }
  return result;
}

function withoutPixels({ segments, image, rules }: TableView): TableView {
  return { segments, rules: rules ?? (image && findRules(image, segments)) };
}

/** With `bare`, the model sees no text, and the cells are filled afterwards so that they can be scored. */
async function recognizeAs(
  recognizer: TableRecognizer,
  { segments, image, rules }: TableView,
  bare = false,
): Promise<Table | undefined> {
  if (!bare) return recognizer.recognize(segments, image, rules);
  const table = await recognizer.recognize(
    segments.map(({ box }) => ({ text: '', box })),
    image,
    rules,
  );
  return table && labelledTable(table, table.cells, segments);
}

async function present(
  original: Sample,
  { ocr, boxes, image: withImage, noise }: Conditions,
  random: Random,
): Promise<{ sample: Sample; segments: Segment[]; image?: GrayImage; rules?: Rule[] }> {
  let sample = boxes ? regroup(original, boxes) : original;
  if (noise) {
    sample = jitterBoxes(dropSegments(sample, 0.03, random), 0.05, random);
    sample = degradeImage(sample, random, { blur: 0.7, noise: 4, jpegQuality: 50 });
  }
  if (!ocr && sample.segments.length === 0)
    throw new InputError(`${sample.id} has no text boxes; evaluate it with --ocr`);
  const image = withImage || ocr ? await sample.image?.() : undefined;
  if (!ocr)
    return {
      sample,
      segments: sample.segments,
      image,
      rules: withImage && !noise ? sample.rules : undefined,
    };
  if (!image) throw new InputError(`${sample.id} has no image to read`);
  const page = await readScan(
    { image, toSource: (box) => box, fromSource: (box) => box },
    { number: 1, ocr },
  );
  return { sample, segments: page.segments, image: withImage ? await page.image() : undefined };
}
