import type { ErrorCode, Result } from '@legr/table';
import type { Progress } from '../core';
import type { Recipe } from './recipe';

/** One input to extract. It is plain data, so it can go to another process or machine. */
export interface Job {
  /** The input's name in results and messages. */
  source: string;
  /** A path, or the file's content. */
  input: string | Uint8Array;
  segments?: string | Uint8Array;
  recipe: Recipe;
  password?: string;
  /** Seconds, counted from when a worker starts on the job. */
  timeout?: number;
  /**
   * What the outcome holds:
   * - `document`: `content`, which is what the command prints for this input alone;
   * - `section`: `content`, which is this input's part of the text for several;
   * - `files`: `files`, which are what `--out` writes;
   * - `result`: `result`;
   * - `tables`: `result`, without its segments, and `tableNumbers`.
   */
  output: 'document' | 'section' | 'files' | 'result' | 'tables';
  /** Names a section. */
  heading?: string;
}

export type Content = string | Uint8Array;
/** `ending` follows the input's name: `.json`, `.table-2.csv`. */
export type OutputFile = [ending: string, content: Content];

export interface JobError {
  code: ErrorCode | 'INTERNAL';
  /** Names the file and the cause. */
  message: string;
}

export interface Outcome {
  error?: JobError;
  tableCount: number;
  /** Pages that were read. */
  pageCount: number;
  /** As in the result. */
  unreadPages?: number[];
  tablesLeftOut?: number;
  /** How many of the tables, and of their cells, a person should check. */
  doubtfulTables?: number;
  doubtfulCells?: number;
  /** With `numbers`: the cells in columns of figures that stay text. */
  unreadFigures?: number;
  /** The number that each table has among all of the file, from 1. */
  tableNumbers?: number[];
  content?: Content;
  files?: OutputFile[];
  result?: Result;
}

export interface RunOptions {
  signal?: AbortSignal;
  /** `run` waits for it, but a pool's worker does not. If it throws, the job ends and `run` rejects with that error. */
  onProgress?: (progress: Progress) => void | Promise<void>;
}

/** Where jobs are done: this process, a pool of processes, or a queue. */
export interface Runner {
  /** How many calls of `run` a batch should keep open at once. It may change. */
  readonly capacity: number;
  /** A job that fails is an outcome with `error`. This rejects only on an abort, or when no job can be done any more. */
  run(job: Job, options?: RunOptions): Promise<Outcome>;
  /** Lets the accepted jobs finish. */
  close(): Promise<void>;
}
