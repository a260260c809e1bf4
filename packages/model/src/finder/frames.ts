import type { Compartment, Frame, Node, Ruling } from '@legr/graph';
import type { Vote } from '@legr/refine';
import { enclose, type Box } from '@legr/table/internal';
import { MAX_VOTE, meanOver } from './prediction';

/**
 * A frame of drawn lines is a table if the mean chance over its compartments reaches this. A grid of many closed cells
 * needs less, as little else is drawn that way.
 */
const NEEDED = { frame: 0.6, grid: 0.2 };
const GRID = { rows: 3, cols: 2, cells: 6, closed: 0.8 };
/**
 * Nats added to a link within a table's frame, and taken from one that leaves it. Only a network that is all but sure
 * can overrule them: some tables box their header or their figures alone, and some forms draw one frame round all.
 */
const PULL = { within: 4.5, across: 4 };
/** A strip is low up to this many lines. A node that the network is this sure is no cell stays out of it. */
const STRIP = { lines: 7, chance: 0.02 };

/** What the frames say of a page: which of them are tables, and each node's chance of being in one given that. */
export class Frames {
  /** For each node, the frame that holds it, if that frame is a table. */
  readonly tableOf: (Frame | undefined)[];
  readonly chances: Float64Array;

  constructor(
    chances: readonly number[],
    private readonly ruling: Ruling | undefined,
  ) {
    this.chances = Float64Array.from(chances);
    this.tableOf = chances.map(() => undefined);
    for (const frame of new Set(ruling?.frames)) if (frame?.lined && ruling) this.judge(frame, ruling);
  }

  /** Makes `votes` agree with the frames. Two grids are never one table. */
  bind(votes: readonly Vote[]): Vote[] {
    const isGrid = (frame?: Frame): boolean => frame !== undefined && frame.rows > 1 && frame.cols > 1;
    return votes.map((vote) => {
      const [a, b] = [this.tableOf[vote.a], this.tableOf[vote.b]];
      if (a === b) return a ? { ...vote, weight: vote.weight + PULL.within } : vote;
      if (isGrid(a) && isGrid(b)) return { ...vote, weight: -MAX_VOTE };
      return isGrid(a) || isGrid(b) ? { ...vote, weight: vote.weight - PULL.across } : vote;
    });
  }

  /** A table's nodes, with the rest of each low strip between two rules that they lie in, such as its header. */
  withRuledRows(members: readonly number[], nodes: readonly Node[]): number[] {
    const [left, , right] = enclose(members.map((node) => nodes[node].box)) as Box;
    const strips = new Set(members.flatMap((node) => this.ruling?.compartments[node] ?? []));
    const added = [...strips].flatMap(({ box: walls, nodes: inside }) =>
      inside.filter((node) => {
        const { box } = nodes[node];
        const isLow = walls[3] - walls[1] < STRIP.lines * (box[3] - box[1]);
        return isLow && box[2] > left && box[0] < right && this.chances[node] > STRIP.chance;
      }),
    );
    return [...members, ...added];
  }

  private judge(frame: Frame, { compartments }: Ruling): void {
    const cells = [...new Set(frame.nodes.map((node) => compartments[node]))];
    if (cells.length < 2) return;
    const inside = ({ nodes }: Compartment): number[] => nodes.filter((node) => own.has(node));
    const own = new Set(frame.nodes);
    const chances = cells.map((cell) => meanOver(inside(cell), this.chances));
    const closed = cells.filter((cell) => cell.closed).length;
    const isGrid =
      frame.rows >= GRID.rows &&
      frame.cols >= GRID.cols &&
      closed >= Math.max(GRID.cells, GRID.closed * cells.length);
    if (meanOver([...cells.keys()], chances) < (isGrid ? NEEDED.grid : NEEDED.frame)) return;

    const width = frame.box[2] - frame.box[0];
    cells.forEach((cell, index) => {
      // A band across the frame may be a title or a note, which the network decides for the band as a whole.
      const isBand = cell.box[2] - cell.box[0] > 0.97 * width;
      for (const node of inside(cell)) {
        if (!isBand) this.chances[node] = 1;
        else if (cell.closed && cell.nodes.length < 0.3 * frame.nodes.length)
          this.chances[node] = chances[index];
        if (this.chances[node] > 0.5) this.tableOf[node] = frame;
      }
    });
  }
}
