import { groupBy, LimitError, median } from '@legr/table/internal';
import { bindToRules } from '../rules/bind';
import { RuledGrid } from '../rules/grid';
import { cellDoubts } from './doubt';
import { Evidence, type Prediction } from './evidence';
import { findHeader } from './header';
import { resolveOverlaps, type NodeCell } from './overlaps';
import { Placement } from './placement';
import { pagePriors } from './priors';

/** A table's structure over the nodes. Its cells do not overlap, and each node is in exactly one. */
export interface Structure {
  rows: number;
  cols: number;
  headerRows: number;
  /** Each with the chance that it is wrong. One without nodes is an empty cell that spans. Free slots are empty too. */
  cells: (NodeCell & { doubt: number })[];
  /** The chance that the header ends elsewhere. */
  headerDoubt: number;
}

/** Turns the network's predictions into a valid structure, on plain arrays. */
export type Decoder = (prediction: Prediction) => Structure;

/** The most slots, rows times columns, that a table may have. */
export const MAX_SLOTS = 1_000_000;
const SWEEPS = 3;
/** What is left of the model's doubt about a cell that the rules give. */
const RULED_DOUBT = 0.01;

/** Reads the structure off the predicted differences along the edges, so it may have any size. Drawn rules bind it. */
export const edgeDecoder: Decoder = (prediction) => {
  const { nodes, ruling, unit } = prediction;
  const grid = ruling && unit ? new RuledGrid(nodes, ruling, unit) : undefined;
  const evidence = new Evidence(prediction, pagePriors(prediction, grid));
  const [rows, cols] = [new Placement(evidence, 'Row'), new Placement(evidence, 'Col')];
  fitToEdges(rows, cols);
  const bound = grid?.binds ? bindToRules(grid, cols, rows) : undefined;
  if (rows.size * cols.size > MAX_SLOTS) {
    throw new LimitError(
      `the table has ${rows.size} rows and ${cols.size} columns, past the limit of ${MAX_SLOTS} slots`,
    );
  }

  const cells = sharedStarts(rows, cols).map((nodes): NodeCell => {
    const span = ({ starts, ends }: Placement): number =>
      median(nodes.map((node) => ends[node] - starts[node] + 1));
    return {
      row: rows.starts[nodes[0]],
      col: cols.starts[nodes[0]],
      rowSpan: span(rows),
      colSpan: span(cols),
      nodes,
    };
  });
  const isRuled = (cell: NodeCell): boolean => bound?.settled[cell.nodes[0]] === true;
  const header = findHeader(evidence, cells, rows.size, cells.filter(isRuled));
  const size = { rows: rows.size, cols: cols.size, ...header };
  const empty = resolveOverlaps(cells, bound?.emptySpans ?? [], size);
  const doubts = cellDoubts(evidence, cells);
  return {
    ...size,
    cells: [
      ...cells.map((cell, index) => ({ ...cell, doubt: doubts[index] * (isRuled(cell) ? RULED_DOUBT : 1) })),
      ...empty.map((slots) => ({ ...slots, nodes: [], doubt: 0 })),
    ],
  };
};

/** Moves cells to the places that their edges favour. */
function fitToEdges(rows: Placement, cols: Placement): void {
  for (let sweep = 0, moved = true; moved && sweep < SWEEPS; sweep++) {
    moved = false;
    const cells = sharedStarts(rows, cols);
    for (const placement of [rows, cols]) {
      const [size, disputed] = [placement.size, placement.disputed()];
      if (!disputed.includes(1)) continue;
      for (const nodes of cells) {
        if (nodes.some((node) => disputed[node]) && placement.improve(nodes)) moved = true;
      }
      placement.closeUp();
      moved ||= placement.size !== size;
    }
  }
}

/** The nodes, grouped by the slot that they start in. */
function sharedStarts(rows: Placement, cols: Placement): number[][] {
  return [
    ...groupBy(rows.starts.keys(), (node) => rows.starts[node] * cols.size + cols.starts[node]).values(),
  ];
}
