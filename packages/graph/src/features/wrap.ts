import { enclose, isFigure, quantile, textWidth, type Box } from '@legr/table/internal';
import type { Node } from '../layout/join';
import { firstPast } from '../layout/lines';
import { prefixed, type Feature } from './feature';
import { squash } from './squash';

/** The node above is looked for in this many lines. */
const MOST_LINES = 12;

/** For each node, the one above it in its column, or -1. Where one stands over or under several, the column breaks off. */
function nodesAbove(nodes: readonly Node[], lines: readonly Node[][]): Int32Array {
  const above = new Int32Array(nodes.length).fill(-1);
  const claims = new Int32Array(nodes.length);
  const firsts = [0];
  for (const line of lines) firsts.push(firsts[firsts.length - 1] + line.length);
  nodes.forEach(({ box, line }, node) => {
    for (let other = line - 1; other >= Math.max(0, line - MOST_LINES); other--) {
      const place = firstPast(lines[other], box[0]);
      const covers = (at: number): boolean => at < lines[other].length && lines[other][at].box[0] < box[2];
      if (!covers(place)) continue;
      if (!covers(place + 1)) claims[(above[node] = firsts[other] + place)]++;
      break;
    }
  });
  return above.map((other) => (claims[other] === 1 ? other : -1));
}

const widthOf = (box: Box): number => box[2] - box[0];

/** The width of a node's first word. */
function leadOf({ pieces: [{ text, box }] }: Node): number {
  const space = text.indexOf(' ');
  return space < 0 ? widthOf(box) : (widthOf(box) * textWidth(text.slice(0, space))) / textWidth(text);
}

const EACH_WAY = ['linked', 'toTightest', 'toTightestInColumn', 'room', 'nodes', 'figures'];
const COLUMNS = ['filled', ...['above', 'below'].flatMap((way) => prefixed(way, EACH_WAY))];

/**
 * A node against its column. A line is wrapped if its first word had no room in the line above and it follows as
 * closely as any does. A heading is often the one word over figures.
 */
export const wrapFeature: Feature = {
  input: 'box',
  columns: prefixed('wrap', COLUMNS),
  write({ layout: { nodes, unit }, lines }, out, offset, width) {
    const above = nodesAbove(nodes, lines);
    const columns: number[][] = [];
    const columnOf: number[][] = [];
    const [pitches, all]: number[][] = [[], []];
    nodes.forEach(({ box }, node) => {
      if (above[node] < 0) columns.push([]);
      else all.push((pitches[node] = (box[3] - nodes[above[node]].box[3]) / unit));
      (columnOf[node] = columnOf[above[node]] ?? columns[columns.length - 1]).push(node);
    });
    const tightest = quantile(all, 0.05);
    for (const column of columns) {
      const room = widthOf(enclose(column.map((node) => nodes[node].box)) as Box);
      const own = column.slice(1).reduce((least, node) => Math.min(least, pitches[node]), Infinity);
      const figures = [0];
      column.forEach((node, at) => figures.push(figures[at] + Number(isFigure(nodes[node].text))));
      column.forEach((node, at) => {
        out[offset + node * width] = room > 0 ? (2 * widthOf(nodes[node].box)) / room - 1 : 0;
        if (at === 0) return;
        const spare = room - widthOf(nodes[above[node]].box) - leadOf(nodes[node]);
        const link = [
          1,
          2 * squash(pitches[node] - tightest, 0.2),
          2 * squash(pitches[node] - own, 0.2),
          2 * squash(spare / unit - 0.25, 1),
        ];
        const rest = column.length - at;
        out.set([...link, 2 * squash(at, 4), (2 * figures[at]) / at], offset + node * width + 1);
        out.set(
          [...link, 2 * squash(rest, 4), (2 * (figures[column.length] - figures[at])) / rest],
          offset + above[node] * width + 1 + EACH_WAY.length,
        );
      });
    }
  },
};
