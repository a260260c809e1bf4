import { down } from '../render/scene';
import { emptyBlock, put, type Block } from './block';
import { cards, figure } from './figures';
import { codeListing, contents, definitions, list, listColumns, references } from './lists';
import { boxedText, formulas, heading, matrix, paragraph } from './prose';
import { addressRow, blanksToFill, signatures } from './stationery';
import { tableBlock } from './table-block';
import { planArticleTable, planTable, type TablePlan } from './table-plan';
import type { Maker, Theme } from './theme';

const addresses: Maker = (theme, width) =>
  addressRow(theme, width, Math.min(theme.random.integer(1, 3), Math.ceil(width / (20 * theme.em))));

/** What a page is mostly made of, besides its tables. */
const MIXTURES = {
  report: [
    [paragraph, 10],
    [heading, 3],
    [list, 3.2],
    [figure, 1.5],
    [boxedText, 0.6],
    [addresses, 0.3],
    [definitions, 0.6],
    [listColumns, 0.4],
    [codeListing, 0.3],
  ],
  paper: [
    [paragraph, 12],
    [heading, 2],
    [formulas, 1.5],
    [matrix, 0.7],
    [codeListing, 0.4],
    [figure, 1.5],
    [list, 0.5],
    [references, 0.6],
  ],
  legal: [
    [list, 8],
    [paragraph, 3],
    [heading, 2],
    [addresses, 0.4],
    [signatures, 0.5],
    [blanksToFill, 0.3],
  ],
  charts: [
    [figure, 6],
    [cards, 0.8],
    [paragraph, 2],
    [heading, 1],
    [list, 0.5],
  ],
  front: [
    [contents, 5],
    [addresses, 2],
    [heading, 1],
    [paragraph, 1],
  ],
  back: [
    [references, 8],
    [listColumns, 2],
    [definitions, 2],
    [heading, 1],
    [paragraph, 1],
    [addresses, 0.5],
  ],
} satisfies Record<string, [Maker, number][]>;

export type Mixture = keyof typeof MIXTURES;

/** Fills columns with blocks, and places a page's quota of tables among them. */
export class Flow {
  private last?: TablePlan;

  constructor(
    private readonly theme: Theme,
    private readonly mixture: Mixture,
    /** How many tables are still to be placed. */
    public tablesLeft: number,
    /** The chance that the next block is a table, while any are left. */
    private readonly eagerness: number,
  ) {}

  table(width: number, room: number): Block | undefined {
    for (let attempt = 0; attempt < 3 && this.tablesLeft > 0 && room > 4 * this.theme.em; attempt++) {
      const plan = (this.mixture === 'paper' ? planArticleTable : planTable)(
        this.theme,
        attempt === 0 ? this.last : undefined,
      );
      const block = tableBlock(this.theme, plan, width, room);
      if (!block) continue;
      this.last = plan;
      this.tablesLeft--;
      return block;
    }
    return undefined;
  }

  /** A table across the width, or beside another table, a figure or running text. It leaves room for those to come. */
  tableBand(width: number, room: number): Block | undefined {
    const { theme } = this;
    const { random, em } = theme;
    room = Math.min(room, Math.max(12 * em, (room / this.tablesLeft) * random.between(0.8, 1.4)));
    if (width < 36 * em || !random.chance(0.17)) return this.table(width, room);
    const gutter = em * random.between(1, 3.5);
    const own = (width - gutter) * random.between(0.42, 0.58);
    const table = this.table(own, room);
    if (!table) return undefined;
    const rest = width - gutter - own;
    const other =
      (random.chance(0.7) ? this.table(rest, room) : undefined) ??
      (random.chance(0.3) ? figure(theme, rest, room) : undefined);
    const beside =
      other && other.height <= room ? other : this.text(rest, Math.min(room, table.height + 2 * em));
    return random.chance(0.5) ? put(table, beside, own + gutter, 0) : put(beside, table, rest + gutter, 0);
  }

  private text(width: number, room: number): Block {
    const block = emptyBlock();
    for (;;) {
      const part = paragraph(this.theme, width, room - block.height);
      if (part.height === 0) return block;
      put(block, part).height += this.theme.gap;
    }
  }

  column(width: number, room: number): Block {
    const { theme } = this;
    const { random, em } = theme;
    const block = emptyBlock();
    let [gap, misses, afterTable] = [0, 0, false];
    while (misses < 3 && room - block.height > 2 * em) {
      const urgent = room - block.height < 16 * em * this.tablesLeft;
      const isTable: boolean =
        this.tablesLeft > 0 &&
        misses === 0 &&
        (urgent || random.chance(afterTable ? 0.5 + this.eagerness / 2 : this.eagerness));
      const make: Maker = isTable
        ? (_, w, r) => this.tableBand(w, r)
        : misses === 2
          ? paragraph
          : random.weighted(MIXTURES[this.mixture]);
      const apart = isTable || make === figure || make === boxedText || make === cards;
      const clearance = apart ? em * random.between(0.5, 2.2) : theme.gap;
      const top = block.height === 0 ? 0 : block.height + Math.max(gap, clearance);
      const part = make(theme, width, room - top);
      if (!part?.height || top + part.height > room + theme.gap) {
        misses++;
        continue;
      }
      put(block, part, 0, top);
      [gap, misses, afterTable] = [apart ? em * random.between(0.7, 2.2) : clearance, 0, isTable];
    }
    return block;
  }

  /** Columns of text side by side, perhaps with a table or a figure across them all. */
  columns(count: number, width: number, room: number): Block {
    if (count === 1) return this.column(width, room);
    const { random, em } = this.theme;
    const [gutter, ruled] = [em * random.between(1, 3), random.chance(0.08)];
    const each = (width - gutter * (count - 1)) / count;
    const block = emptyBlock();
    const fill = (height: number): void => {
      const top = block.height;
      for (let index = 0; index < count; index++) {
        put(block, this.column(each, height), index * (each + gutter), top);
        if (ruled && index > 0 && height > 2 * em)
          block.scene.lines.push(down(index * (each + gutter) - gutter / 2, top, top + height, 1, 120));
      }
    };
    const wide: Block[] = [];
    let rest = room;
    while (wide.length < 3 && random.chance(this.tablesLeft > 0 ? 0.55 : 0.15)) {
      const part =
        this.tablesLeft > 0 ? this.tableBand(width, 0.85 * rest) : figure(this.theme, width, 0.6 * rest);
      if (!part || part.height + 3 * em > rest) break;
      wide.push(part);
      rest -= part.height + 3 * em;
    }
    const before = wide.length === 0 ? 0 : random.pick([0, 0, 0, 1, 1, random.between(0.2, 0.8)]) * rest;
    fill(before);
    for (const part of wide)
      put(block, part, 0, block.height && block.height + em * random.between(0.8, 1.5)).height +=
        em * random.between(0.8, 1.5);
    fill(rest - before);
    return block;
  }
}
