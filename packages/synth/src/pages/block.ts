import { emptyScene, moveInto, type Pen, type Scene, type Word } from '../render/scene';
import { baseline, measure, setLine, tokenize, wrap, type Setting, type Wrapping } from '../render/text';

/** The words that belong to one table. */
interface TableWords {
  body: Word[];
  caption: Word[];
  notes: Word[];
}

/** A part of a page, laid out from the origin. */
export interface Block {
  scene: Scene;
  height: number;
  tables: TableWords[];
}

export const emptyBlock = (height = 0): Block => ({ scene: emptyScene(), height, tables: [] });

/** Moves `part` into `block`, which grows to hold it. By default it goes under what is there. */
export function put(block: Block, part: Block, x = 0, y = block.height): Block {
  moveInto(block.scene, part.scene, x, y);
  block.tables.push(...part.tables);
  block.height = Math.max(block.height, y + part.height);
  return block;
}

export interface TextOptions extends Wrapping {
  setting?: Setting;
  /** In ems. */
  leading?: number;
  /** Lines that would pass this height are left out. */
  room?: number;
}

export function textBlock(text: string, pen: Pen, width: number, options: TextOptions = {}): Block {
  const leading = (options.leading ?? 1.2) * pen.size;
  const block = emptyBlock();
  for (const line of wrap(tokenize(text, pen), pen, width, options)) {
    if (block.height + leading > (options.room ?? Infinity)) break;
    block.scene.words.push(
      ...setLine(line, pen, 0, baseline(block.height, leading, pen), width, options.setting ?? 'left'),
    );
    block.height += leading;
  }
  return block;
}

/** Text that hangs `indent` from the left, beside a bullet, a number or a caption's name. */
export function hangingBlock(
  marker: string,
  markerPen: Pen,
  text: string,
  pen: Pen,
  indent: number,
  width: number,
  options: TextOptions = {},
): Block {
  const hang = Math.max(indent, measure(`${marker} `, markerPen));
  const body = textBlock(text, pen, Math.max(width - hang, 4 * pen.size), options);
  if (body.height === 0) return body;
  return put(textBlock(marker, markerPen, hang, { leading: options.leading }), body, hang, 0);
}

/** Writes one line whose middle is at height `y`, and whose start, centre or end (`share` 0, 0.5 or 1) is at `x`. */
export function write(scene: Scene, text: string, pen: Pen, x: number, y: number, share = 0): void {
  for (const line of wrap(tokenize(text, pen), pen, Infinity)) {
    scene.words.push(...setLine(line, pen, x - share * line.width, baseline(y, 0, pen), line.width, 'left'));
  }
}

/** As `write`, but reading upwards, with its start, centre or end at height `y`. */
export function writeUp(scene: Scene, text: string, pen: Pen, x: number, y: number, share = 0): void {
  const flat = emptyScene();
  write(flat, text, pen, 0, x, share);
  scene.words.push(...flat.words.map((word) => ({ ...word, x: word.y, y: y - word.x, turned: true })));
}

/** The start of `text` that fits `width`, in whole words if one fits. */
export function shortened(text: string, pen: Pen, width: number): string {
  const [line] = wrap(tokenize(text, pen), pen, width);
  return line.tokens.map((word) => word.text).join(' ');
}
