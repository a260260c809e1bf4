import { htmlFrame, toXlsx, type StackRow, type Table } from '@legr/table/internal';
import type { Recipe } from '../jobs';
import { csvStart } from '../jobs/render';
import { StackWriter } from '../jobs/stack';
import type { Destination } from './batch';
import type { Input } from './inputs';
import type { Sink } from './sinks';
import { Spool } from './spool';

/** All results as one document. Nothing is written if every input fails. */
export function toDocument(inputs: Input[], sink: Sink, recipe: Recipe): Destination {
  const { format } = recipe;
  const stack = recipe.stack ? new StackWriter(recipe, new Spool<StackRow[]>()) : undefined;
  /** A workbook cannot be written in pieces, so its tables wait for the end. */
  const sheets: Table[][] = [];
  const title = inputs.length > 1 ? undefined : inputs[0].name;
  const [start, end] = format === 'html' ? htmlFrame(title) : [csvStart(recipe), ''];
  let [before, anyDone] = [start, false];
  return {
    inputs,
    skipped: 0,
    output: stack || format === 'xlsx' ? 'tables' : 'section',
    async deliver(outcome) {
      anyDone = true;
      if (stack) stack.add(outcome);
      else if (outcome.result) sheets.push(outcome.result.tables);
      if (!outcome.content) return;
      await sink.write(before + outcome.content);
      before = { csv: '\r\n', md: '\n' }[format as string] ?? '';
    },
    async finish() {
      if (!anyDone) return undefined;
      const pieces = stack?.write() ?? [format === 'xlsx' ? toXlsx(sheets.flat(), recipe) : end];
      for (const piece of pieces) if (piece) await sink.write(piece);
      return sink.commit?.();
    },
    close: sink.close,
  };
}
