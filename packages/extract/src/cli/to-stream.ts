import { htmlFrame, toXlsx, type Table } from '@legr/table/internal';
import type { Recipe } from '../jobs';
import { csvStart } from '../jobs/render';
import type { Destination } from './destination';
import type { Input } from './inputs';
import { print, type Output } from './streams';
import { demand } from './usage';

/** A workbook cannot be written in pieces, so all tables wait for the end. */
function toWorkbook(inputs: Input[], stdout: Output, recipe: Recipe): Destination {
  demand(!stdout.isTTY, 'XLSX is not for a terminal. Give --out DIR, or redirect it: > tables.xlsx');
  const results: Table[][] = [];
  return {
    inputs,
    skipped: 0,
    output: 'tables',
    deliver: async ({ result }) => void results.push(result?.tables ?? []),
    finish: async () => (results.length > 0 ? print(stdout, toXlsx(results.flat(), recipe)) : undefined),
  };
}

/** Results on standard output, as one document. Nothing is written if every input fails. */
export function toStream(inputs: Input[], stdout: Output, recipe: Recipe): Destination {
  if (recipe.format === 'xlsx') return toWorkbook(inputs, stdout, recipe);
  const title = inputs.length > 1 ? undefined : inputs[0].path;
  const [start, end] = recipe.format === 'html' ? htmlFrame(title) : [csvStart(recipe), ''];
  const between = { html: '', json: '', csv: '\r\n', md: '\n' }[recipe.format];
  let started = false;
  return {
    inputs,
    skipped: 0,
    output: 'section',
    async deliver({ content }) {
      if (content) await print(stdout, (started ? between : start) + content);
      started ||= Boolean(content);
    },
    finish: async () => (started && end ? print(stdout, end) : undefined),
  };
}
