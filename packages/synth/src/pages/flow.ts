import { choose } from '../chance';
import { down } from '../render/scene';
import { put, type Block } from './block';
import { cards, figure } from './figures';
import { codeListing, contents, definitions, list, listColumns, references } from './lists';
import { boxedText, formulas, heading, matrix, paragraph } from './prose';
import { beside, Stack } from './stack';
import { addressRow, blanksToFill, signatures } from './stationery';
import { tableBlock } from './table-block';
import { tableGroup } from './table-group';
import { planExhibit } from './table-plan';
import type { Maker, Theme } from './theme';

const addresses: Maker = (theme, width) =>
  addressRow(theme, width, Math.min(theme.random.integer(1, 4), Math.ceil(width / (16 * theme.em))));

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
  constructor(
    private readonly theme: Theme,
    /** How many tables, or groups of them, are still to be placed. */
    private tablesLeft: number,
    private readonly mixture: Mixture = 'report',
  ) {}

  /** A table, alone or beside a figure or running text, or a group of tables. It leaves room for those to come. */
  private exhibit(width: number, room: number): Block | undefined {
    const { theme } = this;
    const { random, em } = theme;
    room = Math.min(room, Math.max(12 * em, (room / this.tablesLeft) * random.between(0.8, 1.4)));
    const table = (own: number): Block | undefined =>
      tableBlock(theme, planExhibit(theme, room, this.mixture === 'paper'), own, room);
    const form = choose(random, { alone: 7, group: 2.2, flanked: width > 36 * em ? 1 : 0 });
    const own = form === 'flanked' ? width * random.between(0.4, 0.55) : width;
    const block = form === 'group' ? tableGroup(theme, width, room, random.integer(1, 3)) : table(own);
    if (!block) return undefined;
    this.tablesLeft--;
    if (form !== 'flanked') return block;
    const gutter = em * random.between(1, 3);
    const other = new Flow(theme, 0, this.mixture).column(
      width - own - gutter,
      Math.min(room, block.height + 2 * em),
    );
    return random.chance(0.5) ? put(block, other, own + gutter, 0) : put(other, block, width - own, 0);
  }

  column(width: number, room: number): Block {
    const { theme } = this;
    const { random, em } = theme;
    const stack = new Stack(theme, room);
    for (let misses = 0, apart = false; misses < 3 && stack.room > 0;) {
      const urgent = stack.room < 16 * em * this.tablesLeft;
      const isTable =
        this.tablesLeft > 0 && misses < 2 && stack.room > 4 * em && (urgent || random.chance(0.35));
      const make = misses === 2 ? paragraph : random.weighted<Maker>(MIXTURES[this.mixture]);
      const part = isTable ? this.exhibit(width, stack.room) : make(theme, width, stack.room);
      const stands = isTable || make === figure || make === boxedText || make === cards;
      const gap =
        stands && apart ? random.between(1, 2.4) : stands || apart ? random.between(0.4, 2) : theme.gap / em;
      if (stack.add(part, gap, gap)) [misses, apart] = [0, stands];
      else misses++;
    }
    return stack.block;
  }

  /** Columns of text side by side, perhaps with tables or a figure across them all. */
  columns(count: number, width: number, room: number): Block {
    if (count === 1) return this.column(width, room);
    const { random, em } = this.theme;
    const [gutter, ruled] = [em * random.between(1, 3), random.chance(0.08)];
    const text = (height: number): Block =>
      beside(width, gutter, count, (own, index) => {
        const column = this.column(own, height);
        if (ruled && index > 0 && column.height)
          column.scene.lines.push(down(-gutter / 2, 0, height, 1, 120));
        return column;
      });
    const tabled = this.tablesLeft > 0 && random.chance(0.45);
    const wide = tabled
      ? this.exhibit(width, 0.7 * room)
      : random.chance(0.12)
        ? figure(this.theme, width, 0.6 * room)
        : undefined;
    const stack = new Stack(this.theme, room);
    if (wide) stack.add(text(random.pick([0, 0, 1, random.between(0.2, 0.8)]) * (stack.room - wide.height)));
    stack.add(wide, 0.8, 2);
    stack.add(text(stack.room), 0.8, 2);
    return stack.block;
  }
}
