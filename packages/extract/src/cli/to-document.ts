import { htmlFrame, toXlsx, type StackRow, type Table } from '@legr/table/internal';
import type { Content, Outcome, Recipe } from '../jobs';
import { csvStart } from '../jobs/render';
import { StackWriter } from '../jobs/stack';
import type { Destination } from './destination';
import type { Input } from './inputs';
import type { Sink } from './sinks';
import { Spool } from './spool';

/** Turns the outcomes of a batch into the pieces of one document. */
interface Writer {
  output: Destination['output'];
  add(outcome: Outcome): Content | undefined;
  end(): Iterable<Content>;
}

function stackWriter(recipe: Recipe): Writer {
  const stack = new StackWriter(recipe, new Spool<StackRow[]>());
  return { output: 'tables', add: (outcome) => void stack.add(outcome), end: () => stack.write() };
}

/** A workbook cannot be written in pieces, so all tables wait for the end. */
function workbookWriter(recipe: Recipe): Writer {
  const results: Table[][] = [];
  return {
    output: 'tables',
    add: ({ result }) => void results.push(result?.tables ?? []),
    end: () => [toXlsx(results.flat(), recipe)],
  };
}

function textWriter(recipe: Recipe, title?: string): Writer {
  const [start, end] = recipe.format === 'html' ? htmlFrame(title) : [csvStart(recipe), ''];
  const between = { csv: '\r\n', md: '\n' }[recipe.format as string] ?? '';
  let started = false;
  return {
    output: 'section',
    add({ content }) {
      const piece = content && (started ? between : start) + content;
      started ||= Boolean(content);
      return piece;
    },
    end: () => [end],
  };
}

/** All results as one document. Nothing is written if every input fails. */
export function toDocument(inputs: Input[], sink: Sink, recipe: Recipe): Destination {
  const writer = recipe.stack
    ? stackWriter(recipe)
    : recipe.format === 'xlsx'
      ? workbookWriter(recipe)
      : textWriter(recipe, inputs.length > 1 ? undefined : inputs[0].name);
  let anyDone = false;
  return {
    inputs,
    skipped: 0,
    output: writer.output,
    async deliver(outcome) {
      anyDone = true;
      const piece = writer.add(outcome);
      if (piece) await sink.write(piece);
    },
    async finish() {
      if (!anyDone) return undefined;
      for (const piece of writer.end()) if (piece) await sink.write(piece);
      return sink.commit?.();
    },
    close: sink.close,
  };
}
