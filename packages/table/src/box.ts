/** `[x0, y0, x1, y1]` with the origin top left: pixels in images, points in PDFs. */
export type Box = readonly [x0: number, y0: number, x1: number, y1: number];

export const centreX = (box: Box): number => (box[0] + box[2]) / 2;
export const centreY = (box: Box): number => (box[1] + box[3]) / 2;

/** Whether a rule, or anything else with a box, is taller than it is wide. */
export const isUpright = ({ box }: { box: Box }): boolean => box[3] - box[1] > box[2] - box[0];

/** The smallest box around all of `boxes`, or `undefined` if there are none. */
export function enclose(boxes: Iterable<Box>): Box | undefined {
  let [x0, y0, x1, y1] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const box of boxes) {
    x0 = Math.min(x0, box[0]);
    y0 = Math.min(y0, box[1]);
    x1 = Math.max(x1, box[2]);
    y1 = Math.max(y1, box[3]);
  }
  return x0 === Infinity ? undefined : [x0, y0, x1, y1];
}

/** The same for things that have a box, of which there must be one. */
export const boxAround = (items: readonly { box: Box }[]): Box => enclose(items.map(({ box }) => box)) as Box;

export function boxArea(box: Box): number {
  return Math.max(0, box[2] - box[0]) * Math.max(0, box[3] - box[1]);
}

export function intersectionArea(a: Box, b: Box): number {
  return boxArea([Math.max(a[0], b[0]), Math.max(a[1], b[1]), Math.min(a[2], b[2]), Math.min(a[3], b[3])]);
}

/** Intersection over union; 0 where both boxes are empty. */
export function iou(a: Box, b: Box): number {
  const shared = intersectionArea(a, b);
  return shared === 0 ? 0 : shared / (boxArea(a) + boxArea(b) - shared);
}

export function holdsCentre(outer: Box, inner: Box): boolean {
  const x = centreX(inner);
  const y = centreY(inner);
  return x >= outer[0] && x <= outer[2] && y >= outer[1] && y <= outer[3];
}

export function padBox(box: Box, margin: number): Box {
  return [box[0] - margin, box[1] - margin, box[2] + margin, box[3] + margin];
}

/** Scales about the origin, then moves. */
export function mapBox(box: Box, scale: number, dx = 0, dy = 0): Box {
  return [box[0] * scale + dx, box[1] * scale + dy, box[2] * scale + dx, box[3] * scale + dy];
}
