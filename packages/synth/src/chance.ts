import type { Random } from '@legr/table/internal';

/** Picks a key with a probability in proportion to its value. */
export function choose<K extends string>(random: Random, weights: Partial<Record<K, number>>): K {
  return random.weighted(Object.entries(weights) as [K, number][]);
}

/** Uniform in the logarithm, for quantities whose small values matter as much as their large ones. */
export const spread = (random: Random, low: number, high: number): number =>
  low * (high / low) ** random.next();

export function times<T>(count: number, make: (index: number) => T): T[] {
  const made: T[] = [];
  for (let index = 0; index + 1 <= count; index++) made.push(make(index));
  return made;
}

/** Picks one of the alternatives that `|` separates. */
export const oneOf = (random: Random, alternatives: string): string => random.pick(alternatives.split('|'));

/** A list that holds `item` with this probability, and is otherwise empty. For spreading into another list. */
export const maybe = <T>(random: Random, probability: number, item: T): T[] =>
  random.chance(probability) ? [item] : [];
