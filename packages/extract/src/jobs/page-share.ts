import type { PageResult } from '../core';
import { pageRanges } from './tally';

/** Pages wait as bytes in packs of this many, which take a fraction of the objects' memory. */
const PACK = 100;
/** What a page with a text layer takes, until the share's own pages have been timed. */
export const SECONDS_A_PAGE = 0.02;

/** Consecutive pages that were read. As bytes they are JSON: other workers are idle while it is parsed, and V8's own format is slower. */
export interface Pack {
  count: number;
  pages: PageResult[] | Uint8Array;
}

export function* unpack(packs: Iterable<Pack>): Generator<PageResult> {
  for (const { pages } of packs)
    yield* Array.isArray(pages) ? pages : JSON.parse(new TextDecoder().decode(pages));
}

/** The pages of a PDF that one worker is to read, and those that it has read. It can hand later ones to another. */
export class PageShare {
  private readonly packs: Pack[] = [];
  private readonly loose: PageResult[] = [];
  private count = 0;
  /** The first page is not timed, since it also loads the models. */
  private firstDone = 0;

  /** `numbers` are in rising order. `isPart` says that another worker has other pages of the job. */
  constructor(
    private readonly numbers: number[],
    public isPart = false,
  ) {}

  get isDone(): boolean {
    return this.count >= this.numbers.length;
  }

  /** About how many seconds the pages that are not yet begun will take. */
  get spare(): number {
    const timed = (performance.now() - this.firstDone) / 1000 / (this.count - 1);
    return this.notBegun * (this.count > 1 ? timed : SECONDS_A_PAGE);
  }

  /** As the option `pages`. */
  get ranges(): string {
    return pageRanges(this.numbers);
  }

  add(page: PageResult): void {
    if (this.count++ === 0) this.firstDone = performance.now();
    if (this.loose.push(page) === PACK) this.seal();
  }

  /** Gives up the later half of the pages that are not yet begun, or `all` of them. */
  split(all = false): number[] {
    const given = this.numbers.splice(this.numbers.length - Math.ceil(this.notBegun / (all ? 1 : 2)));
    this.isPart ||= given.length > 0;
    return given;
  }

  /** All that was read. That of a part is for another process. */
  finish(): Pack[] {
    if (this.isPart) this.seal();
    return [...this.packs, { count: this.loose.length, pages: this.loose }];
  }

  private seal(): void {
    this.packs.push({ count: this.loose.length, pages: Buffer.from(JSON.stringify(this.loose.splice(0))) });
  }

  private get notBegun(): number {
    return Math.max(0, this.numbers.length - this.count - 1);
  }
}
