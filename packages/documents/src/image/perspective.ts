import { median } from '@legr/table/internal';
import type { SpottedPhrase } from './types';
import { type Homography, inTurn, type Point, project, translation } from './homography';
import { PARALLEL, type Pencil, PencilSearch } from './pencil';

/** Phrases that are looked at, at most. */
const SAMPLE = 400;
/** A phrase gives a point for each so many text heights of its length, up to `MOST_POINTS`. */
const [POINT_SPACING, MOST_POINTS] = [2.5, 5];

/** When a correction is worth making. */
interface Evidence {
  /** How many times as many pairs of points it must line up. */
  gain: number;
  /** How far it must move the outermost point, in text heights. */
  shift: number;
}

const SKEW: Evidence = { gain: 1.03, shift: 0.08 };
const SHEAR: Evidence = { gain: 1.25, shift: 0.5 };
const PERSPECTIVE: Evidence = { gain: 1.25, shift: 0.25 };
/** The middles of words' boxes lie on their lines only roughly. */
const SKEW_OF_BOXES: Evidence = { gain: 1.25, shift: 0.2 };
/** Rows that drift by less than this many text heights may be staggered, so the columns can overrule them. */
const SLIGHT_DRIFT = 0.6;

export interface Rectification {
  map: Homography;
  /** The slope of the rows that it levels. */
  slope: number;
  /** Whether it is more than a rotation. */
  projective: boolean;
}

/**
 * The map that makes the rows of phrases level and their columns plumb, or `undefined` where they already are.
 * Rows show in the phrases' centre lines, and columns in their left ends, right ends and middles. Lines
 * that are only `rough`, as those drawn through boxes, give no more than a rotation, and only on clear evidence.
 */
export function findRectification(
  phrases: readonly SpottedPhrase[],
  rough = false,
): Rectification | undefined {
  const step = Math.ceil(phrases.length / SAMPLE);
  const sample = phrases.filter((_, index) => index % step === 0);
  const height = median(sample.map((phrase) => phrase.height));
  if (sample.length < 2 || height <= 0) return undefined;
  const onRows = sample.flatMap(rough ? (phrase) => [pointAt(phrase, 0.5)] : pointsAlong);
  const [x, y] = [0, 1].map((axis) => onRows.reduce((sum, point) => sum + point[axis], 0) / onRows.length);
  const normalize = inTurn(translation(-x, -y), scaling(1 / height));

  const rowSearch = new PencilSearch([onRows.map((point) => project(normalize, point))]);
  const rows = rough ? fitSlant(rowSearch, SKEW_OF_BOXES) : fitPencil(rowSearch, SKEW);
  if (rough && rows === PARALLEL) return undefined;
  const norm = Math.hypot(1, rows.slope);
  const level = inTurn(normalize, [1, rows.slope, 0, -rows.slope, 1, 0, norm * rows.convergence, 0, norm]);

  const columnSearch = searchColumns(sample, level);
  const columns = rough ? PARALLEL : fitPencil(columnSearch, SHEAR);
  const projective = rows.convergence !== 0 || columns !== PARALLEL;
  const slight = !projective && Math.abs(rows.slope) * rowSearch.reach[0] < SLIGHT_DRIFT;
  const [asIs, levelled] = [searchColumns(sample, normalize), columnSearch].map((each) =>
    each.pairs(PARALLEL),
  );
  if (rough ? asIs > levelled : slight && asIs > 1.05 * levelled + 1) return undefined;
  if (!projective && rows === PARALLEL) return undefined;
  return {
    map: inTurn(level, [1, -columns.slope, 0, 0, 1, 0, 0, columns.convergence, 1], scaling(height)),
    slope: rows.slope,
    projective,
  };
}

function searchColumns(phrases: readonly SpottedPhrase[], map: Homography): PencilSearch {
  const transposed = inTurn(map, [0, 1, 0, 1, 0, 0, 0, 0, 1]);
  return new PencilSearch(
    [0, 0.5, 1].map((share) => phrases.map((phrase) => project(transposed, pointAt(phrase, share)))),
  );
}

/** The simplest pencil that fits: none, a slant, or a vanishing point. */
function fitPencil(search: PencilSearch, slant: Evidence): Pencil {
  const [x, y] = search.reach;
  const [parallel, converging] = [search.best('parallel'), search.best('converging')];
  const converges = Math.abs(converging.convergence) * x * y >= PERSPECTIVE.shift;
  if (converges && search.beats(converging, parallel, PERSPECTIVE.gain)) return converging;
  return fitSlant(search, slant, parallel);
}

function fitSlant(search: PencilSearch, { shift, gain }: Evidence, best = search.best('parallel')): Pencil {
  return Math.abs(best.slope) * search.reach[0] >= shift && search.beats(best, PARALLEL, gain)
    ? best
    : PARALLEL;
}

function pointsAlong(phrase: SpottedPhrase): Point[] {
  const length = (phrase.end[0] - phrase.start[0]) / phrase.height;
  const count = Math.max(1, Math.min(MOST_POINTS, Math.floor(length / POINT_SPACING)));
  return Array.from({ length: count }, (_, index) => pointAt(phrase, (index + 0.5) / count));
}

function pointAt({ start, end }: SpottedPhrase, share: number): Point {
  return [start[0] + share * (end[0] - start[0]), start[1] + share * (end[1] - start[1])];
}

const scaling = (factor: number): Homography => [factor, 0, 0, 0, factor, 0, 0, 0, 1];
