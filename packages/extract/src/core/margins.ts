import { centreY, type Box } from '@legr/table/internal';
import { boxOf, isFilled } from './cells';
import type { PageResult, PageTable } from './page-result';
import { heightOf, PageText, type Phrase } from './page-text';
import { gist, isDated, tableLabel } from './wording';

/** As shares of the page's height: the margins at its head and foot, and how far a letterhead or a footer may reach. */
const MARGIN = 0.12;
/** Text that ends above this is too high to be anything but a running head. */
export const HEAD = 0.07;
/** Text of this many times the height of a table's is a title. */
export const LARGE_TYPE = 1.25;
const REACH = { head: 0.35, foot: 0.2 };
const PAGE_NUMBER =
  /\b(?:page|p\.|seite|p[aá]gina|стр\.)\s*:?\s*\d+(?:\s*(?:of|von|de|sur|di|из|\/)\s*\d+)?|\|\s*\d+$|^\d+\s*\|/gi;
const BARE_NUMBER =
  /^[\s\p{P}|]{0,4}(?:(?:[A-Z]{1,3}-|\d\d?-)?\d{1,4}(?:\s*(?:of|\/)\s*\d+)?|[ivx]{1,5})[\s\p{P}|]{0,4}$/u;

/** How far a box is from the nearer of the page's head and foot, as a share of its height. Negative at the foot. */
function depth({ height }: PageResult, box: Box): number {
  const middle = centreY(box) / height;
  return middle < 0.5 ? middle : middle - 1;
}

/** What stays the same from page to page. A footer's numbers may all change, but those of a head may be a table's date. */
function constantPart(phrase: Phrase, isFoot: boolean): string {
  return (phrase.constant ??= gist(phrase.text.replace(isFoot ? /\d/g : PAGE_NUMBER, '')));
}

/** The last three pages, which tell running heads, footers and page numbers from the text. */
export class Margins {
  private texts: PageText[] = [];

  /** The page before one of the last two, if that was read. */
  before(text: PageText): PageText | undefined {
    return this.texts[this.texts.indexOf(text) - 1];
  }

  add(page: PageResult): PageText {
    const text = new PageText(page);
    const follows = this.texts.at(-1)?.page.number === page.number - 1;
    this.texts = [...(follows ? this.texts.slice(-2) : []), text];
    return text;
  }

  /** Makes the test of whether a phrase of a page is no part of its content. */
  runningIn(text: PageText): (phrase: Phrase) => boolean {
    const recurs = (phrase: Phrase): boolean => this.recurs(text, phrase, (other) => other.phrases);
    const captions = new Set(
      text.page.tables.flatMap(({ captionWords, liftedWords }) => [...captionWords, ...liftedWords]),
    );
    return (phrase) => {
      // Two tables may have the same title at the same height.
      if (captions.has(phrase.segments[0]) && phrase.box[3] > HEAD * text.page.height) return false;
      if (Math.abs(depth(text.page, phrase.box)) > MARGIN) return recurs(phrase);
      if (/\d/.test(phrase.text) && gist(phrase.text.replace(PAGE_NUMBER, '')) === '') return true;
      if (!BARE_NUMBER.test(phrase.text) || isDated(phrase))
        return recurs(phrase) || this.isFirstHead(text, phrase);
      // Beside other content, a number is a cell.
      const level = text.phrases.filter(
        (other) => other !== phrase && Math.abs(other.box[3] - phrase.box[3]) < heightOf(phrase) / 2,
      );
      return level.every((other) => recurs(other) || this.isFirstHead(text, other));
    };
  }

  /** A page's tables without a letterhead or a footer that is laid out as one. */
  contentTables(text: PageText): PageTable[] {
    const { tables } = text.page;
    if (tables.length < 2) return tables;
    const asPhrase = ({ cells }: PageTable): Phrase => {
      const filled = cells.filter(isFilled);
      return { text: filled.map((cell) => cell.text).join(' '), box: boxOf(filled), segments: [] };
    };
    const others = new Map(this.texts.map((other) => [other, other.page.tables.map(asPhrase)]));
    const content = tables.filter(
      (table) => !this.recurs(text, asPhrase(table), (other) => others.get(other) ?? []),
    );
    return content.length > 0 ? content : tables;
  }

  /** A document's first page often lacks the running head, so on its second nothing shows that one recurs. */
  private isFirstHead(text: PageText, { box, text: words, segments }: Phrase): boolean {
    const isHigh = (other: Box): boolean => other[3] < HEAD * text.page.height;
    const [first, second] = this.texts;
    return (
      this.texts.length === 2 &&
      text === second &&
      isHigh(box) &&
      tableLabel(words) === undefined &&
      text.page.tables.every((table) => text.size(segments) < LARGE_TYPE * text.sizeOf(table)) &&
      !first.page.segments.some((word) => isHigh(word.box))
    );
  }

  /** Whether a neighbouring page has the same at the same height. Facing pages may differ in their margins. */
  private recurs(text: PageText, phrase: Phrase, phrasesOf: (other: PageText) => Phrase[]): boolean {
    const own = depth(text.page, phrase.box);
    if (own > REACH.head || own < -REACH.foot) return false;
    return this.texts.some((other) => {
      const apart = Math.abs(other.page.number - text.page.number);
      if (apart === 0 || (apart > 1 && Math.abs(own) > MARGIN)) return false;
      const slack = Math.abs(own) > MARGIN ? 0.01 : 0.04;
      return phrasesOf(other).some((twin) => {
        const theirs = depth(other.page, twin.box);
        return (
          theirs * own > 0 &&
          Math.abs(theirs - own) < slack &&
          (twin.text === phrase.text || constantPart(twin, own < 0) === constantPart(phrase, own < 0))
        );
      });
    });
  }
}
