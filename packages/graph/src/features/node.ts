import { quantile, textWidth, type Box } from '@legr/table/internal';
import { LINE, nextDivider, rankOf } from '../layout/dividers';
import type { Layout } from '../layout/layout';
import { centreX, centreY } from '../layout/lines';
import { prefixed, SIDES, type Feature, type FeatureContext } from './feature';
import { squash } from './squash';

/** The columns that describe the box alone: its size, and its place within the text's bounds. */
const PLAIN = [
  'width',
  'height',
  'widthPerLetter',
  ...SIDES.flatMap((side) => [`${side}.place`, `${side}.toFrame`]),
  'offCentre',
];

const COLUMNS = [
  ...PLAIN,
  ...prefixed('line', ['gapBefore', 'gapAfter', 'indent', 'roomAfter', 'alone', 'fullness']),
  ...['lineAbove', 'lineBelow'].flatMap((line) =>
    prefixed(line, ['pitch', 'toTightPitch', 'toUsualPitch', 'fullness']),
  ),
  ...prefixed('coverage', ['atCentre', 'lowest', 'gapsCrossed']),
  ...prefixed('rules', ['known', 'perLine', 'perColumn']),
  'lines',
  ...['ruleAbove', 'ruleBelow', 'ruleLeft', 'ruleRight'].flatMap((rule) =>
    prefixed(rule, ['near', 'isLine', 'startsBefore', 'endsAfter', 'startInFrame', 'endInFrame']),
  ),
];

/** Each box's size, its place within the text's bounds and in its line, and the rules round it. */
export const boxFeature: Feature = {
  input: 'box',
  columns: prefixed('box', COLUMNS),
  compute: describeBoxes,
};

interface Line {
  first: number;
  last: number;
  y: number;
}

function describeBoxes({ layout, coverage }: FeatureContext): Float32Array {
  const { nodes, unit, bounds, ruling } = layout;
  const dividers = ruling?.strokes;
  const lines = linesOf(layout);
  const fullest = lines.reduce((most, line) => Math.max(most, line.last - line.first + 1), 1);
  const pitches = lines.slice(1).map((line, index) => line.y - lines[index].y);
  const [tight, usual] = [0.1, 0.6].map((share) => quantile(pitches, share) || unit);
  const ruledRows = Math.min(1, (dividers?.horizontal.length ?? 0) / lines.length);
  const ruledColumns = Math.min(1, (dividers?.vertical.length ?? 0) / fullest);

  const out = new Float32Array(nodes.length * COLUMNS.length);
  let at = 0;
  const put = (value: number): void => void (out[at++] = value);
  const distance = (length: number, scale: number): void =>
    put(2 * squash(Math.max(0, length) / unit, scale) - 1);

  nodes.forEach(({ box, text, line: lineIndex }, index) => {
    const [width, height, line] = [box[2] - box[0], box[3] - box[1], lines[lineIndex]];
    distance(width, 4);
    put(2 * squash(height / unit - 1, 0.5));
    put(text === '' ? 0 : 2 * squash(width / (unit * textWidth(text)) - 0.87, 0.4));
    for (let side = 0; side < 4; side++) {
      const axis = side % 2;
      put((2 * (box[side] - bounds[axis])) / (bounds[axis + 2] - bounds[axis] || 1) - 1);
      distance(Math.abs(box[side] - bounds[side]), 2);
    }
    put(squash((centreX(box) - centreX(bounds)) / unit, 1));

    distance(index > line.first ? box[0] - nodes[index - 1].box[2] : 1e3 * unit, 1.5);
    distance(index < line.last ? nodes[index + 1].box[0] - box[2] : 1e3 * unit, 1.5);
    distance(nodes[line.first].box[0] - bounds[0], 2);
    distance(bounds[2] - nodes[line.last].box[2], 4);
    put(Number(line.first === line.last));
    put((2 * (line.last - line.first + 1)) / fullest - 1);
    for (const other of [lines[lineIndex - 1], lines[lineIndex + 1]]) {
      const pitch = other ? Math.abs(other.y - line.y) : 1e3 * unit;
      put(2 * squash(pitch / unit - 1.2, 0.6));
      put(squash(pitch / tight - 1, 0.2));
      put(squash(pitch / usual - 1, 0.2));
      put(other ? (other.last - other.first + 1) / fullest : 0);
    }

    const [from, to] = [coverage.bin(box[0]), coverage.bin(box[2])];
    put(2 * coverage.shares[(from + to) >> 1] - 1);
    put(2 * coverage.lowest(from, to) - 1);
    put(squash(coverage.valleys[to] - coverage.valleys[from], 1));

    put(Number(dividers !== undefined));
    put(2 * Math.sqrt(ruledRows));
    put(2 * Math.sqrt(ruledColumns));
    put(2 * squash(lines.length, 10) - 1);
    for (const axis of [0, 1] as const) {
      for (const direction of [-1, 1] as const) ruleFeatures(layout, box, axis, direction).forEach(put);
    }
  });
  return out;
}

function linesOf({ nodes }: Layout): Line[] {
  const lines: Line[] = [];
  nodes.forEach(({ line, box }, index) => {
    const entry = (lines[line] ??= { first: index, last: index, y: 0 });
    entry.last = index;
    entry.y += (centreY(box) - entry.y) / (index - entry.first + 1);
  });
  return lines;
}

/** The nearest rule on one side of a box: how close it is, and how far it runs, which shows a heading's span. */
function ruleFeatures({ ruling, unit, bounds }: Layout, box: Box, axis: 0 | 1, direction: 1 | -1): number[] {
  const rules = (axis === 0 ? ruling?.strokes.horizontal : ruling?.strokes.vertical) ?? [];
  const [along, across] = axis === 0 ? [centreX(box), centreY(box)] : [centreY(box), centreX(box)];
  const rule = nextDivider(rules, rankOf(rules, across), direction, along);
  if (!rule) return [0, 0, 0, 0, 0, 0];
  const gap = Math.max(0, Math.abs(rule.at - across) - (box[3 - axis] - box[1 - axis]) / 2) / unit;
  return [
    2 * (1 - squash(gap, 1)),
    Number(rule.steps === LINE),
    squash((box[axis] - rule.from) / unit, 3),
    squash((rule.to - box[axis + 2]) / unit, 3),
    squash((rule.from - bounds[axis]) / unit, 1),
    squash((bounds[axis + 2] - rule.to) / unit, 1),
  ];
}
