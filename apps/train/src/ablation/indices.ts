/** The paper's read-out: each node's four coordinates are classes, and the table is their argmax. */
import { DIFFERENCE_CLASSES, EDGE_LOGITS } from '@legr/graph';
import { tableTargets, trueCoordinates, type Stages } from '@legr/model';
import {
  NODE_CLASSES,
  NODE_LOGITS,
  NODE_TARGETS,
  type Decoder,
  type NodeTarget,
  type Structure,
} from '@legr/refine';

/** Rows and columns past this many fall together. */
export const INDEX_CLASSES = 64;

const COORDINATES = ['startRow', 'endRow', 'startCol', 'endCol'] as const;

const offset = (node: number, target: NodeTarget): number =>
  (node * NODE_TARGETS.length + NODE_TARGETS.indexOf(target)) * INDEX_CLASSES;

/** Indices from the top left, and the paper's four differences. The header, which TEDS counts, is taught too. */
export const indexTargets: Stages['targets'] = (example, table, marksHeader) => {
  const usual = tableTargets(example, table, marksHeader);
  const { places, headerRows } = trueCoordinates(example.layout.nodes, table);
  const nodes = new Float32Array(places.length * NODE_TARGETS.length * INDEX_CLASSES);
  places.forEach((place, node) => {
    if (!place) return;
    const weight = Math.max(...usual.nodes.subarray(node * NODE_LOGITS, node * NODE_LOGITS + NODE_CLASSES));
    // The coordinates are all that is decoded, so together they get the whole weight of a node's targets.
    for (const name of COORDINATES) {
      nodes[offset(node, name) + Math.min(INDEX_CLASSES - 1, place[name])] = weight * NODE_TARGETS.length;
    }
    if (marksHeader) nodes[offset(node, 'header') + Number(place.startRow < headerRows)] = weight;
  });
  const perAxis = EDGE_LOGITS / 2;
  for (let at = 0; at < usual.edges.length; at += perAxis)
    usual.edges.fill(0, at + 2 * DIFFERENCE_CLASSES, at + perAxis);
  return { ...usual, nodes };
};

/** Nodes that start in one slot are a cell. A span that would overlap another cell is dropped. */
export const indexDecoder: Decoder = ({ nodes, nodeLogits }) => {
  const read = (node: number, target: NodeTarget): { index: number; doubt: number } => {
    const logits = nodeLogits.subarray(offset(node, target), offset(node, target) + INDEX_CLASSES);
    const best = Math.max(...logits);
    const total = logits.reduce((sum, logit) => sum + Math.exp(logit - best), 0);
    return { index: logits.indexOf(best), doubt: 1 - 1 / total };
  };
  const [rows, cols] = (['Row', 'Col'] as const).map((axis) => {
    const starts = nodes.map((_, node) => read(node, `start${axis}`).index);
    const used = [...new Set(starts)];
    const rank = (index: number): number => used.filter((start) => start <= index).length - 1;
    const spans = starts.map(
      (start, node) => Math.max(0, rank(read(node, `end${axis}`).index) - rank(start)) + 1,
    );
    return { starts: starts.map(rank), spans, size: used.length };
  });

  const bySlot = new Map<number, Structure['cells'][number]>();
  nodes.forEach((_, node) => {
    const [row, col, rowSpan, colSpan] = [rows.starts, cols.starts, rows.spans, cols.spans].map(
      (all) => all[node],
    );
    const doubt = Math.max(...COORDINATES.map((name) => read(node, name).doubt));
    const cell = bySlot.get(row * cols.size + col) ?? { row, col, rowSpan, colSpan, nodes: [], doubt };
    cell.nodes.push(node);
    bySlot.set(row * cols.size + col, cell);
  });
  const cells = [...bySlot.values()];

  const votes = new Int32Array(rows.size);
  rows.starts.forEach((row, node) => (votes[row] += read(node, 'header').index === 1 ? 1 : -1));
  const headerRows = [...votes, 0].findIndex((vote) => vote <= 0);

  const taken = new Set(bySlot.keys());
  for (const cell of cells) {
    if (cell.row < headerRows) cell.rowSpan = Math.min(cell.rowSpan, headerRows - cell.row);
    const others = Array.from(
      { length: cell.rowSpan * cell.colSpan },
      (_, slot) =>
        (cell.row + Math.floor(slot / cell.colSpan)) * cols.size + cell.col + (slot % cell.colSpan),
    ).slice(1);
    if (others.some((slot) => taken.has(slot))) Object.assign(cell, { rowSpan: 1, colSpan: 1 });
    else for (const slot of others) taken.add(slot);
  }
  const headerDoubt = nodes.reduce((most, _, node) => Math.max(most, read(node, 'header').doubt), 0);
  return { rows: rows.size, cols: cols.size, headerRows, cells, headerDoubt };
};
