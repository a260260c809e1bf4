import { computed, signal } from '@preact/signals-core';
import { compare, tablesIn } from '../compare';
import { takenWords } from '../edit/tables';
import { keep } from './keeping';
import { table, truths } from './store';

export const ignoreHeader = signal(false);

const shownWords = computed(() => takenWords(table.value ? [table.value] : []));

/** The truth that was given for most of the words of the table in view. */
const ownTruth = computed(() =>
  truths.value.findLast(({ words }) => {
    const shared = words.filter((index) => shownWords.value.has(index)).length;
    return 2 * shared >= Math.max(words.length, shownWords.value.size);
  }),
);

export const truth = computed(() => ownTruth.value?.html ?? '');

export function setTruth(html: string): void {
  const others = truths.value.filter((other) => other !== ownTruth.value);
  truths.value = [...others, { words: [...shownWords.value], html }];
  keep();
}

/** The scores of the table in view, or why its truth gives none. */
export const comparison = computed(() => {
  if (!table.value || truth.value.trim() === '') return undefined;
  try {
    return compare(table.value, tablesIn(truth.value), ignoreHeader.value);
  } catch (error) {
    return error as Error;
  }
});
