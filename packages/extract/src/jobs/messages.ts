import type { Progress } from '../core';
import type { Pack } from './page-share';
import type { Job, Outcome } from './types';

/** A worker's one argument, as JSON. */
export interface WorkerSetup {
  threads: number;
  graceful?: boolean;
  share?: boolean;
}

/** What a worker does at one time: a whole job, some of its pages, or the result from all its pages. */
export type Task =
  | { type: 'job'; job: Job }
  | { type: 'pages'; job: Job; pages: number[] }
  | { type: 'assemble'; job: Job; packs: Pack[] };

/** How a task ends. A job that was split ends with the pages that it kept. */
export type Answer = { type: 'outcome'; outcome: Outcome } | { type: 'packs'; packs: Pack[] };

/** `split` asks a busy worker for half of the pages that it has not begun, or for `all`. */
export type ToWorker = Task | { type: 'split'; all?: boolean };

export type FromWorker =
  | Answer
  | { type: 'ready' }
  /** `spare` is the seconds of work that the worker could give up. */
  | { type: 'progress'; progress?: Progress; spare?: number }
  | { type: 'split'; pages: number[]; spare: number };
