import type { Progress } from '../core';
import type { Output } from './streams';

const CLEAR_LINE = '\r\x1b[K';

export const count = (amount: number, noun: string): string => `${amount} ${noun}${amount === 1 ? '' : 's'}`;

/** Messages on standard error and, on a terminal, a status line under them. */
export class StatusLine {
  private readonly started = performance.now();
  private done = 0;
  private shown = false;

  constructor(
    private readonly stream: Output,
    private readonly total: number,
  ) {}

  /** Shows the input that the batch is waiting for. */
  show(path: string, progress?: Progress): void {
    if (!this.stream.isTTY) return;
    const seconds = (((performance.now() - this.started) / this.done) * (this.total - this.done)) / 1000;
    const left = seconds < 90 ? `${Math.ceil(seconds)} s` : `${Math.round(seconds / 60)} min`;
    const parts = [
      this.total > 1 && `${this.done} of ${this.total} done`,
      this.done >= 3 && `about ${left} left`,
      progress?.pageCount && `page ${progress.page} of ${progress.pageCount}`,
      path,
    ];
    const width = (this.stream.columns || 80) - 1;
    this.stream.write(CLEAR_LINE + parts.filter(Boolean).join(', ').slice(0, width));
    this.shown = true;
  }

  advance(): void {
    this.done++;
  }

  clear(): void {
    if (this.shown) this.stream.write(CLEAR_LINE);
    this.shown = false;
  }

  say(message: string): void {
    this.clear();
    this.stream.write(`${message}\n`);
  }
}
