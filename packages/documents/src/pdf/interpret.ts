import type { Box } from '@legr/table';
import type { Content } from './content';
import type { Device, PathPaint, Picture, State, TextRun } from './device';
import type { RawGlyph } from './font';
import { compose, IDENTITY, intersect, transformBox } from './matrix';
import type { Matrix } from './matrix';
import { boundsOf, flatten, isRectangle } from './path';
import type { FillRule } from './path';

type Numbers = ArrayLike<number>;
type Operation = keyof Content['ops'];

const PAINTS: Partial<Record<Operation, PathPaint>> = {
  stroke: { stroke: true },
  closeStroke: { stroke: true },
  fill: { fill: 'nonzero' },
  eoFill: { fill: 'evenodd' },
  fillStroke: { fill: 'nonzero', stroke: true },
  closeFillStroke: { fill: 'nonzero', stroke: true },
  eoFillStroke: { fill: 'evenodd', stroke: true },
  closeEOFillStroke: { fill: 'evenodd', stroke: true },
};
const UNIT_SQUARE = [0, 0, 0, 1, 1, 0, 1, 1, 1, 1, 0, 1];

function grayOf(hex: string): number {
  const rgb = Number.parseInt(hex.slice(1), 16);
  return Math.round(0.299 * (rgb >> 16) + 0.587 * ((rgb >> 8) & 255) + 0.114 * (rgb & 255));
}

/** Follows the graphics state through a page. Each public method handles pdf.js's operation of that name. */
class Interpreter {
  private state: State;
  private stack: State[] = [];
  /** For each open layer or group, whether its marks are out of sight. */
  private readonly hidden: boolean[] = [];
  /** Set where the next path is to clip. */
  private clipRule?: FillRule;
  private lineMatrix = IDENTITY;
  /** How far the text has moved from the start of its line. */
  private pen = { x: 0, y: 0 };

  constructor(
    private readonly content: Content,
    private readonly target: Device,
    private readonly initial: State,
    private readonly names: readonly Operation[],
  ) {
    this.state = { ...initial };
  }

  private get device(): Device | undefined {
    return this.hidden.at(-1) ? undefined : this.target;
  }

  save(): void {
    this.stack.push(this.state);
    this.state = { ...this.state };
  }
  restore(): void {
    this.state = this.stack.pop() ?? this.state;
  }
  transform(...matrix: number[]): void {
    this.state.matrix = compose(this.state.matrix, matrix);
  }
  setGState(entries: [key: string, value: never][]): void {
    for (const [key, value] of entries) {
      if (key === 'LW') this.setLineWidth(value);
      else if (key === 'D') this.setDash(value[0]);
      else if (key === 'Font') this.setFont(value[0], value[1]);
      else if (key === 'ca') this.state.fillAlpha = value;
      else if (key === 'CA') this.state.strokeAlpha = value;
      else if (key === 'BM') this.state.blended ||= value !== 'source-over';
      else if (key === 'SMask') this.state.blended ||= Boolean(value);
    }
  }
  setLineWidth(width: number): void {
    this.state.lineWidth = width;
  }
  setDash(dash: number[]): void {
    this.state.dash = dash;
  }
  setFillRGBColor(color: string): void {
    this.state.fill = grayOf(color);
  }
  setStrokeRGBColor(color: string): void {
    this.state.stroke = grayOf(color);
  }
  setFillColorN(): void {
    this.state.fill = undefined;
  }
  setStrokeColorN(): void {
    this.state.stroke = undefined;
  }
  setFillTransparent = this.setFillColorN;
  setStrokeTransparent = this.setStrokeColorN;

  private clipTo(box: Numbers | null, matrix = this.state.matrix): void {
    if (box) this.state.clip = intersect(this.state.clip, transformBox(matrix, box));
  }
  paintFormXObjectBegin(matrix: Numbers | null, box: Numbers | null): void {
    this.save();
    this.state.matrix = compose(this.state.matrix, matrix ?? IDENTITY);
    this.clipTo(box);
  }
  paintFormXObjectEnd = this.restore;
  beginGroup(group: { matrix: Numbers | null; bbox: Numbers | null; smask: unknown }): void {
    this.save();
    this.clipTo(group.bbox, compose(this.state.matrix, group.matrix ?? IDENTITY));
    this.state.blended ||= this.state.fillAlpha < 1;
    this.hidden.push(!this.device || Boolean(group.smask));
  }
  endGroup(): void {
    this.hidden.pop();
    this.restore();
  }
  beginAnnotation(_id: string, box: Numbers | null, placement: Numbers, matrix: Numbers): void {
    this.stack = [];
    this.state = { ...this.initial };
    this.clipTo(box);
    this.state.matrix = compose(compose(this.state.matrix, placement), matrix);
  }
  beginMarkedContentProps(tag: string, layer?: unknown): void {
    this.hidden.push(!this.device || (tag === 'OC' && !this.content.isLayerVisible(layer)));
  }
  beginMarkedContent = this.beginMarkedContentProps;
  endMarkedContent(): void {
    this.hidden.pop();
  }

