import type { PageResult } from '../core';
import { pageRanges } from './tally';

/** Pages wait as bytes in packs of this many, which take a fraction of the objects' memory. */
const PACK = 100;
/** What a page with a text layer takes, until the share's own pages have been timed. */
export const SECONDS_A_PAGE = 0.02;

/** Consecutive pages that were read, as JSON: the other workers are idle while it is parsed, and V8's own format is slower. */
export type Pack = Uint8Array;

export function* unpack(packs: Iterable<Pack>): Generator<PageResult> {
  for (const pack of packs) yield* JSON.parse(new TextDecoder().decode(pack)) as PageResult[];
}

/** The pages of a PDF that one worker is to read, and those that it has read. It can hand later ones to another. */
export class PageShare {
  /** Whether some of its pages went to another worker. */
  wasSplit = false;
  private readonly packs: Pack[] = [];
  private loose: PageResult[] = [];
  private count = 0;
  /** The first page is not timed, since it also loads the models. */
  private firstDone = 0;

  /** `numbers` are in rising order. */
  constructor(private readonly numbers: number[]) {}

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
    if (this.loose.push(page) === PACK) this.pack();
  }

  /** Gives up the later half of the pages that are not yet begun, or `all` of them. */
  split(all = false): number[] {
    const given = this.numbers.splice(this.numbers.length - Math.ceil(this.notBegun / (all ? 1 : 2)));
    this.wasSplit ||= given.length > 0;
    return given;
  }

  /** All that was read, for another process. */
  pack(): Pack[] {
    this.packs.push(Buffer.from(JSON.stringify(this.loose)));
    this.loose = [];
    return this.packs;
  }

  *pages(): Generator<PageResult> {
    yield* unpack(this.packs);
    yield* this.loose;
  }

  private get notBegun(): number {
    return Math.max(0, this.numbers.length - this.count - 1);
  }
}
