import { boxArea, InputError, intersectionArea, type Segment } from '@legr/table/internal';
import type { ReadOptions, Sample } from '../sample';
import { readLabelledPages, type LabelledFile, type OcrOptions } from './labelled-pages';
import { checkedBox, labelledTable } from './labels';
import { readJsonLines, unlessDamaged } from './records';
import { rulesAround } from './surroundings';

/** A cell with text: its place in the grid, then a box round its words in the file's own coordinates. */
type CellBox = [row: number, col: number, rowSpan: number, colSpan: number, ...box: number[]];

interface CellBoxes extends LabelledFile {
  /** `headerRows` is absent where it is not known. */
  tables: { page: number; headerRows?: number; cells: CellBox[] }[];
}

function checked(record: CellBoxes): CellBoxes {
  if (typeof record.file !== 'string' || !Array.isArray(record.tables))
    throw new InputError('the line needs a file and its tables');
  for (const { page, headerRows = 0, cells } of record.tables) {
    if (!Number.isInteger(page) || page < 1)
      throw new InputError(`a table's page must be a number from 1, not ${JSON.stringify(page)}`);
    for (const cell of cells) checkedBox(cell.slice(4));
    if (![headerRows, ...cells.flatMap((cell) => cell.slice(0, 4))].every(Number.isInteger))
      throw new InputError(`the rows, columns and spans of a table of page ${page} must be whole numbers`);
  }
  return record;
}

/** Reads the tables whose cells `labels` gives as boxes. A word goes to the cell that covers most of it. Scans need `ocr`. */
export async function* readBoxedTables(
  labels: string,
  options: ReadOptions & OcrOptions = {},
): AsyncGenerator<Sample> {
  const read = async (record: CellBoxes): Promise<Sample[]> => {
    const samples: Sample[] = [];
    const numbers = [...new Set(record.tables.map(({ page }) => page))];
    for await (const { page, drawing } of readLabelledPages(labels, record, numbers, options)) {
      const own = record.tables.filter((table) => table.page === page.number);
      for (const [index, { headerRows, cells: labelled }] of own.entries()) {
        const boxes = labelled.map((cell) => page.fromSource(checkedBox(cell.slice(4))));
        const cells = labelled.map(([row, col, rowSpan, colSpan]) => {
          return { row, col, rowSpan, colSpan, segments: [] as number[] };
        });
        const segments: Segment[] = [];
        for (const word of drawing.segments) {
          const covered = boxes.map((box) => intersectionArea(box, word.box));
          const most = covered.reduce((a, b) => Math.max(a, b), 0);
          if (most > boxArea(word.box) / 2)
            cells[covered.indexOf(most)].segments.push(segments.push(word) - 1);
        }
        if (segments.length === 0) throw new InputError(`a table of page ${page.number} covers no word`);
        const rows = cells.reduce((count, { row, rowSpan }) => Math.max(count, row + rowSpan), 0);
        const cols = cells.reduce((count, { col, colSpan }) => Math.max(count, col + colSpan), 0);
        samples.push({
          ...drawing,
          id: `${drawing.id}.${index + 1}`,
          segments,
          rules: drawing.rules && rulesAround(segments, drawing.rules),
          graphics: undefined,
          table: labelledTable({ rows, cols, headerRows: headerRows ?? 0 }, cells, segments),
          marksHeader: headerRows !== undefined,
        });
      }
    }
    return samples;
  };
  for await (const record of readJsonLines(labels, { onDamaged: options.onDamaged }, checked))
    for await (const samples of unlessDamaged(record.file, options, () => read(record))) yield* samples;
}