  clip(): void {
    this.clipRule = 'nonzero';
  }
  eoClip(): void {
    this.clipRule = 'evenodd';
  }
  constructPath(code: number, [commands]: [Numbers | null]): void {
    const paint = PAINTS[this.names[code]];
    if (commands && paint) this.device?.path(commands, paint, this.state);
    if (commands && this.clipRule) {
      const lines = flatten(commands, this.state.matrix);
      this.state.clip = intersect(this.state.clip, boundsOf(lines) ?? this.state.clip);
      if (lines.length > 1 || !lines.every(isRectangle)) {
        this.state.clipShapes = [...this.state.clipShapes, { lines, rule: this.clipRule }];
      }
    }
    this.clipRule = undefined;
  }
  shadingFill(): void {
    this.device?.path(UNIT_SQUARE, { fill: 'nonzero' }, { ...this.state, fill: undefined });
  }
  paintSolidColorImageMask(): void {
    this.device?.path(UNIT_SQUARE, { fill: 'nonzero' }, this.state);
  }
  paintImageXObject(source: Picture['source'], width: number, height: number): void {
    this.device?.picture({ width, height, isMask: false, source }, this.state);
  }
  paintInlineImageXObject(image: { width: number; height: number }): void {
    this.paintImageXObject(image, image.width, image.height);
  }
  paintImageMaskXObject(mask: { width: number; height: number; data: unknown }): void {
    const source = typeof mask.data === 'string' ? mask.data : mask;
    this.device?.picture({ width: mask.width, height: mask.height, isMask: true, source }, this.state);
  }

  setFont(id: string, size: number): void {
    this.state.font = this.content.fonts.get(id);
    this.state.fontSize = size;
  }
  setCharSpacing(spacing: number): void {
    this.state.charSpacing = spacing;
  }
  setWordSpacing(spacing: number): void {
    this.state.wordSpacing = spacing;
  }
  setHScale(percent: number): void {
    this.state.horizontalScale = percent / 100;
  }
  setLeading(leading: number): void {
    this.state.leading = leading;
  }
  setTextRise(rise: number): void {
    this.state.rise = rise;
  }
  setTextRenderingMode(mode: number): void {
    this.state.invisibleText = mode === 3;
    this.state.thickText = mode === 2;
  }
  setTextMatrix(matrix: Numbers): void {
    this.lineMatrix = compose(IDENTITY, matrix);
    this.pen = { x: 0, y: 0 };
  }
  beginText(): void {
    this.setTextMatrix(IDENTITY);
  }
  moveText(x: number, y: number): void {
    this.setTextMatrix(compose(this.lineMatrix, [1, 0, 0, 1, x, y]));
  }
  setLeadingMoveText(x: number, y: number): void {
    this.setLeading(-y);
    this.moveText(x, y);
  }
  nextLine(): void {
    this.moveText(0, -this.state.leading);
  }
  /** A number among the glyphs moves the pen back, in thousandths of an em. */
  showText(items: (RawGlyph | number)[]): void {
    const { font, fontSize: size, horizontalScale: stretch, charSpacing, wordSpacing, rise } = this.state;
    if (!font) return;
    const { pen } = this;
    const m = compose(this.state.matrix, this.lineMatrix);
    const run: TextRun = {
      font,
      em: compose(m, [size * stretch, 0, 0, size, 0, 0]),
      glyphs: [],
      origins: [],
    };
    for (const item of items) {
      let advance: number;
      if (typeof item === 'number') advance = (-item * size) / 1000;
      else {
        const glyph = font.glyph(item);
        const vertical = font.vertical ? item.vmetric : undefined;
        const x = pen.x - (vertical ? vertical[1] * font.unit * size : 0);
        const y = pen.y - (vertical ? vertical[2] * font.unit * size : 0) + rise;
        run.glyphs.push(glyph);
        run.origins.push(m[0] * x + m[2] * y + m[4], m[1] * x + m[3] * y + m[5]);
        advance = (vertical ? vertical[0] * font.unit : glyph.advance) * size + charSpacing;
        if (item.isSpace) advance += wordSpacing;
      }
      if (font.vertical) pen.y += advance;
      else pen.x += advance * stretch;
    }
    this.device?.text(run, this.state);
  }
}

/** Plays a page to `device`. `fromPoints` maps the page's points to the device, whose extent is `clip`. */
export function interpret(content: Content, device: Device, fromPoints: Matrix, clip: Box): void {
  const initial: State = {
    matrix: compose(fromPoints, content.toPoints),
    clip,
    clipShapes: [],
    blended: false,
    fill: 0,
    stroke: 0,
    fillAlpha: 1,
    strokeAlpha: 1,
    lineWidth: 1,
    dash: [],
    font: undefined,
    fontSize: 0,
    charSpacing: 0,
    wordSpacing: 0,
    horizontalScale: 1,
    leading: 0,
    rise: 0,
    invisibleText: false,
    thickText: false,
  };
  const names: Operation[] = [];
  for (const [name, code] of Object.entries(content.ops)) names[code] = name as Operation;
  const interpreter = new Interpreter(content, device, initial, names);
  const methods = interpreter as unknown as Partial<Record<Operation, (...args: unknown[]) => void>>;
  const handlers = names.map((name) => methods[name]);
  content.codes.forEach((code, index) => handlers[code]?.apply(interpreter, content.args[index] ?? []));
}
