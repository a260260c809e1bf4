import { readPubTables, type MarkupTable, type Sample } from '@legr/datasets';
import { generateMarkup, renderTable } from '@legr/synth';
import { Random, type GrayImage, type Segment } from '@legr/table/internal';
import { collect } from './measure';

export interface Input {
  segments: Segment[];
  image: GrayImage;
}

async function toInput({ id, segments, image }: Sample): Promise<Input> {
  if (!image) throw new Error(`${id} has no image`);
  return { segments, image: await image() };
}

/** The tables of a PubTables-1M folder or, without one, generated tables. */
export async function loadTables(folder?: string): Promise<Input[]> {
  const samples = folder
    ? await collect(readPubTables(folder))
    : Array.from({ length: 200 }, (_, seed) =>
        renderTable(generateMarkup(new Random(seed)), new Random(seed), { textSize: 10 }),
      );
  const inputs: Input[] = [];
  for (const sample of samples) inputs.push(await toInput(sample));
  return inputs;
}

/** A ruled table with one number in each cell. */
export function numberGrid(rows: number, cols: number): Promise<Input> {
  const cells = Array.from({ length: rows * cols }, (_, slot) => {
    return {
      row: Math.floor(slot / cols),
      col: slot % cols,
      rowSpan: 1,
      colSpan: 1,
      text: String(100 + ((slot * 37) % 900)),
    };
  });
  const markup: MarkupTable = {
    id: 'grid',
    document: 'grid',
    domain: 'statistics',
    rows,
    cols,
    headerRows: 1,
    cells,
  };
  return toInput(renderTable(markup, new Random(1), { look: 'grid', boxes: 'font', textSize: 10 }));
}
