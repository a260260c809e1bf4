import { choose } from '../chance';
import type { Draft, Genre } from '../markup/draft';
import { generateDraft, type Writer } from '../markup/generate';
import { blankLog } from '../markup/genres/lists';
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
  /** The share of the column's width that it may take. */
  share: number;
}

/** The share of a report's tables that are invented, even where there is real markup. */
const INVENTED_SHARE = 0.3;

/** No page holds more. */
const MOST_ROWS = 70;

/** The whole table, or a small corner of it, or its body alone as on a page that it continues on. */
function pickPart({ random }: Theme, markup: Draft): Draft {
  const { headerRows, rows } = markup;
  const form = choose(random, {
    whole: 7,
    short: 1.5,
    tiny: 0.8,
    continued: rows - headerRows > 5 ? 0.8 : 0,
  });
  if (form === 'whole') return rows > MOST_ROWS ? sliceMarkup(markup, (row) => row < MOST_ROWS) : markup;
  if (form === 'continued') return sliceMarkup(markup, (row) => row > headerRows);
  const end = headerRows + (form === 'tiny' ? random.integer(1, 3) : random.integer(2, 6));
  return sliceMarkup(markup, (row) => row < end, form === 'tiny' ? random.integer(2, 4) : undefined);
}

function styleFor(theme: Theme, markup: Draft, scale: number, look = theme.options.look): TableStyle {
  return pickStyle(theme.random, markup, theme.tableFamily, theme.em * Math.min(1, scale), look);
}

/** Plans a report's table. One that follows `sibling` mostly looks like it, and often has the same columns too. */
export function planTable(theme: Theme, sibling?: TablePlan): TablePlan {
  const { random } = theme;
  if (sibling && sibling.markup.headerRows > 0 && random.chance(0.4)) {
    const { markup } = sibling;
    return {
      ...sibling,
      markup: sliceMarkup(markup, (row) => row <= markup.headerRows || random.chance(0.7)),
    };
  }
  if (random.chance(0.025)) return planGenre(theme, 'form', { write: blankLog, stretched: true });
  const whole = random.chance(INVENTED_SHARE)
    ? generateDraft(random)
    : pickPart(theme, theme.source.table(random));
  const markup = applyHouseStyle(whole, random, theme.language);
  // Some genres are tables only in the styles that they pick for themselves.
  if (
    sibling &&
    markup.genre === sibling.markup.genre &&
    markup.rows > 1 &&
    markup.cols > 1 &&
    random.chance(0.8)
  )
    return { ...sibling, markup };
  const style = styleFor(theme, markup, random.between(0.68, 1.1));
  return {
    markup,
    style,
    caption: choose(random, {
      above: 6,
      below: 1,
      beside: 0.4,
      label: 1,
      band: markup.cols < 2 ? 0 : style.ruling.sides ? 1.2 : 0.6,
      none: markup.domain === 'finance' ? 8 : 2.5,
    }),
    annotated: true,
    shift: random.pick([0, 0.5, 0.5]),
    share: random.chance(0.75) ? 1 : random.between(0.6, 1),
  };
}

/** Plans a journal's table: few rules, small type, the column's width and a caption. */
export function planArticleTable(theme: Theme, sibling?: TablePlan): TablePlan {
  const { random, language } = theme;
  const genre = choose(random, { real: 6, text: 1.5, statistics: 1, results: 0.7, register: 0.8 });
  const draft = genre === 'real' ? pickPart(theme, theme.source.table(random)) : generateDraft(random, genre);
  if (draft.rows < 2 || draft.cols < 2) return planTable(theme);
  const markup = applyHouseStyle(draft, random, language);
  const look =
    theme.options.look ??
    sibling?.style.look ??
    choose(random, { booktabs: 7, open: 1, rows: 1.5, boxed: 1 });
  const style = styleFor(theme, markup, random.between(0.72, 0.95), look);
  if (style.spare === 'none' && random.chance(0.7)) style.spare = 'even';
  const caption = sibling?.caption ?? choose(random, { above: 7, band: 2, beside: 1, below: 0.7 });
  return { markup, style, caption, annotated: true, shift: 0.5, share: 1 };
}

export interface GenreOptions {
  length?: number;
  write?: Writer;
  look?: Look;
  /** Whether it takes all the width that it is given. */
  stretched?: boolean;
  /** The size of its text, as a share of the page's. */
  scale?: number;
}

/** Plans a table of one genre, without caption or notes. */
export function planGenre(theme: Theme, genre: Genre, options: GenreOptions = {}): TablePlan {
  const { random, values, language } = theme;
  const markup = applyHouseStyle(generateDraft(random, genre, { ...options, values }), random, language);
  const style = styleFor(theme, markup, options.scale ?? random.between(0.82, 1.15), options.look);
  if (options.stretched && style.spare === 'none') style.spare = 'even';
  return { markup, style, caption: 'none', annotated: false, shift: 0, share: 1 };
}
