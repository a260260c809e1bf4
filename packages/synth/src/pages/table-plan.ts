import { choose } from '../chance';
import type { Draft, Genre } from '../markup/draft';
import { generateDraft, type Writer } from '../markup/generate';
import { sliceMarkup } from '../markup/slice';
import { applyHouseStyle } from '../render/house-style';
import type { Look } from '../render/ruling';
import { pickStyle } from '../render/style';
import type { TableStyle } from '../render/table-style';
import type { Theme } from './theme';

/** A table's content and look, which its siblings on the page may share. */
export interface TablePlan {
  markup: Draft;
  style: TableStyle;
  /** A `label` is a few words over the table, a `band` a title inside its frame, and `beside` in the margin. */
  caption: 'above' | 'below' | 'label' | 'band' | 'beside' | 'statement' | 'none';
  /** Whether it may have a line of units and notes. */
  annotated: boolean;
  /** Where the table stands in the room that it leaves: 0 at the left, 0.5 in the middle. */
  shift: number;
  /** Whether the tables that share its style take the column widths and text size of the first of them. */
  aligned?: boolean;
}

/** A genre, or `real` for a table of the page's source. */
export type Matter = Genre | 'real';

export interface PlanOptions {
  /** About how many rows its body has. */
  length?: number;
  /** The most columns. */
  cols?: number;
  write?: Writer;
  look?: Look;
  /** Whether it takes all the width that it is given. */
  stretched?: boolean;
  /** The size of its text, as a share of the page's. */
  scale?: number;
}

/** A table's content, in the page's language. */
export function writeTable(theme: Theme, matter: Matter, { length, cols, write }: PlanOptions): Draft {
  const { random, values, language, source } = theme;
  const whole =
    matter === 'real' ? source.table(random) : generateDraft(random, matter, { values, length, write });
  const end = whole.headerRows + (matter === 'real' || cols ? (length ?? 60) : Infinity);
  const fits = whole.rows <= end && whole.cols <= (cols ?? Infinity);
  return applyHouseStyle(fits ? whole : sliceMarkup(whole, (row) => row < end, cols), random, language);
}

/** Plans a table without caption or notes. */
export function planTable(theme: Theme, matter: Matter, options: PlanOptions = {}): TablePlan {
  const { random, em, tableFamily } = theme;
  const { scale = random.between(0.75, 1.15), look = theme.options.look, stretched } = options;
  const markup = writeTable(theme, matter, options);
  const style = pickStyle(random, markup, tableFamily, em * Math.min(1, scale), look);
  if (stretched === false) style.spare = 'none';
  else if (stretched && style.spare === 'none') style.spare = 'even';
  return { markup, style, caption: 'none', annotated: false, shift: 0 };
}

/** What the tables of reports, articles and fact sheets hold. */
export const pickMatter = ({ random }: Theme): Matter =>
  choose(random, {
    real: 9,
    words: 4,
    text: 1.3,
    register: 1.5,
    statistics: 1.5,
    results: 1.2,
    keyValues: 1,
    timetable: 0.7,
    financial: 0.4,
    checklist: 0.3,
  });

/** Plans a table that stands among prose, in at most `room`. An `article`'s has few rules and mostly a caption. */
export function planExhibit(theme: Theme, room: number, article = false): TablePlan {
  const { random, em } = theme;
  const [matter, small] = [pickMatter(theme), random.chance(0.3)];
  const look =
    article && matter !== 'checklist'
      ? choose(random, { booktabs: 6, open: 2.5, rows: 1.2, boxed: 0.6 })
      : undefined;
  const most = Math.max(2, Math.min(room / (1.3 * em), matter === 'real' ? 60 : 16));
  const plan = planTable(theme, matter, {
    look: theme.options.look ?? look,
    length: small
      ? random.integer(matter === 'keyValues' ? 4 : 1, 4)
      : Math.round(random.between(Math.min(4, most), most)),
    cols: small ? random.integer(2, 4) : undefined,
    stretched: random.chance(small ? 0.25 : 0.7),
  });
  const caption = choose(random, {
    above: article ? 10 : 4,
    below: 1,
    beside: 0.4,
    label: 1,
    band: plan.style.ruling.sides ? 2 : 0.8,
    none: small ? 7 : 2.5,
  });
  return { ...plan, caption, annotated: true, shift: random.pick([0, 0.1, 0.5, 0.5]) };
}

/** Makes `plan` the part of its table after a page break: rows from the middle on, perhaps under the header again. */
export function continued({ random }: Theme, plan: TablePlan): TablePlan {
  const { markup, style } = plan;
  const [headed, from] = [
    random.chance(0.4),
    random.integer(markup.headerRows, (markup.headerRows + markup.rows) >> 1),
  ];
  style.ruling.top &&= headed || random.chance(0.6);
  const rest = sliceMarkup(markup, (row) => (row < markup.headerRows ? headed : row >= from));
  return { ...plan, markup: rest, caption: headed && random.chance(0.3) ? 'above' : 'none' };
}
