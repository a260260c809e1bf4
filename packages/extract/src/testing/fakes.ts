import type { Page } from '@legr/documents';
import {
  enclose,
  mapBox,
  phrases,
  readingLines,
  readText,
  tile,
  type Box,
  type FoundTable,
  type Segment,
  type TableFinder,
  type TableRecognizer,
} from '@legr/table/internal';

const indexedLines = (segments: readonly Segment[]): (Segment & { index: number })[][] =>
  readingLines(segments.map((segment, index) => ({ ...segment, index })));

/** Takes each line for a row and each run of overlapping boxes for a column, so that tests need no weights. */
export const lineRecognizer: TableRecognizer = {
  async recognize(segments) {
    const starts: number[] = [];
    let reach = -Infinity;
    for (const { box } of segments.toSorted((a, b) => a.box[0] - b.box[0])) {
      if (box[0] > reach + box[3] - box[1]) starts.push(box[0]);
      reach = Math.max(reach, box[2]);
    }
    const lines = indexedLines(segments);
    const cells = lines.flatMap((line, row) =>
      starts.map((start, col) => {
        const members = line.filter(({ box }) => box[0] >= start && box[0] < (starts[col + 1] ?? Infinity));
        const content = readText(
          segments,
          members.map(({ index }) => index),
        );
        return { row, col, rowSpan: 1, colSpan: 1, ...content, confidence: 0.9 };
      }),
    );
    return { ...tile(lines.length, starts.length, 1, cells), confidence: 0.9 };
  },
};

/** Takes each run of lines with a wide gap for a table, and a line over it that starts with "Table" for its caption. */
export const gapFinder: TableFinder = {
  async find(segments) {
    const tables: FoundTable[] = [];
    const lines = indexedLines(segments);
    lines.forEach((line, i) => {
      if (phrases(line).length < 2) return;
      const above = lines[i - 1] ?? [];
      const caption = above[0]?.text.startsWith('Table') ? above.map(({ index }) => index) : [];
      if (phrases(above).length < 2)
        tables.push({ box: line[0].box, segments: [], caption, notes: [], confidence: 1 });
      const table = tables[tables.length - 1];
      table.segments.push(...line.map(({ index }) => index));
      table.box = enclose([table.box, ...line.map(({ box }) => box)]) as Box;
    });
    return tables;
  },
};

/** Rows of text in columns 100 wide and lines 20 apart, a segment a cell. */
export function setRows(rows: readonly string[][], top = 50): Segment[] {
  return rows.flatMap((texts, row) =>
    texts.flatMap((text, col): Segment[] => {
      const [x, y] = [50 + 100 * col, top + 20 * row];
      return text === '' ? [] : [{ text, box: [x, y, x + 5 * text.length, y + 10] }];
    }),
  );
}

/** A blank page of 600 by 800 whose source has half its resolution. */
export function fakePage(number: number, segments: Segment[], textSource: Page['textSource'] = 'ocr'): Page {
  const [width, height] = [600, 800];
  return {
    ...{ number, width, height, segments, textSource },
    image: async () => ({ width, height, data: new Uint8Array(width * height).fill(255) }),
    toSource: (box) => mapBox(box, 0.5),
    fromSource: (box) => mapBox(box, 2),
  };
}
