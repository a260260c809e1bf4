import { isFigure, type Compartment } from '@legr/graph';
import { enclose, type Box } from '@legr/table/internal';
import type { Side } from './bands';
import type { RuledGrid, Tracks } from './grid';

/** A row or column of the result: the nodes that start in it, its band, and the model's numbers for it. */
export interface Track {
  band: number;
  first: number;
  last: number;
  nodes: number[];
}

/** An axis is ruled throughout if it has at least this many bands for each row or column that the model sees. */
const RULED_THROUGHOUT = 0.6;
/** The share of a band's compartments that must be one cell across, for the band to be a ruled row or column. */
const NARROW = 0.8;
/** In text heights: a gap down a whole ruled column that is wider than any within a cell's text. */
const GUTTER = 1.5;

type TextTest = (text: string) => boolean;
const isWord: TextTest = (text) => /[\p{L}\p{N}]/u.test(text);

/**
 * Where rules part nearly all rows, the model's split of one ruled row stands only if two cells are split there and
 * one of them holds figures on both sides: otherwise it is wrapped text. A split of a ruled column must run through
 * all its cells, set off a figure in half of them, or lie in a wide gap that no text crosses.
 * `tracks` are sorted. Returns them fused, and the bands that are then exactly one row or column.
 */
export function fuseWithinBands(
  grid: RuledGrid,
  side: Side,
  tracks: Track[],
  across: Tracks,
): { tracks: Track[]; settled: Set<number> } {
  const byBand = new Map<number, Track[]>();
  for (const track of tracks) byBand.set(track.band, [...(byBand.get(track.band) ?? []), track]);
  if (!grid.full || byBand.size < RULED_THROUGHOUT * tracks.length) return { tracks, settled: new Set() };

  const fused = [...byBand.values()].map((own) =>
    own.length === 1 ? own : fuseBand(grid, side, own, across),
  );
  return {
    tracks: fused.flat(),
    settled: new Set(fused.flatMap((own) => (own.length === 1 ? [own[0].band] : []))),
  };
}

function fuseBand({ nodes, ruling, unit }: RuledGrid, side: Side, tracks: Track[], across: Tracks): Track[] {
  const contents = new Map<Compartment, { track: number; node: number }[]>();
  tracks.forEach((own, track) => {
    for (const node of own.nodes) {
      const compartment = ruling.compartments[node];
      if (!contents.has(compartment)) contents.set(compartment, []);
      contents.get(compartment)?.push({ track, node });
    }
  });
  const cells = [...contents.values()];
  const narrow = [...contents].filter(
    ([{ sealed }, held]) =>
      sealed && held.every(({ node }) => across.starts[node] === across.starts[held[0].node]),
  );
  if (cells.length < 2 || narrow.length < NARROW * cells.length) return tracks;

  /** How many cells have such texts before and from the start of `track`. A bare box passes for any text. */
  const splitCells = (track: number, before: TextTest, after: TextTest): number =>
    cells.filter((held) =>
      [before, after].every((test, later) =>
        held.some(
          ({ track: own, node }) =>
            Number(own >= track) === later && (nodes[node].text === '' || test(nodes[node].text)),
        ),
      ),
    ).length;
  const gapBefore = (track: number): number => {
    const boxes = (some: Track[]): Box[] => some.flatMap((own) => own.nodes.map((node) => nodes[node].box));
    const [left, right] = [tracks.slice(0, track), tracks.slice(track)].map((some) => enclose(boxes(some)));
    return left && right ? right[0] - left[2] : 0;
  };
  const fused: Track[] = [];
  tracks.forEach((own, track) => {
    const split = splitCells(track, isWord, isWord);
    const stands =
      split >= 2 &&
      (side === 0
        ? split === cells.length ||
          2 * splitCells(track, isWord, isFigure) >= cells.length ||
          gapBefore(track) > GUTTER * unit
        : splitCells(track, isFigure, isFigure) >= 1);
    const before = fused.at(-1);
    if (!before || stands) fused.push(own);
    else fused[fused.length - 1] = { ...before, last: own.last, nodes: [...before.nodes, ...own.nodes] };
  });
  return fused;
}
