import { centreX, centreY } from '@legr/table/internal';
import { rankOf, type Divider } from '../layout/dividers';
import type { Node } from '../layout/join';
import { prefixed, type Feature } from './feature';
import { squash } from './squash';

/** In text heights: the shortest rule that counts, and how far the ends of like rules may differ. */
const [SHORTEST, SLACK] = [6, 0.7];
/** Bounds the cost on a drawing. */
const MAX_STACKS = 40;

const OF_BAND = ['height', 'rowShare', 'nodeWidth'];
const COLUMNS = ['own', 'above', 'below'].flatMap((band) => prefixed(`stack.${band}`, OF_BAND));

/** The sets of level rules that start and end together, each from the top. */
function stacksOf(rules: readonly Divider[], unit: number): Divider[][] {
  const stacks: Divider[][] = [];
  for (const rule of rules) {
    if (rule.to - rule.from < SHORTEST * unit) continue;
    const stack = stacks.find(
      ([{ from, to }]) => Math.max(Math.abs(from - rule.from), Math.abs(to - rule.to)) < SLACK * unit,
    );
    if (stack) stack.push(rule);
    else if (stacks.length < MAX_STACKS) stacks.push([rule]);
  }
  return stacks.filter(({ length }) => length > 1);
}

/** The values of `OF_BAND` for the text between two rules. */
function describeBand(inside: readonly Node[], top: Divider, bottom: Divider, unit: number): number[] {
  let [inRows, width] = [0, 0];
  inside.forEach(({ line, box }, index) => {
    inRows += Number(inside[index - 1]?.line === line || inside[index + 1]?.line === line);
    width += box[2] - box[0];
  });
  const count = inside.length || 1;
  const nodeWidth = width / count / (top.to - top.from);
  return [2 - 2 * squash((bottom.at - top.at) / unit, 10), (2 * inRows) / count, 2 * Math.sqrt(nodeWidth)];
}

/** What lies between the two like rules round a node, and in the bands next to that. Most tables have such rules. */
export const stackFeature: Feature = {
  input: 'box',
  columns: COLUMNS,
  write({ layout: { nodes, unit, ruling } }, out, offset, width) {
    for (const stack of stacksOf(ruling?.horizontal ?? [], unit)) {
      const [{ from, to }] = stack;
      const members = stack.slice(1).map((): number[] => []);
      nodes.forEach(({ box }, node) => {
        if (centreX(box) > from && centreX(box) < to) members[rankOf(stack, centreY(box)) - 1]?.push(node);
      });
      const bands = members.map((inside, band) =>
        describeBand(
          inside.map((node) => nodes[node]),
          stack[band],
          stack[band + 1],
          unit,
        ),
      );
      members.forEach((inside, band) => {
        const values = [band, band - 1, band + 1].flatMap((other) => bands[other] ?? [0, 0, 0]);
        // Of several bands round a node, the lowest counts.
        for (const node of inside)
          if (values[0] > out[offset + node * width]) out.set(values, offset + node * width);
      });
    }
  },
};
