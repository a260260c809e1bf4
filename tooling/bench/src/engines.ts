import type { Table } from '@legr/table';
import { extractAll } from './extracted';

/** Gives each file's tables, with default settings. A file that it refuses has none. */
export type Engine = (files: readonly string[]) => Table[][] | Promise<Table[][]>;

export const ENGINES: Record<string, Engine> = {
  legr: (files) => extractAll(files).map(({ tables }) => tables),
};
