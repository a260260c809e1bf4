import { enclose, padBox, type Box, type Random } from '@legr/table/internal';
import type { PageSample } from '@legr/datasets';
import { choose, spread } from '../chance';
import { capture, pickWordBox } from '../render/capture';
import type { RenderOptions } from '../render/render-table';
import { mirror, type Scene, type Word } from '../render/scene';
import { filingPage, invoicePage, letterPage, receipt, statementPage } from './kinds/business';
import { formPage } from './kinds/forms';
import { clipping, croppedTable, listingPage, panelsPage, reportPage } from './kinds/reports';
import { slidePage } from './kinds/slide';
import { onPaper, type Composition, type Paper } from './paper';
import { verticalProse } from './prose';
import type { PageSource } from './source';
import { pickTheme, type Theme } from './theme';

/** How often each kind of page is drawn. The package's README describes them. */
const KIND_WEIGHTS = {
  sheet: 42,
  panels: 24,
  statement: 12,
  invoice: 9,
  listing: 7,
  filing: 7,
  form: 4,
  letter: 2,
  slide: 2,
  receipt: 3,
  table: 4,
  clipping: 3,
  vertical: 2,
};

export type PageKind = keyof typeof KIND_WEIGHTS;

export interface PageOptions extends RenderOptions {
  /** Default: a random one, most often a `sheet` of a report. */
  kind?: PageKind;
}

const OFFICE: Paper = { textSize: [8, 11], landscape: 0.03, furnished: 0.2, widestMargin: 70 };

function sheet(theme: Theme): Composition {
  const columns = theme.random.chance(0.06) ? 3 : theme.random.integer(1, 2);
  const paper: Paper =
    columns === 1
      ? { textSize: [9, 12], landscape: 0.13, furnished: 1, widestMargin: 92 }
      : { textSize: [7.8, 10.2], landscape: 0.13, furnished: 1, widestMargin: 62 };
  return onPaper(theme, paper, (_, width, room) => reportPage(theme, width, room, columns));
}

const COMPOSERS: Record<PageKind, (theme: Theme) => Composition> = {
  sheet,
  invoice: (theme) => onPaper(theme, OFFICE, invoicePage),
  statement: (theme) => onPaper(theme, OFFICE, statementPage),
  letter: (theme) => onPaper(theme, OFFICE, letterPage),
  form: (theme) => onPaper(theme, { ...OFFICE, furnished: 0.6 }, formPage),
  slide: (theme) =>
    onPaper(theme, { textSize: [13, 19], landscape: 1, furnished: 0.6, widestMargin: 60 }, slidePage),
  panels: (theme) => onPaper(theme, { ...OFFICE, landscape: 0.3, furnished: 0.6 }, panelsPage),
  filing: (theme) => onPaper(theme, { ...OFFICE, furnished: 0.9 }, filingPage),
  receipt: (theme) => ({ block: receipt(theme) }),
  vertical: (theme) => onPaper(theme, { ...OFFICE, textSize: [10, 14] }, verticalProse),
  listing: (theme) => onPaper(theme, { ...OFFICE, landscape: 0.5, furnished: 0.7 }, listingPage),
  table: (theme) => ({ block: croppedTable(theme) }),
  clipping: (theme) => ({ block: clipping(theme) }),
};

/** A page as it is laid out, before any part of it is captured. */
export function composeScene(
  source: PageSource,
  random: Random,
  options: PageOptions,
): Composition & { scene: Scene; em: number } {
  const kind = options.kind ?? choose(random, KIND_WEIGHTS);
  const em = options.textSize ?? spread(random, 10, 22);
  const theme = pickTheme(source, random, options, em);
  const { block, paper } = COMPOSERS[kind](theme);
  if (theme.language.rightToLeft) mirror(block.scene, paper?.[2] ?? 0);
  return { block, paper, scene: block.scene, em };
}

/** Composes a page with its tables marked, with a segment for each word. Only `image()` paints. */
export function composePage(source: PageSource, random: Random, options: PageOptions = {}): PageSample {
  const { block, paper, scene, em } = composeScene(source, random, options);
  const wordBox = pickWordBox(random, options.boxes);
  const parts = paper ? [] : [...scene.lines, ...scene.fills, ...scene.embedded].map(({ box }) => box);
  const view =
    paper ??
    padBox(enclose([...scene.words.map(wordBox), ...parts]) ?? [0, 0, em, em], em * 3 * random.next() ** 2);
  const drawing = capture(scene, view, { wordBox, paper: 255, em });
  const indexOf = new Map(scene.words.map((word, index) => [word, index]));
  const indices = (words: Word[]): number[] => words.map((word) => indexOf.get(word) as number);
  const tables = block.tables.map(({ body, caption, notes }) => {
    const segments = indices(body);
    const box = enclose(segments.map((index) => drawing.segments[index].box)) as Box;
    return { box, segments, caption: indices(caption), notes: indices(notes) };
  });
  const id = `page-${random.integer(0, 2 ** 31).toString(36)}`;
  return { id, document: id, ...drawing, graphics: drawing.graphics(), tables };
}
