import { runBatch, type Destination, type Totals } from './batch';
import { listInputs, type Input } from './inputs';
import { count, StatusLine } from './progress';
import { runnerFor } from './runner';
import { checkFlags, type ExtractFlags, type Settings } from './settings';
import { fileSink, stdoutSink } from './sinks';
import type { Streams } from './streams';
import { toDocument } from './to-document';

async function destinationOf(inputs: Input[], settings: Settings, { stdout }: Streams): Promise<Destination> {
  const { out, outFile, recipe } = settings;
  if (!out)
    return toDocument(
      inputs,
      outFile ? fileSink(outFile, inputs, settings) : stdoutSink(stdout, settings),
      recipe,
    );
  const { stackSink, toFolder } = await import('./to-folder');
  return recipe.stack
    ? toDocument(inputs, stackSink(inputs, out, settings), recipe)
    : toFolder(inputs, out, settings);
}

/** What became of the inputs and their tables. A single file on standard output gets only what needs attention. */
function closingLine(
  totals: Totals,
  { inputs, skipped }: Destination,
  leftOut: number,
  { recipe }: Settings,
): string {
  const {
    tableCount,
    doubtfulTables,
    doubtfulCells,
    tablesLeftOut,
    unreadFigures,
    failed,
    partlyRead,
    place,
  } = totals;
  const done = `${count(tableCount, 'table')} from ${count(inputs.length - failed, 'file')}`;
  const summary = [
    place ? `${done} written to ${place}` : done,
    skipped && `${skipped} done before`,
    partlyRead && `${partlyRead} read in part`,
    failed && `${failed} failed`,
    leftOut && `${count(leftOut, 'file')} left out`,
  ];
  const way = recipe.overlay
    ? 'The overlays show doubtful cells in orange'
    : `${recipe.format === 'json' ? 'Each has its confidence' : '--format json gives each its confidence'}, and --out DIR --overlay draws them`;
  const sentences = [
    (place || inputs.length > 1) && summary.filter(Boolean).join(', '),
    tablesLeftOut &&
      `${count(tablesLeftOut, 'table')} left out for a confidence below ${recipe.minConfidence}`,
    unreadFigures && `${count(unreadFigures, 'cell')} among figures left as text`,
    doubtfulTables + doubtfulCells > 0 &&
      `Doubtful: ${count(doubtfulTables, 'table')} and ${count(doubtfulCells, 'cell')}. ${way}`,
  ];
  return sentences.filter(Boolean).join('. ');
}

/** Runs `legr extract`, and gives its exit status. */
export async function runExtract(paths: string[], flags: ExtractFlags, streams: Streams): Promise<number> {
  const settings = checkFlags(flags);
  const { inputs, leftOut } = await listInputs(paths, settings, streams);
  const destination = await destinationOf(inputs, settings, streams);
  try {
    const status = new StatusLine(streams.stderr, destination.inputs.length);
    for (const remark of leftOut) status.say(remark);
    const runner = await runnerFor(destination.inputs, settings, (message) => status.say(message));
    const totals = await runBatch(destination, runner, settings, status).finally(() => runner.close());
    const line = closingLine(totals, destination, leftOut.length, settings);
    if (line) status.say(line);
    return totals.failed + totals.partlyRead > 0 ? 1 : 0;
  } finally {
    destination.close?.();
  }
}
