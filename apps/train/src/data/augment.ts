import type { Drawing, PageSample, Sample } from '@legr/datasets';
import {
  blankBody,
  cropRows,
  degradeImage,
  dropSegments,
  jitterBoxes,
  padBoxes,
  regroup,
  squeezeColumns,
  tightenBoxes,
} from '@legr/synth';
import type { Example, TableView } from '@legr/model';
import { enclose, isUpright, median, textHeight, type Box, type Random } from '@legr/table/internal';
import { collage } from './collage';
import { withPageOrder, withTableOrder } from './drawing-order';
import { withInventedRules } from './invent-rules';
import { thinRules } from './thin-rules';
import { varyPage } from './vary-page';

/** Varies a table as sources of segments do. `rendered` tables already come with font or ink boxes. */
export function augmentTable(
  original: Sample,
  rendered: boolean,
  maxSegments: number,
  pixels: boolean,
  random: Random,
): Sample {
  // A few stay long, so that the model knows what large tables look like.
  const limit = maxSegments * (random.chance(0.02) ? 5 : random.between(0.3, 1));
  // Words of running text share nodes, so a table of them may keep more.
  const wordsPerCell = original.segments.length / original.table.cells.length;
  // A page break leaves short pieces too. Those of one row would teach that a header and its row are wrapped text.
  const least = Math.min(1, (original.table.headerRows + 2) / original.table.rows);
  const piece = random.chance(0.25) ? random.between(least, 1) * original.segments.length : Infinity;
  const most = Math.min(piece, limit * Math.min(4, Math.max(1, wordsPerCell / 2)));
  let sample = cropRows(withTableOrder(original, random), most, random);
  sample = stretch(sample, random);
  if (!pixels && sample.rules?.some(isUpright)) {
    if (random.chance(0.04)) sample = blankBody(sample, random);
    else if (!rendered && random.chance(0.4)) sample = withFewerRules(sample, random);
  }
  if (random.chance(0.7)) sample = withInventedRules(sample, random);
  if (!pixels && sample.rules && random.chance(rendered ? 0.15 : 0.05))
    sample = squeezeColumns(sample, random.between(0.2, 0.7));
  if (!rendered && random.chance(0.2)) sample = tightenBoxes(sample);
  if (random.chance(0.25)) sample = regroup(sample, random.chance(0.55) ? 'line' : 'cell');
  if (random.chance(0.12)) sample = dropSegments(sample, random.between(0, 0.05), random);
  return augmentDrawing(sample, random);
}

/** Images are padded to the largest of their batch, so one tall table would slow the backbone for all. */
const MAX_TEXT_HEIGHTS = 42;

/** Cuts a table down to about the height that batches with images allow. */
export function shorten(sample: Sample, random: Random): Sample {
  const boxes = sample.segments.map(({ box }) => box);
  const [, top, , bottom] = enclose(boxes) ?? [0, 0, 0, 0];
  const share = (MAX_TEXT_HEIGHTS * median(boxes.map((box) => box[3] - box[1]))) / (bottom - top);
  return share < 1 ? cropRows(sample, share * boxes.length, random) : sample;
}

/** The most text heights in an image that trains. `shorten` cannot cut a wide table, nor one tall row. */
const LARGEST = { width: 220, height: 90 };

/** Whether an example's image would multiply the memory of its whole batch. */
export const isOversized = ({ ink }: Example, textPixels: number): boolean =>
  ink !== undefined && (ink.width > LARGEST.width * textPixels || ink.height > LARGEST.height * textPixels);

/** Varies a page as fonts and sources of segments do. With a `host`, one of its tables goes onto that page. */
export function augmentPage(page: PageSample, random: Random, host?: PageSample): PageSample {
  const varied = varyPage(page, random);
  // Now and then a table is set under itself, where only its header shows that another begins.
  const target = host && varied.tables.length > 0 && (random.chance(0.1) ? varied : host);
  const moved = target && varied.rules && collage(target, varied, random);
  return augmentDrawing(withPageOrder(stretch(moved || varied, random), random), random);
}

/** Draws a ruled table in a plainer style. Only where nothing spans, as the rules may be all that shows a span. */
function withFewerRules(sample: Sample, random: Random): Sample {
  const { table, segments, rules, marksHeader } = sample;
  const isPlain = table.cells.every(
    ({ row, rowSpan, colSpan }) => row < table.headerRows || rowSpan * colSpan === 1,
  );
  const bounds = enclose(segments.map(({ box }) => box));
  if (!rules || !bounds || !isPlain) return sample;
  const headings = table.cells.filter(({ row }) => row < (marksHeader ? table.headerRows : 1));
  const header = enclose(headings.flatMap((cell) => cell.segments.map((index) => segments[index].box)));
  const end = header ? header[3] - 0.3 * textHeight(segments) : -Infinity;
  return { ...sample, image: undefined, rules: thinRules(rules, bounds, end, random) };
}

/** Makes a drawing that has no image a little wider or narrower. */
function stretch<D extends Drawing>(drawing: D, random: Random): D {
  if (drawing.image) return drawing;
  const factor = random.between(0.85, 1.18);
  const widen = <T extends { box: Box }>(item: T): T => {
    const { box } = item;
    return { ...item, box: [box[0] * factor, box[1], box[2] * factor, box[3]] };
  };
  const { segments, rules, graphics } = drawing;
  return {
    ...drawing,
    segments: segments.map(widen),
    rules: rules?.map(widen),
    graphics: graphics?.map(widen),
  };
}

/** The shares of drawings that lose their text, as a text detector's do, and their weight, fill and order, as OCR's do. */
const WITHOUT = { text: 0.1, style: 0.35 };

function augmentDrawing<D extends Drawing>(original: D, random: Random): D {
  let drawing = original;
  const bare = random.chance(WITHOUT.text);
  if (bare || random.chance(WITHOUT.style))
    drawing = {
      ...drawing,
      segments: drawing.segments.map(({ text, box }) => ({ text: bare ? '' : text, box })),
    };
  if (random.chance(0.1)) drawing = padBoxes(drawing, random.between(0, 0.25), random.between(0, 0.15));
  if (random.chance(0.25)) drawing = jitterBoxes(drawing, random.between(0.01, 0.08), random);
  return random.chance(0.12) ? degradeImage(drawing, random) : drawing;
}

/** What the model gets to see: pixels for the backbone, or just the rules, or now and then the segments alone. */
export async function pickView(
  drawing: Drawing,
  pixels: boolean,
  blindShare: number,
  random: Random,
): Promise<TableView> {
  const { segments, rules } = drawing;
  const blind = random.chance(blindShare);
  // With pixels but no rules, the backbone has to find them, which is how it learns to look.
  if (pixels) return { segments, image: await drawing.image?.(), rules: blind ? [] : undefined };
  if (blind) return { segments };
  if (!rules) return { segments, image: await drawing.image?.() };
  const missed = random.chance(0.1) ? 0.2 : 0;
  return { segments, rules: rules.filter(() => !random.chance(missed)) };
}
