import { LimitError, median } from '@legr/table';
import { cellDoubts, wrongChance } from './doubt';
import { Evidence, type Prediction } from './evidence';
import { resolveOverlaps, type NodeCell } from './overlaps';
import { Placement } from './placement';

/** A table's structure over the nodes. Its cells do not overlap, and each node is in exactly one. */
export interface Structure {
  rows: number;
  cols: number;
  headerRows: number;
  /** Each with the chance that it is wrong. Slots that they leave free are empty. */
  cells: (NodeCell & { doubt: number })[];
  /** The chance that the header ends elsewhere. */
  headerDoubt: number;
}

/** Turns the network's predictions into a valid structure, on plain arrays. */
export type Decoder = (prediction: Prediction) => Structure;

/** The most slots, rows times columns, that a table may have. */
export const MAX_SLOTS = 1_000_000;
const SWEEPS = 3;

/** Reads the structure off the predicted differences along the edges, so it may have any size. */
export const edgeDecoder: Decoder = (prediction) => {
  const evidence = new Evidence(prediction);
  const [rows, cols] = [new Placement(evidence, 'Row'), new Placement(evidence, 'Col')];
  for (let sweep = 0, moved = true; moved && sweep < SWEEPS; sweep++) {
    moved = false;
    // Whole cells first: the nodes of one cell hold each other in place when they move one by one.
    const cells = sharedStarts(rows, cols);
    const units = [
      ...cells,
      ...cells.filter((nodes) => nodes.length > 1).flatMap((nodes) => nodes.map((node) => [node])),
    ];
    for (const placement of [rows, cols]) {
      const [size, disputed] = [placement.size, placement.disputed()];
      if (!disputed.includes(1)) continue;
      for (const nodes of units) {
        if (nodes.some((node) => disputed[node]) && placement.improve(nodes)) moved = true;
      }
      placement.closeUp();
      moved ||= placement.size !== size;
    }
  }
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
  const header = findHeader(evidence, cells, rows.size);
  for (const cell of cells) {
    if (cell.row < header.headerRows) cell.rowSpan = Math.min(cell.rowSpan, header.headerRows - cell.row);
  }
  resolveOverlaps(cells, rows, cols);
  const doubts = cellDoubts(evidence, cells);
  return {
    rows: rows.size,
    cols: cols.size,
    ...header,
    cells: cells.map((cell, index) => ({ ...cell, doubt: doubts[index] })),
  };
};

/** The nodes, grouped by the slot that they start in. */
function sharedStarts(rows: Placement, cols: Placement): number[][] {
  const groups = new Map<number, number[]>();
  rows.starts.forEach((row, node) => {
    const slot = row * cols.size + cols.starts[node];
    const group = groups.get(slot);
    if (group) group.push(node);
    else groups.set(slot, [node]);
  });
  return [...groups.values()];
}

/** The number of leading rows that best fits the node head, each row having one vote. */
function findHeader(
  evidence: Evidence,
  cells: readonly NodeCell[],
  rows: number,
): Pick<Structure, 'headerRows' | 'headerDoubt'> {
  const [margins, counts] = [new Float64Array(rows), new Float64Array(rows)];
  for (const { row, nodes } of cells) {
    for (const node of nodes) {
      const offset = evidence.nodeOffset(node, 'header');
      margins[row] += evidence.nodeCosts[offset] - evidence.nodeCosts[offset + 1];
      counts[row]++;
    }
  }
  let score = 0;
  const choices = [{ headerRows: 0, score }];
  margins.forEach((margin, row) =>
    choices.push({ headerRows: row + 1, score: (score += margin / counts[row]) }),
  );
  const [best, second] = choices.sort((a, b) => b.score - a.score);
  return { headerRows: best.headerRows, headerDoubt: wrongChance(best.score - second.score) };
}
