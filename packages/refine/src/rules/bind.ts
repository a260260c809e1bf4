import type { Compartment } from '@legr/graph';
import type { Slots } from '@legr/table';
import type { Side } from './bands';
import type { RuledGrid, Tracks } from './grid';

/** A row or column of the result: the nodes that start in it, its band, and the model's number for it. */
interface Track {
  band: number;
  start: number;
  nodes: number[];
}

/** What the rules have decided. */
export interface Bound {
  /** For each node, whether the rules alone give its cell. */
  settled: boolean[];
  /** The empty compartments that cover several slots. */
  emptySpans: Slots[];
}

/**
 * Makes the model's rows and columns agree with the rules, in place. No cell crosses a rule. In a full grid, missing
 * rules give the spans, and empty rows and columns are kept. The model decides all that the rules leave open.
 */
export function bindToRules(grid: RuledGrid, cols: Tracks, rows: Tracks): Bound {
  const spans = new Set(grid.used.filter((compartment) => grid.isSpan(compartment, cols, rows)));
  for (const { nodes } of spans) {
    for (const { starts, ends } of [cols, rows]) {
      const start = nodes.reduce((least, node) => Math.min(least, starts[node]), Infinity);
      const end = nodes.reduce((most, node) => Math.max(most, ends[node]), 0);
      for (const node of nodes) [starts[node], ends[node]] = [start, end];
    }
  }
  const axes = [bindAxis(grid, 0, cols, spans), bindAxis(grid, 1, rows, spans)];
  return {
    settled: grid.ruling.compartments.map(
      (own, node) => own.sealed && axes.every(({ settled }) => settled[node]),
    ),
    emptySpans: grid.full ? emptySpans(grid, axes[0].bands, axes[1].bands) : [],
  };
}

/** Cuts each of the model's tracks into one for each band that its nodes must lie in. */
function splitByBands(
  grid: RuledGrid,
  side: Side,
  starts: Int32Array,
  members: number[],
  reach: [number, number][],
): Track[] {
  const byStart = new Map<number, Track[]>();
  const chosen = new Map<Compartment, Map<number, Track>>();
  // Nodes with the closest rules come first. The others join them where their own rules allow it.
  const freedom = (node: number): number => reach[node][1] - reach[node][0];
  for (const node of members.toSorted((a, b) => freedom(a) - freedom(b))) {
    const [first, last] = reach[node];
    const { box } = grid.nodes[node];
    const near = Math.min(box[side] + 0.5 * grid.unit, (box[side] + box[side + 2]) / 2);
    const band = Math.max(first, Math.min(last, grid.bands[side].at(near)));
    const known = byStart.get(starts[node]) ?? [];
    byStart.set(starts[node], known);
    // What no rule parts stays together, as a paragraph does beside the columns of an inner table.
    const compartment = grid.ruling.compartments[node];
    const own = chosen.get(compartment) ?? new Map<number, Track>();
    const track =
      own.get(starts[node]) ??
      known
        .filter((other) => other.band >= first && other.band <= last)
        .sort((a, b) => Math.abs(a.band - band) - Math.abs(b.band - band))
        .at(0) ??
      known[known.push({ band, start: starts[node], nodes: [] }) - 1];
    track.nodes.push(node);
    chosen.set(compartment, own.set(starts[node], track));
  }
  return [...byStart.values()].flat();
}

const inOrder = (a: Track, b: Track): number => a.band - b.band || a.start - b.start;

function bindAxis(
  grid: RuledGrid,
  side: Side,
  own: Tracks,
  spans: ReadonlySet<Compartment>,
): { settled: boolean[]; bands: number[] } {
  const { compartments } = grid.ruling;
  const { starts, ends } = own;
  const reach = compartments.map((compartment) => grid.bands[side].of(compartment));
  const spanning = compartments.map(
    (compartment, node) => spans.has(compartment) && reach[node][1] > reach[node][0],
  );
  const room = reach.map((bands, node) =>
    ends[node] > starts[node] ? grid.betweenLines(side, node) : bands,
  );
  const members = [...compartments.keys()].filter((node) => !spanning[node]);
  const tracks = splitByBands(grid, side, starts, members, room);

  const filled = new Set(tracks.map(({ band }) => band));
  const wanted = grid.full ? emptyBands(grid, side, filled) : [];
  spanning.forEach((is, node) => is && wanted.push(reach[node][0]));
  for (const band of new Set(wanted))
    if (!filled.has(band)) tracks.push({ band, start: Infinity, nodes: [] });
  tracks.sort(inOrder);

  const bands = tracks.map(({ band }) => band);
  tracks.forEach((track, index) => {
    for (const node of track.nodes) {
      let end = index;
      // The model's span reaches as far as it did, but not past a line.
      const last = ends[node] > starts[node] ? room[node][1] : -1;
      for (let next = index + 1; bands[next] <= last; next++) {
        if (tracks[next].nodes.length === 0) continue;
        if (tracks[next].start > ends[node]) break;
        end = next;
      }
      [starts[node], ends[node]] = [index, end];
    }
  });
  spanning.forEach((is, node) => {
    if (is)
      [starts[node], ends[node]] = [
        bands.indexOf(reach[node][0]),
        bands.findLastIndex((band) => band <= reach[node][1]),
      ];
  });
  own.size = tracks.length;
  const divided = new Set(bands.filter((band, index) => band === bands[index - 1]));
  return {
    bands,
    settled: reach.map(
      ([first, last], node) => spanning[node] || (grid.full && first === last && !divided.has(first)),
    ),
  };
}

/** The bands without text that have a ruled cell of their own. Others come from rules that are not quite in line. */
function emptyBands(grid: RuledGrid, side: Side, filled: ReadonlySet<number>): number[] {
  const [own, other] = [grid.bands[side], grid.bands[1 - side]];
  const hasCell = (band: number): boolean => {
    let cells = 0;
    for (let cross = 0; cross < other.count; cross++) {
      const [x, y] =
        side === 0 ? [own.middle(band), other.middle(cross)] : [other.middle(cross), own.middle(band)];
      const compartment = grid.ruling.compartmentAt(x, y);
      if (compartment.sealed && compartment.nodes.length === 0 && grid.slotsOf(compartment) === 1) cells++;
    }
    return 2 * cells >= other.count;
  };
  return Array.from({ length: own.count }, (_, band) => band).filter(
    (band) => !filled.has(band) && hasCell(band),
  );
}

/** `colBands` and `rowBands` give the band of each column and row. */
function emptySpans(grid: RuledGrid, colBands: number[], rowBands: number[]): Slots[] {
  const [across, down] = grid.bands;
  const empty = new Set<Compartment>();
  for (const row of new Set(rowBands))
    for (const col of new Set(colBands))
      empty.add(grid.ruling.compartmentAt(across.middle(col), down.middle(row)));
  return [...empty].flatMap((compartment) => {
    if (!compartment.sealed || compartment.nodes.length > 0 || grid.slotsOf(compartment) === 1) return [];
    const [[col, colSpan], [row, rowSpan]] = [colBands, rowBands].map((bands, side) => {
      const [first, last] = grid.bands[side].of(compartment);
      const start = bands.findIndex((band) => band >= first);
      return [start, bands.findLastIndex((band) => band <= last) - start + 1];
    });
    return rowSpan * colSpan > 1 ? [{ row, col, rowSpan, colSpan }] : [];
  });
}
