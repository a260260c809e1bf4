import { times } from '../chance';
import { outline } from '../render/scene';
import { emptyBlock, put, type Block } from './block';
import type { Theme } from './theme';

/** Fills a space from the top down, and leaves out what does not fit. */
export class Stack {
  readonly block = emptyBlock();

  constructor(
    private readonly theme: Theme,
    private readonly height: number,
  ) {}

  /** The height that is still free, less a gap. */
  get room(): number {
    return this.height - this.block.height - 2.5 * this.theme.em;
  }

  /** Adds `part` after a gap of `least` to `most` ems, and tells whether it fitted. */
  add(part: Block | undefined, least = 0.8, most = 2.5, x = 0): boolean {
    const { random, em } = this.theme;
    const top = this.block.height && this.block.height + em * random.between(least, most);
    if (!part?.height || top + part.height > this.height) return false;
    put(this.block, part, x, top);
    return true;
  }

  /** Adds up to `count` parts, `gap` ems apart, until one does not fit. */
  fill(count: number, gap: number, make: (index: number) => Block): Block {
    for (let index = 0; index < count; index++) if (!this.add(make(index), gap, gap)) break;
    return this.block;
  }
}

function rightEdge({ scene }: Block): number {
  const patches = [...scene.lines, ...scene.fills].map(({ box }) => box[2]);
  return Math.max(0, ...patches, ...scene.words.map(({ x, width, turned }) => (turned ? x : x + width)));
}

/**
 * Makes blocks side by side in `width`, with `gutter` between them and widths equal, or in proportion to `columns`.
 * `packed` blocks move left into the room that those before them leave.
 */
export function beside(
  width: number,
  gutter: number,
  columns: number | readonly number[],
  make: (width: number, index: number) => Block | undefined,
  packed = false,
): Block {
  const shares = typeof columns === 'number' ? times(columns, () => 1) : columns;
  const unit = (width - gutter * (shares.length - 1)) / shares.reduce((a, b) => a + b);
  const block = emptyBlock();
  let x = 0;
  shares.forEach((share, index) => {
    const part = make(share * unit, index);
    if (part) put(block, part, x, 0);
    x = (packed && part ? rightEdge(block) : x + share * unit) + gutter;
  });
  return block;
}

export interface Panel {
  pad: number;
  framed: boolean;
  fill?: number;
  /** The least height, for a box that is taller than its text. */
  height?: number;
}

/** Puts what `make` gives for the inner width into a frame, on a fill, or both. */
export function panel(
  width: number,
  { pad, framed, fill, height = 0 }: Panel,
  make: (width: number) => Block,
): Block {
  const block = put(emptyBlock(), make(width - 2 * pad), pad, pad);
  block.height = Math.max(height, block.height + pad);
  if (framed) block.scene.lines.push(...outline([0, 0, width, block.height], 1, 0));
  if (fill !== undefined) block.scene.fills.push({ box: [0, 0, width, block.height], gray: fill });
  return block;
}
