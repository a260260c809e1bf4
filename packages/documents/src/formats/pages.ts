import type { Segment } from '@legr/table';
import type { FilePage, Placement } from './types';

/** Collects the pages of a format that lists all segments in one sequence. */
export class PageList {
  private readonly byNumber = new Map<number, FilePage>();

  constructor(private readonly placeOn: Placement) {}

  /** The page, which counts as covered from now on. */
  page(number: number): FilePage {
    const page = this.byNumber.get(number) ?? { number, segments: [] as Segment[], placeOn: this.placeOn };
    this.byNumber.set(number, page);
    return page;
  }

  all(): FilePage[] {
    return [...this.byNumber.values()];
  }
}
