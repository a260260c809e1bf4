/**
 * Writes corrected tables in a house convention, to try fine-tuning on: the unit under each figure is a row of its
 * own, beside a label that spans both rows. The shipped model reads a figure and its unit as one cell.
 *
 *     pnpm tsx apps/train/scripts/house-style.ts FOLDER [COUNT] [SEED]
 */
import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { MarkupTable, Sample } from '@legr/datasets';
import { renderTable } from '@legr/synth';
import { Random, readText, tile, toHtml, type Cell, type GrayImage, type Table } from '@legr/table/internal';
import sharp from 'sharp';

const UNITS = ['kg', 'mm', 'kWh', 'bar', 'rpm', 'litres', 'hours', 'tonnes', 'ppm', 'cycles'];
const MEASURES = [
  'Load',
  'Wear',
  'Output',
  'Peak',
  'Intake',
  'Reserve',
  'Loss',
  'Limit',
  'Target',
  'Service',
];
const MACHINES = [
  'Pump',
  'Boiler',
  'Press',
  'Kiln',
  'Conveyor',
  'Mixer',
  'Turbine',
  'Dryer',
  'Crane',
  'Lathe',
];

function inventReport(random: Random): MarkupTable {
  const [rows, cols] = [random.integer(4, 9), random.integer(3, 6)];
  const [measures, units] = [random.shuffled(MEASURES), random.shuffled(UNITS)];
  const textAt = (row: number, col: number): string => {
    if (row === 0) return col === 0 ? 'Equipment' : measures[col];
    if (col === 0) return `${random.pick(MACHINES)} ${random.integer(1, 40)}`;
    return `${random.between(1, 900).toFixed(col % 3)}\n${random.chance(0.8) ? units[col] : random.pick(UNITS)}`;
  };
  const cells = Array.from({ length: rows * cols }, (_, slot) => {
    const [row, col] = [Math.floor(slot / cols), slot % cols];
    return { row, col, rowSpan: 1, colSpan: 1, text: textAt(row, col) };
  });
  return { id: 'report', document: 'report', domain: 'statistics', rows, cols, headerRows: 1, cells };
}

/** The correction: each body row becomes a row of figures and a row of units. */
function splitUnits({ table, segments }: Sample): Table {
  const { rows, cols, headerRows } = table;
  const cells = table.cells.flatMap((cell): Cell[] => {
    if (cell.row < headerRows) return [cell];
    const row = 2 * cell.row - headerRows;
    if (cell.col === 0) return [{ ...cell, row, rowSpan: 2 }];
    const unit = cell.segments.findIndex((index) => UNITS.includes(segments[index].text));
    return [cell.segments.slice(0, unit), cell.segments.slice(unit)].map((part, line) => ({
      ...cell,
      row: row + line,
      ...readText(segments, part),
    }));
  });
  return tile(2 * rows - headerRows, cols, headerRows, cells);
}

const [folder, count = '30', seed = '1'] = process.argv.slice(2);
if (!folder) throw new Error('usage: house-style.ts FOLDER [COUNT] [SEED]');
await mkdir(folder, { recursive: true });
for (let index = 0; index < Number(count); index++) {
  const random = new Random(Number(seed), index);
  const sample = renderTable(inventReport(random), random, {
    look: 'grid',
    foreign: 0,
    textSize: random.between(14, 20),
  });
  const { width, height, data } = (await sample.image?.()) as GrayImage;
  const name = join(folder, `report-${String(index + 1).padStart(3, '0')}`);
  await sharp(data, { raw: { width, height, channels: 1 } }).toFile(`${name}.png`);
  await writeFile(`${name}.segments.json`, JSON.stringify({ segments: sample.segments }));
  await writeFile(`${name}.html`, toHtml(splitUnits(sample)));
}
