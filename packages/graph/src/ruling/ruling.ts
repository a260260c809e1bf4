import { centreX, centreY, groupBy, holdsCentre, type Box } from '@legr/table/internal';
import { nextDivider, rankOf, type Divider, type Dividers } from '../layout/dividers';
import type { Node } from '../layout/join';
import { findExtent, type Surroundings } from './extent';
import { findOutlines, type Outline } from './frames';
import { findWalls, TOUCH } from './filter';

/** The space between the nearest rules on the four sides of a point. */
export interface Compartment {
  /** A side without a rule lies at infinity. */
  box: Box;
  /** Each rule that it has runs along its whole side. A side without one reaches the edge of the text. */
  sealed: boolean;
  /** Sealed, with a rule on every side. */
  closed: boolean;
  nodes: number[];
}

/** Rules that hang together, with the nodes that lie inside them and in no smaller frame. */
export interface Frame extends Outline {
  nodes: number[];
  /** How many rows and columns of compartments its nodes start in. */
  rows: number;
  cols: number;
}

/** The rules that part cells, and what they enclose. The features, the decoder and the finder all read it from here. */
export interface Ruling extends Dividers {
  /** All that is drawn within the text's bounds. An underline parts no cells, but shows the network a heading's span. */
  strokes: Dividers;
  /** Whether the rules were found in pixels, so that some may be false. */
  scanned: boolean;
  /** For each node. Nodes between the same rules share one object. */
  compartments: Compartment[];
  /** For each node. */
  frames: (Frame | undefined)[];
  /** The text's bounds, with the empty ruled rows and columns round it. */
  extent: Box;
  compartmentAt(x: number, y: number): Compartment;
}

/** The most rules that are passed in the search for a wall, which keeps the cost linear. */
const WALL_SEARCH = 400;
/** More rules than this on each axis are hatching or graph paper. */
const MAX_WALLS = 3000;

export function findRuling(
  { nodes, bounds: text, unit }: { nodes: Node[]; bounds: Box; unit: number },
  dividers: Dividers,
  page: Surroundings,
): Omit<Ruling, 'strokes' | 'scanned'> {
  const hatched = dividers.horizontal.length * dividers.vertical.length > MAX_WALLS ** 2;
  const walls = hatched
    ? { horizontal: [], vertical: [] }
    : findWalls(
        nodes.map(({ box }) => box),
        dividers,
        unit,
        text,
      );
  const compartmentAt = compartmentFinder(walls, text, unit);
  const compartments = nodes.map(({ box }, index) => {
    const compartment = compartmentAt(centreX(box), centreY(box));
    compartment.nodes.push(index);
    return compartment;
  });

  const outlines = findOutlines(walls, unit);
  const frames = nodes.map((): Frame | undefined => undefined);
  const outlineOf = (node: number): Outline | undefined =>
    outlines.find(({ box }) => holdsCentre(box, nodes[node].box));
  for (const [outline, inside] of groupBy(nodes.keys(), outlineOf)) {
    if (!outline) continue;
    const starts = (side: number): number =>
      new Set(inside.map((node) => Math.round(Math.max(outline.box[side], compartments[node].box[side]))))
        .size;
    const frame = { box: outline.box, lined: outline.lined, nodes: inside, rows: starts(1), cols: starts(0) };
    for (const node of inside) frames[node] = frame;
  }
  const [first] = frames;
  const extent = first?.nodes.length === nodes.length ? findExtent(text, first.box, walls, unit, page) : text;
  return { ...walls, compartments, frames, extent, compartmentAt };
}

function compartmentFinder(
  { horizontal, vertical }: Dividers,
  text: Box,
  unit: number,
): Ruling['compartmentAt'] {
  const numbers = new Map<Divider | undefined, number>(
    [horizontal, vertical].flatMap((rules) => rules.map((rule, index) => [rule, index + 1])),
  );
  const known = new Map<number, Compartment>();
  return (x, y) => {
    const [col, row] = [rankOf(vertical, x), rankOf(horizontal, y)];
    const walls = [
      nextDivider(vertical, col, -1, y, WALL_SEARCH),
      nextDivider(horizontal, row, -1, x, WALL_SEARCH),
      nextDivider(vertical, col, 1, y, WALL_SEARCH),
      nextDivider(horizontal, row, 1, x, WALL_SEARCH),
    ];
    const key = walls.reduce(
      (sum, wall, side) => sum * ((side % 2 ? horizontal : vertical).length + 1) + (numbers.get(wall) ?? 0),
      0,
    );
    let compartment = known.get(key);
    if (!compartment) {
      const box = walls.map((wall, side) => wall?.at ?? (side < 2 ? -Infinity : Infinity)) as unknown as Box;
      const sealed = walls.every((wall, side) => {
        const along = 1 - (side % 2);
        const [from, to] = [Math.max(box[along], text[along]), Math.min(box[along + 2], text[along + 2])];
        return !wall || (wall.from <= from + TOUCH * unit && wall.to >= to - TOUCH * unit);
      });
      compartment = { box, sealed, closed: sealed && !walls.includes(undefined), nodes: [] };
      known.set(key, compartment);
    }
    return compartment;
  };
}
