import { InputError } from '@legr/table';
import { AS_GIVEN } from './placement';
import type { FilePage, Placement } from './types';

/**
 * Collects a file's pages by the numbers that it states. Replies that were asked for one by one and saved together each
 * count from 1, so a second page 1 follows the last page so far.
 */
export class PageList {
  private readonly byNumber = new Map<number, FilePage>();
  private last = 0;
  private offset = 0;

  constructor(private readonly placeOn: Placement = AS_GIVEN) {}

  /** The page that a word belongs to, which counts as covered from now on. */
  page(stated: number): FilePage {
    return this.find(stated + this.offset) ?? this.start(stated);
  }

  /** A new page, with no words yet. */
  start(stated: number): FilePage {
    return this.add({ number: stated, segments: [], placeOn: this.placeOn });
  }

  add(stated: FilePage): FilePage {
    if (stated.number === 1 && this.find(1 + this.offset)) this.offset = this.last;
    const page = { ...stated, number: stated.number + this.offset };
    if (this.find(page.number)) throw new InputError(`The file describes page ${stated.number} twice.`);
    this.byNumber.set(page.number, page);
    this.last = Math.max(this.last, page.number);
    return page;
  }

  find(number: number): FilePage | undefined {
    return this.byNumber.get(number);
  }

  all(): FilePage[] {
    return [...this.byNumber.values()];
  }
}
