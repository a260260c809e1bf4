import type { Random } from '@legr/table/internal';
import { DOMAINS, type MarkupTable } from '@legr/datasets/markup';
import { spread } from '../chance';
import { pickValues, type Values } from '../text/values';
import { draftOf, type Draft, type Genre, type Rows } from './draft';
import { financial, invoice, statement, totals } from './genres/accounts';
import { estimates } from './genres/estimates';
import { checklist, form, keyValues, oneRow } from './genres/fields';
import { oneColumn, register, results, textTable } from './genres/lists';
import { statistics } from './genres/statistics';
import { schedule, timetable, words } from './genres/times';

/** Writes a table with about `length` rows in its body. */
export type Writer = (random: Random, values: Values, length: number) => Rows;

interface Recipe {
  write: Writer;
  /** How often the genre is picked. */
  weight: number;
  domain: MarkupTable['domain'];
  length: [least: number, most: number];
}

const RECIPES: Record<Genre, Recipe> = {
  invoice: { write: invoice, weight: 14, domain: 'finance', length: [1, 14] },
  totals: { write: totals, weight: 3, domain: 'finance', length: [2, 6] },
  statement: { write: statement, weight: 8, domain: 'finance', length: [3, 24] },
  financial: { write: financial, weight: 4, domain: 'finance', length: [3, 30] },
  results: { write: results, weight: 8, domain: 'general', length: [4, 28] },
  keyValues: { write: keyValues, weight: 12, domain: 'general', length: [2, 14] },
  form: { write: form, weight: 5, domain: 'general', length: [2, 12] },
  checklist: { write: checklist, weight: 4, domain: 'general', length: [3, 14] },
  timetable: { write: timetable, weight: 6, domain: 'statistics', length: [5, 28] },
  schedule: { write: schedule, weight: 2, domain: 'general', length: [3, 10] },
  words: { write: words, weight: 11, domain: 'general', length: [3, 20] },
  statistics: { write: statistics, weight: 16, domain: 'statistics', length: [3, 32] },
  estimates: { write: estimates, weight: 8, domain: 'statistics', length: [3, 26] },
  register: { write: register, weight: 10, domain: 'general', length: [2, 26] },
  text: { write: textTable, weight: 13, domain: 'general', length: [2, 12] },
  oneColumn: { write: oneColumn, weight: 2, domain: 'general', length: [3, 12] },
  oneRow: { write: oneRow, weight: 3, domain: 'general', length: [1, 1] },
};

export const GENRES = Object.keys(RECIPES) as Genre[];
const GENRE_WEIGHTS = GENRES.map((genre) => [genre, RECIPES[genre].weight] as const);

const pickId = (random: Random): string => `generated-${random.integer(0, 2 ** 31).toString(36)}`;

/** Invents a table of one genre. Each option overrides the genre's own choice. */
export function generateDraft(
  random: Random,
  genre: Genre = random.weighted(GENRE_WEIGHTS),
  options: { values?: Values; length?: number; write?: Writer } = {},
): Draft {
  const recipe = RECIPES[genre];
  const {
    values = pickValues(random),
    length = Math.round(spread(random, ...recipe.length)),
    write = recipe.write,
  } = options;
  return draftOf(write(random, values, length), { id: pickId(random), domain: recipe.domain, genre });
}

/** Invents a table: an invoice's items, a statement, a form, a timetable, statistics, a report's table and so on. */
export function generateMarkup(random: Random): MarkupTable {
  if (random.chance(0.9)) return generateDraft(random);
  // Without its genre, a table is styled and labelled as real markup is.
  const domain = random.pick(DOMAINS);
  const draft = generateDraft(random, domain === 'general' ? 'text' : 'statistics');
  delete draft.genre;
  return { ...draft, domain };
}
