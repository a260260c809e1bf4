import * as v from 'valibot';
import { InputError, LimitError } from './errors';
import { checkTable } from './grid';
import type { Segment, Table } from './types';

/** The version of the result JSON that this release writes. It reads every version up to this one. */
export const RESULT_VERSION = 1;

const MAX_SLOTS = 10_000_000;

/** The tables of one file. Boxes are in pixels for images and in points for PDFs. */
export interface Result {
  version: number;
  source: string;
  /** The pages that needed OCR while it was turned off, or have a picture in a script that it lacks.
   * Absent where there are none. */
  unreadPages?: number[];
  /** How many tables `minConfidence` left out. Absent where there are none. */
  tablesLeftOut?: number;
  /** What the cells' `segments` index. */
  segments: Segment[];
  tables: Table[];
}

/** The result as one line of JSON, without a line end. */
export function toJson(result: Result): string {
  return JSON.stringify(result);
}

/** Unknown fields are kept, since later releases may add some within a version. */
function resultSchema(): v.GenericSchema<unknown, Result> {
  const from = (least: number): v.GenericSchema<number> => v.pipe(v.number(), v.integer(), v.minValue(least));
  const probability = v.optional(v.pipe(v.number(), v.minValue(0), v.maxValue(1)));
  const coordinate = v.pipe(v.number(), v.finite());
  const box = v.pipe(
    v.strictTuple([coordinate, coordinate, coordinate, coordinate]),
    v.check(([x0, y0, x1, y1]) => x0 <= x1 && y0 <= y1, 'Invalid box: Expected x0 ≤ x1 and y0 ≤ y1'),
  );
  const page = v.optional(from(1));
  const cell = v.looseObject({
    row: from(0),
    col: from(0),
    rowSpan: from(1),
    colSpan: from(1),
    text: v.string(),
    lines: v.optional(v.array(v.string())),
    segments: v.array(from(0)),
    box: v.optional(box),
    page,
    lastPage: page,
    confidence: probability,
    textConfidence: probability,
    indent: v.optional(v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(250))),
  });
  const table = v.looseObject({
    regions: v.optional(v.array(v.looseObject({ page: from(1), box, confidence: probability }))),
    rows: from(1),
    cols: from(1),
    headerRows: from(0),
    confidence: probability,
    caption: v.optional(v.string()),
    units: v.optional(v.string()),
    introduction: v.optional(v.string()),
    notes: v.optional(v.string()),
    cells: v.array(cell),
  });
  return v.looseObject({
    version: from(1),
    source: v.string(),
    unreadPages: v.optional(v.array(from(1))),
    tablesLeftOut: v.optional(from(1)),
    segments: v.array(v.looseObject({ text: v.string(), page, box, confidence: probability })),
    tables: v.array(table),
  });
}

function checkStoredTable(table: Table, segmentCount: number): void {
  if (table.rows * table.cols > MAX_SLOTS) {
    throw new LimitError(`${table.rows} by ${table.cols} exceeds the limit of ${MAX_SLOTS} slots`);
  }
  checkTable(table);
  for (const { row, col, segments } of table.cells) {
    const missing = segments.find((index) => index >= segmentCount);
    if (missing !== undefined) {
      throw new InputError(
        `the cell at row ${row}, column ${col} names segment ${missing}, which does not exist`,
      );
    }
  }
}

function readJson(json: string | Uint8Array): unknown {
  try {
    return JSON.parse(typeof json === 'string' ? json.trim() : new TextDecoder().decode(json));
  } catch (cause) {
    throw new InputError(`not JSON in UTF-8: ${(cause as Error).message}`, { cause });
  }
}

/** Reads the JSON of one result, and throws an `InputError` that names the first thing wrong with it. */
export function parseResult(json: string | Uint8Array): Result {
  const data = readJson(json);
  if (v.is(v.object({ version: v.number() }), data) && data.version > RESULT_VERSION) {
    throw new InputError(
      `this result has format version ${data.version}, and this release reads up to ${RESULT_VERSION}: update LEGR`,
    );
  }
  const parsed = v.safeParse(resultSchema(), data, { abortEarly: true });
  if (!parsed.success) {
    const [issue] = parsed.issues;
    throw new InputError(`not a LEGR result: at ${v.getDotPath(issue) ?? 'the top'}: ${issue.message}`);
  }
  parsed.output.tables.forEach((table, index) => {
    try {
      checkStoredTable(table, parsed.output.segments.length);
    } catch (error) {
      (error as Error).message = `table ${index + 1}: ${(error as Error).message}`;
      throw error;
    }
  });
  return parsed.output;
}
