/** What the text inside the compartments says of the rows and columns that rules leave open. */
import { textForm, type Compartment, type Node } from '@legr/graph';
import { groupBy, runsOf } from '@legr/table/internal';
import type { Side } from './bands';
import { mayBeFigure, type RuledGrid } from './grid';

/** Words further apart than this many text heights are seldom one run of text. */
const WIDEST_SPACE = 0.8;
/** Fewer lines than this are as often a name over its unit. */
const SHORTEST_LIST = 3;

function linesOf({ nodes }: RuledGrid, compartment: Compartment): Node[][] {
  return runsOf(
    compartment.nodes.map((index) => nodes[index]),
    (a, b) => a.line === b.line,
  );
}

/** Whether a compartment's text is more than one cell's: figures that are stacked or set off, or words far apart. */
function looksDivided(lines: readonly Node[][], side: Side, unit: number): boolean {
  const hasFigure = (nodes: readonly Node[]): boolean => nodes.some(({ text }) => mayBeFigure(text));
  if (side === 0) return lines.some((line) => hasFigure(line.slice(1)));
  const hasGap = (line: Node[]): boolean =>
    line.some(({ box }, at) => at > 0 && box[0] - line[at - 1].box[2] > WIDEST_SPACE * unit);
  return lines.filter(hasFigure).length > 1 || lines.some(hasGap);
}

/** For each node of a full grid, its band if that looks like exactly one row or column, or else -1. */
export function ruledTracks(grid: RuledGrid, side: Side): Int32Array {
  const tracks = new Int32Array(grid.nodes.length).fill(-1);
  const divided = new Set<number>();
  for (const compartment of grid.used) {
    const [first, last] = grid.bands[side].of(compartment);
    if (!compartment.sealed || first !== last) continue;
    for (const node of compartment.nodes) tracks[node] = first;
    if (compartment.nodes.length > 1 && looksDivided(linesOf(grid, compartment), side, grid.unit))
      divided.add(first);
  }
  return tracks.map((band) => (divided.has(band) ? -1 : band));
}

/** Whether the lines are figures or codes of one form. Those of an address or of wrapped text are not. */
function isList(lines: readonly Node[][]): boolean {
  const forms = new Set(lines.map(([{ text }]) => textForm(text)));
  return forms.size === 1 && /\d/.test(lines[0][0].text);
}

/**
 * Marks the nodes of each list that is level, line for line, with the text of another compartment, and the nodes of
 * that text. Such lines are rows, in a table whose rules part only groups of them.
 */
export function levelLists(grid: RuledGrid): Uint8Array {
  const cells = grid.used
    .filter(({ sealed, nodes }) => sealed && nodes.length >= SHORTEST_LIST)
    .map((compartment) => ({ nodes: compartment.nodes, lines: linesOf(grid, compartment) }))
    .filter(({ lines }) => lines.length >= SHORTEST_LIST);
  const marks = new Uint8Array(grid.nodes.length);
  for (const level of groupBy(cells, ({ lines }) => lines.map(([{ line }]) => line).join()).values()) {
    if (level.length < 2 || !level.some(({ lines }) => isList(lines))) continue;
    for (const { nodes } of level) for (const node of nodes) marks[node] = 1;
  }
  return marks;
}
