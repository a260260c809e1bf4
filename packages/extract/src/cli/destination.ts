import type { Outcome, Task } from './job';

/** Where a batch's results go. */
export interface Destination {
  tasks: Task[];
  /** Inputs that an earlier run has done. */
  skipped: number;
  /** Called as soon as a task is done. */
  record?(task: Task, outcome: Outcome): void;
  /** Called for each task that succeeded, in the order of the inputs. */
  deliver?(outcome: Outcome): Promise<void>;
  finish?(): Promise<void>;
}
