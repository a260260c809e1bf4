import { type Box, enclose, InputError, type Segment } from '@legr/table/internal';

/** Checks that `values` are `[x0, y0, x1, y1]`. `entry` names their place in the file. */
export function checkedBox(values: readonly unknown[], entry: string): Box {
  const fail = (cause: string): never => {
    throw new InputError(`${entry}: ${cause}.`);
  };
  if (values.length !== 4) fail(`a box is four numbers, [x0, y0, x1, y1], but this has ${values.length}`);
  if (!values.every(Number.isFinite)) fail('a coordinate of the box is missing or not a number');
  const [x0, y0, x1, y1] = values as number[];
  if (x1 < x0 || y1 < y0)
    fail(`the box [${values.join(', ')}] ends before it starts; it must be [x0, y0, x1, y1]`);
  return [x0, y0, x1, y1];
}

export function sizedBox([left, top, width, height]: readonly number[], entry: string): Box {
  if (width < 0 || height < 0) throw new InputError(`${entry}: the box has a negative width or height.`);
  return checkedBox([left, top, left + width, top + height], entry);
}

/** The box around the points `[x, y, x, y, …]`. */
export function polygonBox(values: readonly number[], entry: string): Box {
  if (values.length < 4 || values.length % 2 === 1) {
    throw new InputError(`${entry}: expected two or more points, but found ${values.length} coordinates.`);
  }
  const points = values.flatMap((x, i): Box[] => (i % 2 === 0 ? [[x, values[i + 1], x, values[i + 1]]] : []));
  return enclose(points) as Box;
}

/** NaN where the text is absent or blank, which `Number` would read as 0. */
export function numberIn(text: string | undefined): number {
  return text?.trim() ? Number(text) : NaN;
}

/** A confidence outside 0 to 1 means that it is unknown. */
export function segmentOf(
  text: string,
  box: Box,
  confidence = NaN,
  direction?: Segment['direction'],
): Segment {
  const segment: Segment = { text, box };
  if (confidence >= 0 && confidence <= 1) segment.confidence = confidence;
  if (direction !== undefined) segment.direction = direction;
  return segment;
}

/** Rejoins the words that an engine cut where the page has no space: `(`, `12`, `)`, or Chinese characters. */
export function rejoin(words: readonly Segment[], followsDirectly: (index: number) => boolean): Segment[] {
  const joined: Segment[] = [];
  words.forEach((word, index) => {
    const last = joined.at(-1);
    if (!last || !followsDirectly(index) || !adjacent(words[index - 1].box, word)) {
      joined.push(word);
      return;
    }
    const confidence = Math.min(last.confidence ?? NaN, word.confidence ?? NaN);
    joined[joined.length - 1] = segmentOf(
      last.text + word.text,
      enclose([last.box, word.box]) as Box,
      confidence,
      last.direction,
    );
  });
  return joined;
}

function adjacent(a: Box, { box: b, direction = 0 }: Segment): boolean {
  const [along, across] = direction % 180 === 0 ? [0, 1] : [1, 0];
  const gap = (axis: number): number => Math.max(a[axis], b[axis]) - Math.min(a[axis + 2], b[axis + 2]);
  const extent = (axis: number): number => Math.max(a[axis + 2] - a[axis], b[axis + 2] - b[axis]);
  return gap(across) <= 0 && gap(along) < 0.6 * extent(across);
}
