import type { Random } from '@legr/table/internal';
import { maybe, oneOf, times } from '../../chance';
import type { Values } from '../../text/values';
import { phrase } from '../../text/vocabulary';
import { sectionOf, type Entry, type Rows } from '../draft';
import { headerTree } from '../header-tree';

/** Writes an estimate, and what stands in the row under it: its error, its t value or its interval. */
function estimateFormat(random: Random): () => [estimate: string, error: string] {
  const [places, bare, starred] = [random.pick([2, 3, 3, 4]), random.chance(0.15), random.chance(0.8)];
  const form = oneOf(random, '(#)|(#)|(#)|(#)|[#]|[#, #]|(#–#)');
  const figure = (least: number): string => {
    const text = (random.between(least, 1) * random.pick([0.1, 1, 1, 5])).toFixed(places);
    return bare ? text.replace(/^(-?)0\./, '$1.') : text;
  };
  return () => [
    figure(-0.7) + (starred ? '*'.repeat(random.pick([0, 0, 1, 2, 3])) : ''),
    form.replace(/#/g, () => figure(0)),
  ];
}

/** The results of several models side by side. Each estimate has its error in a row of its own. */
export function estimates(random: Random, values: Values, length: number): Rows {
  const models = random.integer(2, 8);
  const numbering = oneOf(random, '(#)|(#)|Model #|#');
  const header: Entry[][] = [
    ...(random.chance(0.6) ? headerTree(random, [''], models, models > 3 ? random.integer(1, 2) : 1) : []),
    [oneOf(random, '||Variable'), ...times(models, (col) => numbering.replace('#', String(col + 1)))],
  ];
  const estimate = estimateFormat(random);
  const [sparse, missing] = [random.pick([0, 0, 0.2, 0.5]), oneOf(random, '|||-|–')];
  const [errorLabel, sections] = [oneOf(random, '|||||||SE|p value'), random.chance(0.25)];
  const body = times(Math.ceil(length / 2), (term): Entry[][] => {
    const pairs = times(models, (col) =>
      col < models - 1 && random.chance(sparse) ? [missing, ''] : estimate(),
    );
    return [
      ...(sections ? maybe(random, term === 0 ? 1 : 0.3, sectionOf(phrase(random, 2), models + 1)) : []),
      [{ text: phrase(random, random.integer(1, 2)), align: 'left' }, ...pairs.map(([text]) => text)],
      [{ text: errorLabel, align: 'left' }, ...pairs.map(([, text]) => text)],
    ];
  }).flat();
  const summary = (labels: string, value: () => string): Entry[][] =>
    maybe(random, 0.7, [{ text: oneOf(random, labels), align: 'left' }, ...times(models, value)]);
  return {
    headerRows: header.length,
    rows: [
      ...header,
      ...body,
      ...summary('Controls|Fixed effects|Year effects', () => oneOf(random, 'Yes|Yes|No')),
      ...summary('Observations|N', () => values.number(50_000)),
      ...summary('R-squared|R²|Adjusted R²', () => random.between(0, 1).toFixed(3)),
    ],
  };
}
