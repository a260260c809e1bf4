import { FRAME, GAP, LINE_HEIGHT } from '@legr/ocr/training';
import type { Batch } from '../data/collate';
import type { LabelledLine } from './lines';

/** In nats, for writing a letter outside its word or a space inside one. Without it the words' boxes would drift. */
const MISPLACED_COST = 6;

/** The rare head learns from at most this many frames of a batch, since each has a target for all of its classes. */
const MOST_NAMED = 128;

/** Puts each line in the first of `count` strips that has room. Lines that fit none are left out. */
export function fillStrips(lines: readonly LabelledLine[], count: number, width: number): LabelledLine[][] {
  const strips = Array.from({ length: count }, () => ({ lines: [] as LabelledLine[], room: width - GAP }));
  for (const line of lines) {
    const strip = strips.find(({ room }) => line.width + GAP <= room);
    if (!strip) continue;
    strip.lines.push(line);
    strip.room -= line.width + GAP;
  }
  return strips.map((strip) => strip.lines);
}

/** Strips of `width` columns with their lines side by side, and the labels as `ctcLoss` and a rare head of `rare` classes take them. */
export function readerBatch(strips: readonly LabelledLine[][], width: number, rare = 0): Batch {
  const [size, frames] = [strips.length, width / FRAME];
  const strip = new Float32Array(size * LINE_HEIGHT * width);
  const [inLine, inWord, costs] = [frames, width, 2 * frames].map((each) => new Float32Array(size * each));
  const lineOf = new Int32Array(size * frames).fill(-1);
  const [lines, letters, namedFrames, names]: number[][] = [[], [], [], []];
  strips.forEach((own, index) => {
    let x = GAP;
    for (const line of own) {
      for (let row = 0; row < LINE_HEIGHT; row++)
        strip.set(
          line.ink.subarray(row * line.width, (row + 1) * line.width),
          (index * LINE_HEIGHT + row) * width + x,
        );
      inWord.set(line.inWord, index * width + x);
      const [first, count] = [index * frames + x / FRAME, line.width / FRAME];
      inLine.fill(1, first, first + count);
      lineOf.fill(lines.length / 4, first, first + count);
      lines.push(first, count, letters.length, line.letters.length);
      letters.push(...line.letters);
      for (const { frame, name } of line.named ?? []) {
        namedFrames.push(first + frame);
        names.push(name);
      }
      x += line.width + GAP;
    }
  });
  for (let frame = 0; frame < size * frames; frame++) {
    const columns = inWord.subarray(frame * FRAME, (frame + 1) * FRAME);
    costs[2 * frame] = columns.includes(0) ? 0 : MISPLACED_COST;
    costs[2 * frame + 1] = columns.includes(1) ? 0 : MISPLACED_COST;
  }
  const inputs = {
    strip: { shape: [size, LINE_HEIGHT, width, 1], data: strip },
    inLine: { shape: [size, 1, frames, 1], data: inLine },
    inWord: { shape: [size, 1, frames, FRAME], data: inWord },
    wordWeight: { shape: [size, 1, frames, 1], data: inLine.map((inside) => inside / width) },
    lines: { shape: [lines.length / 4, 4], data: Int32Array.from(lines) },
    letters: { shape: [letters.length], data: Int32Array.from(letters) },
    lineOf: { shape: [lineOf.length], data: lineOf },
    costs: { shape: [lineOf.length, 2], data: costs },
  };
  const count = Math.min(MOST_NAMED, names.length);
  if (count === 0) return { inputs, targets: {}, size };
  // A frame weighs about as much as a letter does in the CTC loss.
  const wanted = new Float32Array(count * rare);
  for (let row = 0; row < count; row++) wanted[row * rare + names[row]] = size / letters.length;
  const named = { shape: [count], data: Int32Array.from(namedFrames.slice(0, count)) };
  return { inputs: { ...inputs, named }, targets: { names: wanted }, size };
}
