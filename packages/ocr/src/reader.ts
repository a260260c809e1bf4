import type { NdArray, Runtime, Session } from '@legr/nn';
import { type Chances, type LineScores, softmax } from './decode';
import { FRAME, GAP, LINE_HEIGHT, type LineImage } from './line';
import type { OcrModel } from './model';
import { rareNetwork, readerNetwork } from './networks';

/** A strip is full at this many columns. Longer ones are no faster, and leave the processor's cache. */
const STRIP_WIDTH = 2048;
/** Below this probability of a rare character, a frame is not worth the rare head's time. */
const WORTH_NAMING = 0.02;

/** The reader's inputs for lines set side by side, and the frame at which each line starts. */
export function packStrip(lines: readonly LineImage[]): {
  inputs: Record<'strip' | 'inLine', NdArray<Float32Array>>;
  starts: number[];
} {
  const width = lines.reduce((sum, line) => sum + line.width + GAP, GAP);
  const [strip, inLine] = [new Float32Array(LINE_HEIGHT * width), new Float32Array(width / FRAME)];
  const starts: number[] = [];
  let x = GAP;
  for (const line of lines) {
    for (let row = 0; row < LINE_HEIGHT; row++) {
      strip.set(line.ink.subarray(row * line.width, (row + 1) * line.width), row * width + x);
    }
    inLine.fill(1, x / FRAME, (x + line.width) / FRAME);
    starts.push(x / FRAME);
    x += line.width + GAP;
  }
  const inputs = {
    strip: { shape: [1, LINE_HEIGHT, width, 1], data: strip },
    inLine: { shape: [1, 1, width / FRAME, 1], data: inLine },
  };
  return { inputs, starts };
}

/** Runs the reader, and its rare head on the frames that need it. */
export class Reader {
  private rareHead?: Promise<Session>;

  private constructor(
    private readonly model: OcrModel,
    private readonly runtime: Runtime,
    private readonly session: Session,
  ) {}

  static async load(model: OcrModel, runtime: Runtime): Promise<Reader> {
    return new Reader(model, runtime, await runtime(readerNetwork(model), model.weights));
  }

  /** The scores of each line. Only one strip's lines are held at a time. */
  async *score(lines: Iterable<LineImage>): AsyncGenerator<LineScores> {
    const { alphabet } = this.model;
    const size = alphabet.length + FRAME;
    for (const batch of fillStrips(lines)) {
      const { inputs, starts } = packStrip(batch);
      const { frames, features } = await this.session.run(inputs);
      const chances = Array.from(inputs.inLine.data, (inLine, frame): Chances =>
        inLine
          ? softmax(frames.data.subarray(frame * size, (frame + 1) * size - FRAME), alphabet)
          : new Map(),
      );
      await this.nameRare(chances, features.data);
      for (const [index, start] of starts.entries()) {
        yield {
          chances: chances.slice(start, start + batch[index].width / FRAME),
          inWord: (column) =>
            frames.data[(start + Math.floor(column / FRAME)) * size + alphabet.length + (column % FRAME)] > 0,
        };
      }
    }
  }

  async close(): Promise<void> {
    await Promise.all([this.session.close(), this.rareHead?.then((head) => head.close())]);
  }

  /** Shares each frame's probability of the last class among the rare characters that it may be. */
  private async nameRare(chances: readonly Chances[], features: Float32Array): Promise<void> {
    const { alphabet, rare, width, weights } = this.model;
    const gate = alphabet[alphabet.length - 1];
    const frames = [...chances.keys()].filter((frame) => (chances[frame].get(gate) ?? 0) > WORTH_NAMING);
    if (frames.length === 0) return;
    const data = new Float32Array(frames.length * width);
    frames.forEach((frame, row) =>
      data.set(features.subarray(frame * width, (frame + 1) * width), row * width),
    );
    const head = await (this.rareHead ??= this.runtime(rareNetwork(this.model), weights));
    const { logits } = await head.run({ features: { shape: [frames.length, width], data } });
    frames.forEach((frame, row) => {
      const share = chances[frame].get(gate) ?? 0;
      chances[frame].delete(gate);
      for (const [text, chance] of softmax(
        logits.data.subarray(row * rare.length, (row + 1) * rare.length),
        rare,
      ))
        chances[frame].set(text, share * chance);
    });
  }
}

function* fillStrips(lines: Iterable<LineImage>): Generator<LineImage[]> {
  let [batch, width]: [LineImage[], number] = [[], 0];
  for (const line of lines) {
    batch.push(line);
    width += line.width + GAP;
    if (width < STRIP_WIDTH) continue;
    yield batch;
    [batch, width] = [[], 0];
  }
  if (batch.length > 0) yield batch;
}
