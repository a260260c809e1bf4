import { htmlFrame, toXlsx, type Table } from '@legr/table';
import type { Destination } from './destination';
import type { Input } from './inputs';
import type { Recipe } from './settings';
import { write, type Output } from './streams';
import { UsageError } from './usage';

/** A workbook cannot be written in pieces, so all tables wait for the end. */
function toWorkbook(inputs: Input[], stdout: Output, recipe: Recipe): Destination {
  if (stdout.isTTY)
    throw new UsageError('XLSX is not for a terminal. Give --out DIR, or redirect it: > tables.xlsx');
  const results: Table[][] = [];
  return {
    tasks: inputs,
    skipped: 0,
    deliver: async ({ tables = [] }) => void results.push(tables),
    finish: async () => (results.length > 0 ? write(stdout, toXlsx(results.flat(), recipe)) : undefined),
  };
}

/** Results on standard output, as one document. Nothing is written if every input fails. */
export function toStream(inputs: Input[], stdout: Output, recipe: Recipe): Destination {
  if (recipe.format === 'xlsx') return toWorkbook(inputs, stdout, recipe);
  const several = inputs.length > 1;
  const [start, end] = recipe.format === 'html' ? htmlFrame(several ? undefined : inputs[0].path) : ['', ''];
  const between = { html: '', json: '', csv: '\r\n', md: '\n' }[recipe.format];
  let started = false;
  return {
    tasks: inputs.map((input) => ({ ...input, heading: several ? input.path : undefined })),
    skipped: 0,
    async deliver({ text }) {
      if (text) await write(stdout, (started ? between : start) + text);
      started ||= Boolean(text);
    },
    finish: async () => (started ? write(stdout, end) : undefined),
  };
}
