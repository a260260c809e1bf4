// Most producers draw a table cell by cell, and prose column by column. So the order tells a wrapped line from a new row.
import { centreY, type Box } from '@legr/table/internal';
import type { Node } from '../layout/join';
import { packBoxes } from '../layout/lines';
import { prefixed, type Feature } from './feature';
import { squash } from './squash';

/** The nodes whose place in the order of drawing is known, in that order. */
function drawingOrder(nodes: readonly Node[]): number[] {
  const firsts = nodes.map(({ pieces }) =>
    pieces.reduce((first, { drawn = Infinity }) => Math.min(first, drawn), Infinity),
  );
  return [...nodes.keys()].filter((node) => firsts[node] < Infinity).sort((a, b) => firsts[a] - firsts[b]);
}

/** How one node leads to the next: along its line, to the line under it, back up, or down to another column. */
const STEPS = ['level', 'under', 'up', 'away'];
const [LEVEL, UNDER, UP, AWAY] = [0, 1, 2, 3];

function stepBetween(from: Box, to: Box, unit: number): number {
  const drop = (centreY(to) - centreY(from)) / unit;
  if (Math.abs(drop) < 0.4) return LEVEL;
  if (drop < 0) return UP;
  return to[0] < from[2] && to[2] > from[0] ? UNDER : AWAY;
}

const stepsOf = (order: readonly number[], nodes: readonly Node[], unit: number): number[] =>
  order.slice(1).map((node, at) => stepBetween(nodes[order[at]].box, nodes[node].box, unit));

const EACH_WAY = [...STEPS, 'across', 'down', 'run'];
const COLUMNS = [
  'known',
  ...prefixed('usually', STEPS),
  ...['before', 'after'].flatMap((way) => prefixed(way, EACH_WAY)),
];

/** Where the text before and after a node is drawn, and for how many lines it runs straight down. */
export const orderFeature: Feature = {
  input: 'box',
  columns: prefixed('order', COLUMNS),
  write({ layout: { nodes, unit } }, out, offset, width) {
    const order = drawingOrder(nodes);
    const steps = stepsOf(order, nodes, unit);
    const shares = STEPS.map((_, kind) => steps.filter((step) => step === kind).length / (steps.length || 1));
    const common = [1, ...shares.map((share) => 2 * Math.sqrt(share))];
    for (const node of order) out.set(common, offset + node * width);
    for (const isAfter of [0, 1]) {
      for (let passed = 0, run = 0; passed < steps.length; passed++) {
        const step = isAfter ? steps.length - 1 - passed : passed;
        const [from, to] = [nodes[order[step]].box, nodes[order[step + 1]].box];
        const at = offset + order[step + 1 - isAfter] * width + common.length + isAfter * EACH_WAY.length;
        run = steps[step] === UNDER ? run + 1 : 0;
        out[at + steps[step]] = 1;
        out[at + STEPS.length] = 2 * squash((to[0] - from[0]) / unit, 6);
        out[at + STEPS.length + 1] = 2 * squash((centreY(to) - centreY(from)) / unit, 2);
        out[at + STEPS.length + 2] = 2 * squash(run, 3);
      }
    }
  },
};

/** Nodes further apart in the order than this do not count as unbroken, which bounds the cost. */
const MOST_STEPS = 16;

/** How far apart two nodes are drawn, and whether the drawing leaves their column in between. */
export const orderPairFeature: Feature = {
  input: 'pairs',
  columns: prefixed('pair.order', ['next', 'apart', 'unbroken', 'broken', 'ups', 'aways']),
  write({ layout: { nodes, unit }, neighbours }, out, offset, width) {
    const order = drawingOrder(nodes);
    const count = neighbours.length / nodes.length;
    const boxes = packBoxes(nodes);
    const ranks = new Int32Array(nodes.length).fill(-1);
    order.forEach((node, rank) => (ranks[node] = rank));
    const steps = stepsOf(order, nodes, unit);
    const [ups, aways] = [UP, AWAY].map((kind) => {
      const before = new Int32Array(order.length);
      steps.forEach((step, at) => (before[at + 1] = before[at] + Number(step === kind)));
      return before;
    });
    for (const i of order) {
      for (let edge = i * count; edge < (i + 1) * count; edge++) {
        const j = neighbours[edge];
        if (j === i || ranks[j] < 0) continue;
        const apart = ranks[j] - ranks[i];
        const first = Math.min(ranks[i], ranks[j]);
        const last = Math.max(ranks[i], ranks[j]);
        const at = offset + edge * width;
        out[at] = Number(last - first === 1);
        out[at + 1] = 2 * squash(apart, 6);
        out[at + 4] = 2 * squash(ups[last] - ups[first], 1);
        out[at + 5] = 2 * squash(aways[last] - aways[first], 1);
        if (boxes[4 * i] >= boxes[4 * j + 2] || boxes[4 * j] >= boxes[4 * i + 2]) continue;
        const left = Math.min(boxes[4 * i], boxes[4 * j]);
        const right = Math.max(boxes[4 * i + 2], boxes[4 * j + 2]);
        let isUnbroken = last - first <= MOST_STEPS;
        for (let rank = first + 1; isUnbroken && rank < last; rank++)
          isUnbroken = boxes[4 * order[rank]] < right && boxes[4 * order[rank] + 2] > left;
        out[at + (isUnbroken ? 2 : 3)] = 1;
      }
    }
  },
};
