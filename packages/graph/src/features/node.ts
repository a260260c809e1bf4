import { centreX, centreY, quantile, textWidth, type Box } from '@legr/table/internal';
import { LINE, nextDivider, rankOf, type Divider } from '../layout/dividers';
import type { Node } from '../layout/join';
import type { Layout } from '../layout/layout';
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
  write: describeBoxes,
};

/** A length, given in text heights. */
const distance = (length: number, scale: number): number => 2 * squash(Math.max(0, length), scale) - 1;
/** In text heights, the distance to a neighbour that is not there. */
const FAR = 1e3;
const PER_RULE = 6;

function describeBoxes(
  { layout, coverage, lines }: FeatureContext,
  out: Float32Array,
  offset: number,
  width: number,
): void {
  const { nodes, unit, bounds, ruling } = layout;
  const dividers = ruling?.strokes;
  const middles = lines.map((line) =>
    line.reduce((y, { box }, index) => y + (centreY(box) - y) / (index + 1), 0),
  );
  const fullest = lines.reduce((most, line) => Math.max(most, line.length), 1);
  const pitches = middles.slice(1).map((y, index) => y - middles[index]);
  const [tight, usual] = [0.1, 0.6].map((share) => quantile(pitches, share) || unit);
  const ruledRows = Math.min(1, (dividers?.horizontal.length ?? 0) / lines.length);
  const ruledColumns = Math.min(1, (dividers?.vertical.length ?? 0) / fullest);

  for (let index = 0; index < nodes.length; index++) {
    const node = nodes[index];
    const { box, line } = node;
    const first = lines[line][0];
    const last = lines[line][lines[line].length - 1];
    let at = writePlain(node, layout, out, offset + index * width);

    out[at++] = distance(node === first ? FAR : (box[0] - nodes[index - 1].box[2]) / unit, 1.5);
    out[at++] = distance(node === last ? FAR : (nodes[index + 1].box[0] - box[2]) / unit, 1.5);
    out[at++] = distance((first.box[0] - bounds[0]) / unit, 2);
    out[at++] = distance((bounds[2] - last.box[2]) / unit, 4);
    out[at++] = Number(first === last);
    out[at++] = (2 * lines[line].length) / fullest - 1;
    for (let other = line - 1; other <= line + 1; other += 2) {
      const exists = other >= 0 && other < lines.length;
      const pitch = exists ? Math.abs(middles[other] - middles[line]) : FAR * unit;
      out[at++] = 2 * squash(pitch / unit - 1.2, 0.6);
      out[at++] = squash(pitch / tight - 1, 0.2);
      out[at++] = squash(pitch / usual - 1, 0.2);
      out[at++] = exists ? lines[other].length / fullest : 0;
    }

    const from = coverage.bin(box[0]);
    const to = coverage.bin(box[2]);
    out[at++] = 2 * coverage.shares[(from + to) >> 1] - 1;
    out[at++] = 2 * coverage.lowest(from, to) - 1;
    out[at++] = squash(coverage.valleys[to] - coverage.valleys[from], 1);

    out[at++] = Number(dividers !== undefined);
    out[at++] = 2 * Math.sqrt(ruledRows);
    out[at++] = 2 * Math.sqrt(ruledColumns);
    out[at++] = 2 * squash(lines.length, 10) - 1;
    if (!dividers) continue;
    writeRules(dividers.horizontal, 0, box, layout, out, at);
    writeRules(dividers.vertical, 1, box, layout, out, at + 2 * PER_RULE);
  }
}

/** Writes the `PLAIN` columns, and returns where they end. */
function writePlain({ box, text }: Node, { unit, bounds }: Layout, out: Float32Array, at: number): number {
  const width = box[2] - box[0];
  out[at++] = distance(width / unit, 4);
  out[at++] = 2 * squash((box[3] - box[1]) / unit - 1, 0.5);
  out[at++] = text === '' ? 0 : 2 * squash(width / (unit * textWidth(text)) - 0.87, 0.4);
  for (let side = 0; side < 4; side++) {
    const axis = side % 2;
    out[at++] = (2 * (box[side] - bounds[axis])) / (bounds[axis + 2] - bounds[axis] || 1) - 1;
    out[at++] = distance(Math.abs(box[side] - bounds[side]) / unit, 2);
  }
  out[at++] = squash((centreX(box) - centreX(bounds)) / unit, 1);
  return at;
}

/** The nearest rule before and after a box: how close it is, and how far it runs, which shows a heading's span. */
function writeRules(
  rules: readonly Divider[],
  axis: 0 | 1,
  box: Box,
  { unit, bounds }: Layout,
  out: Float32Array,
  at: number,
): void {
  const along = axis === 0 ? centreX(box) : centreY(box);
  const across = axis === 0 ? centreY(box) : centreX(box);
  const rank = rankOf(rules, across);
  for (let direction = -1; direction <= 1; direction += 2, at += PER_RULE) {
    const rule = nextDivider(rules, rank, direction, along);
    if (!rule) continue;
    const gap = Math.max(0, Math.abs(rule.at - across) - (box[3 - axis] - box[1 - axis]) / 2) / unit;
    out[at] = 2 * (1 - squash(gap, 1));
    out[at + 1] = Number(rule.steps === LINE);
    out[at + 2] = squash((box[axis] - rule.from) / unit, 3);
    out[at + 3] = squash((rule.to - box[axis + 2]) / unit, 3);
    out[at + 4] = squash((rule.from - bounds[axis]) / unit, 1);
    out[at + 5] = squash((bounds[axis + 2] - rule.to) / unit, 1);
  }
}
