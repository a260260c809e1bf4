import type { EdgeAttributes, LearnedGraph } from '@legr/graph';
import type { Inspection } from '@legr/model';
import { locateCells, readText, tile, type Segment, type Slots, type Table } from '@legr/table/internal';
import { movedNodes } from './moves';

interface Stage {
  /** In L0, L1 and L2 its cells index the nodes. In the final table they index the segments. */
  table: Table;
  /** The nodes that stand elsewhere than in the stage before. */
  moved: number[];
}

/** An inspection as plain data, which can leave the worker. */
export interface Method {
  nodes: Segment[];
  /** L0, L1, L2 and the final table. */
  stages: Stage[];
  graph: ReturnType<LearnedGraph['export']>;
}

type Relation = 'cell' | 'row' | 'column' | 'apart';

export interface Edge extends EdgeAttributes {
  source: number;
  target: number;
  relation: Relation;
}

export function toMethod({ nodes, stages, table, graph }: Inspection, segments: Segment[]): Method {
  const places = stages.map(({ cells }) => {
    const slots: Slots[] = [];
    for (const cell of cells) for (const node of cell.nodes) slots[node] = cell;
    return slots;
  });
  const decoded = stages.map(({ rows, cols, headerRows, cells }, stage) => {
    const filled = cells.map((cell) => ({ ...cell, ...readText(nodes, cell.nodes) }));
    return {
      table: locateCells(tile(rows, cols, headerRows, filled), nodes),
      moved: stage === 0 ? [] : movedNodes(places[stage - 1], places[stage]),
    };
  });
  return {
    nodes: nodes.map(({ text, box }) => ({ text, box })),
    stages: [...decoded, { table: locateCells(table, segments), moved: [] }],
    graph: graph.export(),
  };
}

function relationOf({ startRow, startCol }: EdgeAttributes): Relation {
  if (startRow === 0) return startCol === 0 ? 'cell' : 'row';
  return startCol === 0 ? 'column' : 'apart';
}

/** The learned edges, the most attended first. */
export function edgesOf({ graph }: Method): Edge[] {
  return graph.edges
    .map(({ source, target, attributes }) => {
      const learned = attributes as EdgeAttributes;
      return { ...learned, source: Number(source), target: Number(target), relation: relationOf(learned) };
    })
    .sort((a, b) => (b.attention ?? 0) - (a.attention ?? 0));
}
