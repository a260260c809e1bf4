import type { Random } from '@legr/table/internal';

const list = (words: string): string[] => words.split(' ');

const NOUNS = list(
  'income rate sample group level cost share index revenue age weight score region sector method period value ' +
    'treatment response population employment expenditure education emissions capacity assets liabilities tax ' +
    'interest services equipment production exposure concentration programme authority students households ' +
    'growth risk yield area price balance support research transport energy water health trade land staff ' +
    'administration investment consumption temperature requirement distribution application assessment data',
);
const ADJECTIVES = list(
  'annual net gross mean public private other current national average primary secondary foreign domestic ' +
    'operating estimated adjusted high low new rural urban general relative maximum initial long-term full-time',
);
const VERBS = list(
  'is was are were includes shows increased fell exceeds covers requires affects remains reflects',
);
const LINKS = list('of of in in for and and to with by from on per under between during or');

export const capitalized = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

function nounPhrase(random: Random): string {
  const noun = random.pick(NOUNS);
  return random.chance(0.45) ? `${random.pick(ADJECTIVES)} ${noun}` : noun;
}

/** A label such as "Net income of rural households", of `parts` noun phrases. */
export function phrase(random: Random, parts: number): string {
  let text = nounPhrase(random);
  while (--parts > 0)
    text += ` ${random.pick(LINKS)} ${random.chance(0.35) ? 'the ' : ''}${nounPhrase(random)}`;
  return capitalized(text);
}

export function sentence(random: Random): string {
  const clause = (): string =>
    `${phrase(random, random.integer(1, 3))} ${random.pick(VERBS)} ${phrase(random, random.integer(1, 3))}`.toLowerCase();
  const aside = random.weighted([
    ['', 6],
    [` in ${random.integer(1985, 2030)}`, 1],
    [` by ${random.between(0, 60).toFixed(1)} percent`, 1],
    [` (${random.integer(2, 98)}%)`, 1],
  ]);
  const rest = random.chance(0.4) ? `, ${random.pick(list('and but while although which'))} ${clause()}` : '';
  return `The ${clause()}${aside}${rest}.`;
}

export const groupThousands = (digits: string, separator = ','): string =>
  digits.replace(/\B(?=(\d{3})+$)/g, separator);

/** A maker of figures that all have one format, as those of a column do. */
export function figureFormat(random: Random): () => string {
  const [scale, places] = [10 ** random.integer(0, 3), random.integer(0, 3)];
  const real = (): string => (scale * random.next() ** 2).toFixed(scale === 1 ? places || 2 : places);
  const count = (): string => groupThousands(String(Math.round(scale * 300 * random.next() ** 3)));
  const percent = (): string => random.between(0, 100).toFixed(places % 2);
  return random.weighted([
    [real, 4],
    [count, 4],
    [percent, 2],
    [() => `${percent()}%`, 1],
    [() => `${count()} (${percent()})`, 1],
    [() => `${real()} ± ${real()}`, 1],
    [() => `${real()} (${real()}–${real()})`, 0.7],
    [() => (random.chance(0.3) ? `−${real()}` : real()), 1],
    [() => (random.chance(0.2) ? `$(${count()})` : `$${count()}`), 1],
    [() => (random.chance(0.3) ? '<0.001' : random.next().toFixed(3)), 0.7],
  ]);
}
