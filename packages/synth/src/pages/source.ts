import type { Random } from '@legr/table/internal';
import { generateMarkup } from '../markup/generate';
import type { MarkupTable } from '@legr/datasets/markup';
import { phrase, sentence } from '../text/vocabulary';
import { printable } from '../render/text';

/** What pages are made of. */
export interface PageSource {
  table(random: Random): MarkupTable;
  /** A sentence of prose, with its full stop. */
  sentence(random: Random): string;
  /** A few words, for a heading, a legend or an axis. */
  label(random: Random): string;
}

/** With fewer pieces of real text than this, pages would repeat them, and invented text is mixed in. */
const ENOUGH_TEXT = 200;

/** Some markup is a list of contents, which must not count as a table here and as none on a contents page. */
function listsPages({ rows, cols, cells }: MarkupTable): boolean {
  if (cols > 3 || rows < 8) return false;
  const pages = cells.filter((cell) => cell.col === cols - 1 && /^(\w-)?\d{1,3}$/.test(cell.text));
  const numbers = pages.map((cell) => Number(cell.text.replace(/^\w-/, '')));
  return (
    pages.length > 0.6 * rows && numbers.every((page, index) => index === 0 || page >= numbers[index - 1])
  );
}

type Texts = Record<'sentences' | 'labels', string[]>;

/** Many sources are made of the same tables, one for each page. */
const knownTexts = new WeakMap<MarkupTable, Texts>();

function textsOf(table: MarkupTable): Texts {
  let texts = knownTexts.get(table);
  if (texts) return texts;
  knownTexts.set(table, (texts = { sentences: [], labels: [] }));
  for (const { text, col } of table.cells) {
    if (text.length > 60 && text.length < 400 && /\p{Ll}{3} \p{Ll}+ \p{Ll}+ /u.test(text))
      texts.sentences.push(text);
    else if (col === 0 && text.length < 45 && /^\p{Lu}\p{Ll}{2}/u.test(text)) texts.labels.push(text);
  }
  return texts;
}

/** Draws tables from `markups`, and prose and labels from their cells. Without any, it invents all three. */
export function pageSource(markups: readonly MarkupTable[] = []): PageSource {
  const tables = markups.filter((markup) => !listsPages(markup));
  const sentences = tables.flatMap((table) => textsOf(table).sentences);
  const labels = tables.flatMap((table) => textsOf(table).labels);
  const draw = (random: Random, texts: string[]): string | undefined =>
    random.chance(Math.min(0.8, texts.length / ENOUGH_TEXT))
      ? printable(random.pick(texts)).replace(/\s+/g, ' ')
      : undefined;
  return {
    table: (random) => (tables.length > 0 ? random.pick(tables) : generateMarkup(random)),
    sentence: (random) => draw(random, sentences)?.replace(/[.;:,]?$/, '.') ?? sentence(random),
    label: (random) => draw(random, labels) ?? phrase(random, random.integer(1, 2)),
  };
}
