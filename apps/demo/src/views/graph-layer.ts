import { gridLines, padBox, slotBox, type Box } from '@legr/table/internal';
import { computed } from '@preact/signals-core';
import { nothing, svg } from 'lit-html';
import type { Edge, Method } from '../method/method';
import type { PageView } from '../reading';
import { edges, inspected, selectedEdges, selectedNode, stageIndex } from '../state/inspection';
import { onPress, rectangle, roomy, textHeight } from './grid-layer';
import type { View } from './parts';
import { classesOf } from './table-markup';

const centre = ([x0, y0, x1, y1]: Box): [number, number] => [(x0 + x1) / 2, (y0 + y1) / 2];

/** The edges within a cell and to the next cell along a row or a column: the skeleton of the table. */
const skeleton = computed(() =>
  edges.value.filter(
    ({ startRow, startCol }) => [0, 1].includes(startRow + startCol) && startRow * startCol === 0,
  ),
);

export function toggleNode(node: number): void {
  selectedNode.value = selectedNode.value === node ? undefined : node;
}

/** An edge bows more the longer it is, so that those along one row do not hide each other. */
function arc({ nodes }: Method, { source, target, relation }: Edge, bow: number, width: number): View {
  const [[x0, y0], [x1, y1]] = [centre(nodes[source].box), centre(nodes[target].box)];
  const control = [(x0 + x1) / 2 + bow * (y1 - y0), (y0 + y1) / 2 - bow * (x1 - x0)];
  return svg`<path class="edge ${relation}" stroke-width=${width} d="M${x0} ${y0}Q${control.join(' ')} ${x1} ${y1}"></path>`;
}

/** The grid of the stage in view, the nodes, and the edges of the selected node or else the skeleton. */
export function graphLayer({ width, height }: PageView): View {
  const method = inspected.value;
  if (!method) return nothing;
  const { table, moved } = method.stages[stageIndex.value];
  const lines = gridLines(table);
  const own = selectedEdges.value;
  const strongest = own[0]?.attention || 1;
  const arcs =
    selectedNode.value === undefined
      ? skeleton.value.map((edge) => arc(method, edge, 0, 2))
      : own.toReversed().map((edge) => arc(method, edge, 0.16, 1 + (5 * (edge.attention ?? 0)) / strongest));
  const [movers, linked] = [new Set(moved), new Set(own.map(({ target }) => target))];
  const boxes = method.nodes.map(({ box }) => padBox(box, 0.2 * textHeight.value));
  const nodes = boxes.map((box, node) => {
    const states = { moved: movers.has(node), chosen: node === selectedNode.value, linked: linked.has(node) };
    const press = onPress(() => toggleNode(node));
    return rectangle(box, classesOf({ node: true, ...states }), press);
  });
  const spaced = lines && roomy(lines);
  const grid = spaced && table.cells.map((cell) => rectangle(slotBox(spaced, cell), 'stage-cell'));
  // The mask keeps the edges off the text.
  return svg`${grid}
    <mask id="off-text" maskUnits="userSpaceOnUse" x="0" y="0" width=${width} height=${height}>
      ${rectangle([0, 0, width, height], 'open')}${boxes.map((box) => rectangle(box, 'closed'))}
    </mask>
    <g mask="url(#off-text)">${arcs}</g>${nodes}`;
}
