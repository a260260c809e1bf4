import type { Job, Outcome } from '../jobs';
import type { Input } from './inputs';

/** Where a batch's results go. */
export interface Destination {
  /** The inputs that are still to do. */
  inputs: Input[];
  /** Inputs that an earlier run has done. */
  skipped: number;
  /** What each job is to give. */
  output: Job['output'];
  /** Called as soon as an input has succeeded. It may give a remark for the user. */
  store?(input: Input, outcome: Outcome): Promise<string | undefined>;
  /** Called for each input that succeeded, in the order of the inputs. */
  deliver?(outcome: Outcome): Promise<void>;
  /** Gives the path of the results, if they have one. */
  finish(): Promise<string | undefined>;
  /** Called at the end, also after a failure. */
  close?(): void;
}
