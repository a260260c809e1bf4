import type { Progress } from '../core';
import type { Answer, Task } from './messages';
import type { Job, Outcome, RunOptions } from './types';

/** A task of a call. `first` is its first page, or 0 for the task that the call began with. */
export interface Assignment {
  call: Call;
  task: Task;
  first: number;
  answer?: Answer;
}

/** One call of a pool's `run`, and the assignments that its job has been split into. */
export class Call {
  readonly outcome: Promise<Outcome>;
  resolve!: (outcome: Outcome) => void;
  reject!: (reason: unknown) => void;
  timer?: NodeJS.Timeout;
  /** Resolves once every call of `onProgress` so far has returned or failed. */
  reported = Promise.resolve();
  private assignments: Assignment[] = [];
  private furthest = 0;

  constructor(
    readonly job: Job,
    private readonly onProgress: RunOptions['onProgress'],
  ) {
    this.outcome = new Promise((resolve, reject) => Object.assign(this, { resolve, reject }));
  }

  add(task: Task): Assignment {
    const assignment = { call: this, task, first: task.type === 'pages' ? task.pages[0] : 0 };
    this.assignments.push(assignment);
    return assignment;
  }

  /** Where several workers read, `page` rises by one for each page that any of them finishes. */
  report(progress: Progress): void {
    this.furthest = this.assignments.length > 1 ? this.furthest + 1 : progress.page;
    const tell = async (): Promise<void> => this.onProgress?.({ ...progress, page: this.furthest });
    this.reported = Promise.all([this.reported, tell().catch(this.reject)]).then(() => undefined);
  }

  /**
   * Takes an assignment's answer, and gives what follows from it: the job's outcome, the assignment that assembles its pages, or
   * nothing yet. Of several failures the one on the earliest page counts, as it would for one worker.
   */
  take(assignment: Assignment, answer: Answer): { outcome?: Outcome; next?: Assignment } {
    assignment.answer = answer;
    const packs = [];
    for (const { answer: given } of this.assignments.sort((a, b) => a.first - b.first)) {
      if (given?.type !== 'packs') return { outcome: given?.outcome };
      packs.push(...given.packs);
    }
    this.assignments = [];
    return { next: this.add({ type: 'assemble', job: this.job, packs }) };
  }
}
