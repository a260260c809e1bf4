import type { Sample } from '@legr/datasets';
import type { Random } from '@legr/table/internal';
import { resegment } from './resegment';

/** Makes a table one to fill in: its body is empty from some column on. The image goes, as it still shows the text. */
export function blankBody(sample: Sample, random: Random): Sample {
  const { headerRows, cols, cells } = sample.table;
  if (!cells.some(({ row, segments }) => row < headerRows && segments.length > 0)) return sample;
  const from = random.pick([0, 1, 1, random.integer(1, cols)]);
  const blank = resegment(sample, (segments, { row, col }) =>
    row < headerRows || col < from ? segments : [],
  );
  return { ...blank, image: undefined };
}
