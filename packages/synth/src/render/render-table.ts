import { enclose, InputError, tile, type Box, type Cell, type Random } from '@legr/table/internal';
import type { Sample } from '@legr/datasets';
import type { MarkupTable } from '@legr/datasets/markup';
import { spread } from '../chance';
import { canonicalize, headerDepth, rewriteSpans } from '../markup/canonicalize';
import type { Draft } from '../markup/draft';
import { type Language, pickLanguage } from '../text/language';
import { capture, pickWordBox, type BoxKind } from './capture';
import { pickFamily, type Families, type FontSet } from './fonts';
import { applyHouseStyle } from './house-style';
import { layoutTable } from './layout';
import type { Look } from './ruling';
import { mirror } from './scene';
import { dropHiddenSpans, rewritesFor } from './shown-spans';
import { pickStyle } from './style';

export interface RenderOptions {
  /** Default: `train`. */
  fonts?: FontSet | Families;
  /** Default: `font` for seven drawings in ten, else `ink`. */
  boxes?: BoxKind;
  /** The family of ruling for tables. Default: one picked to suit the table's domain. */
  look?: Look;
  /** Pixels to the em. Default: from 8 to 28, and less for very long text. */
  textSize?: number;
  /** The chance that the text is rewritten to look like another language. Default: from 0.08 to 0.45, by kind. */
  foreign?: number;
  /** Rewrites the text, in place of a language picked by that chance. */
  language?: Language;
}

function pickTextSize(random: Random, markup: MarkupTable): number {
  const characters = markup.cells.reduce((count, cell) => count + cell.text.length + 8, 0);
  return spread(random, 8, Math.max(10, Math.min(28, 1800 / Math.sqrt(characters))));
}

/** A crop as people and detectors make it: round the text or round the frame, with uneven margins. */
function pickView(random: Random, text: Box, frame: Box, em: number): Box {
  const [x0, y0, x1, y1] = random.chance(0.35) ? text : (enclose([text, frame]) as Box);
  const usual = random.chance(0.6) ? random.between(0.2, 0.8) : random.between(0, 2);
  const margin = (): number => usual * em * random.between(0.7, 1.2);
  return [x0 - margin(), y0 - margin(), x1 + margin(), y1 + margin()];
}

/**
 * Sets a table in a random style, with a segment for each word. Only `image()` paints.
 * A cell spans where rules or centring show it. What they leave open follows `canonicalize`, but only in articles
 * does a label span the blanks under it.
 */
export function renderTable(markup: Draft, random: Random, options: RenderOptions = {}): Sample {
  const size = options.textSize ?? pickTextSize(random, markup);
  const style = pickStyle(random, markup, pickFamily(random, options.fonts), size, options.look);
  const language =
    options.language ??
    pickLanguage(
      random,
      options.foreign ?? (markup.genre ? 0.45 : markup.domain === 'science' ? 0.08 : 0.25),
    );
  const edited = applyHouseStyle(markup, random, language);
  if (edited.cells.every((cell) => cell.text === ''))
    throw new InputError(`table ${markup.id} has no text to render`);
  // Publishers mostly leave blank what the canonical form merges, and so the text mostly stands where they put it.
  const merged = !markup.genre && random.chance(style.look === 'grid' ? 0.3 : 0.4);
  const drawn = dropHiddenSpans(
    merged ? canonicalize(edited) : { ...edited, headerRows: headerDepth(edited) },
    style,
  );
  const labels = rewriteSpans(drawn, rewritesFor(drawn, style));
  const labelOf = new Int32Array(drawn.cells.length).fill(-1);
  labels.cells.forEach(({ sources }, label) => sources.forEach((source) => (labelOf[source] = label)));
  const joined = (a: number, b: number): boolean => labelOf[a] >= 0 && labelOf[a] === labelOf[b];
  const { scene, width, height, cellWords } = layoutTable(drawn, style, random, joined);
  if (language.rightToLeft) mirror(scene, width);

  const wordBox = pickWordBox(random, options.boxes);
  const view = pickView(random, enclose(scene.words.map(wordBox)) as Box, [0, 0, width, height], size);
  const paper = random.chance(0.9) ? 255 : random.integer(246, 254);
  const { segments: words, rules, image } = capture(scene, view, { wordBox, paper, em: size });
  const firsts = [0];
  cellWords.forEach((words, index) => firsts.push(firsts[index] + words.length));
  const cells = labels.cells.map(({ row, col, rowSpan, colSpan, sources, indent }): Cell => {
    const segments: number[] = [];
    for (const source of sources) for (let k = firsts[source]; k < firsts[source + 1]; k++) segments.push(k);
    const text = segments.map((index) => words[index].text).join(' ');
    const box = enclose(segments.map((index) => words[index].box));
    const left = language.rightToLeft ? labels.cols - col - colSpan : col;
    return { row, col: left, rowSpan, colSpan, text, segments, box, ...(indent && { indent }) };
  });
  const table = tile(labels.rows, labels.cols, labels.headerRows, cells);
  return {
    id: markup.id,
    document: markup.document,
    segments: words,
    rules,
    image,
    table,
    marksHeader: true,
  };
}
