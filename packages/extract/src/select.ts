import { matchesTable, type Result } from '@legr/table';

export interface SelectOptions {
  /** Keeps the tables whose title, units, introduction or header holds this text, in any letter case. */
  match?: string;
  /** Leaves out the tables whose confidence is below this. The result's `tablesLeftOut` counts them. */
  minConfidence?: number;
}

/** The result with only the tables that are asked for, and the number that each had among all, from 1. */
export function selectTables(
  all: Result,
  { match, minConfidence = 0 }: SelectOptions,
): { result: Result; numbers: number[] } {
  const matching = [...all.tables.entries()].filter(([, table]) => !match || matchesTable(table, match));
  const kept = matching.filter(([, { confidence = 1 }]) => confidence >= minConfidence);
  const tablesLeftOut = matching.length - kept.length;
  return {
    result: { ...all, ...(tablesLeftOut > 0 && { tablesLeftOut }), tables: kept.map(([, table]) => table) },
    numbers: kept.map(([index]) => index + 1),
  };
}
