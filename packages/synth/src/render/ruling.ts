import type { Random } from '@legr/table/internal';
import { choose } from '../chance';

/** The family of ruling that a table has. */
export type Look = 'booktabs' | 'rows' | 'grid' | 'columns' | 'open' | 'financial' | 'boxed' | 'tiles';

/** Which lines are drawn. Weights are in pixels. */
export interface Ruling {
  top: boolean;
  bottom: boolean;
  sides: boolean;
  /** Under the header: right across, or as a short line under each name. */
  underHeader: 'none' | 'whole' | 'cells';
  /** Inside the header: under spanning cells only, or between all rows. */
  inHeader: 'none' | 'spans' | 'all';
  /** Whether the header's lines run right across, even over a name with a blank or its unit under it. */
  splitsHeader: boolean;
  /** `bands` hold several rows of figures each. */
  rows: 'none' | 'all' | 'groups' | 'bands' | 'total' | 'sums';
  columns: 'none' | 'all' | 'stub' | 'groups' | 'header';
  weight: number;
  frameWeight: number;
  gray: number;
  /** Of the lines inside the body. */
  innerGray: number;
  dash?: number;
  doubled: boolean;
  /** Each cell has a frame of its own, as in a web page's table with cell spacing. */
  separate: boolean;
  /** How far short lines stop before the edges of their cells, as a share of the padding. */
  trim: number;
}

/** The gray behind each kind of cell. Absent where the paper shows. */
export interface Shading {
  header?: number;
  body?: number;
  stripe?: number;
  stripeBy: 'row' | 'group' | 'column' | 'heading';
  stripePhase: number;
  section?: number;
  stub?: number;
  key?: number;
  total?: number;
  blank?: number;
}

function pickLines(
  random: Random,
  look: Look,
): Pick<Ruling, 'top' | 'bottom' | 'sides' | 'underHeader' | 'inHeader' | 'rows' | 'columns'> {
  const framed = random.chance(0.85);
  const plain = {
    top: framed,
    bottom: random.chance(0.92),
    sides: false,
    underHeader: 'whole',
    columns: 'none',
  } as const;
  switch (look) {
    case 'grid':
      return {
        ...plain,
        bottom: framed,
        sides: framed && random.chance(0.9),
        inHeader: 'all',
        rows: 'all',
        columns: 'all',
      };
    case 'booktabs':
      return {
        ...plain,
        sides: framed && random.chance(0.1),
        inHeader: choose(random, { spans: 7, none: 2, all: 1 }),
        rows: choose(random, { none: 7, groups: 2, total: 1.5 }),
      };
    case 'rows':
      return {
        ...plain,
        sides: framed && random.chance(0.2),
        inHeader: choose(random, { spans: 5, none: 1, all: 4 }),
        rows: 'all',
        columns: choose(random, { none: 12, stub: 1, groups: 1 }),
      };
    case 'columns':
      if (random.chance(0.08))
        return {
          top: false,
          bottom: false,
          sides: framed,
          underHeader: choose(random, { none: 1, whole: 1 }),
          inHeader: 'none',
          rows: 'none',
          columns: 'all',
        };
      return {
        ...plain,
        sides: framed && random.chance(0.6),
        inHeader: choose(random, { all: 4, spans: 1 }),
        rows: choose(random, { none: 4, groups: 2, bands: 3, total: 2 }),
        columns: choose(random, { all: 6, stub: 1, groups: 2, header: 1 }),
      };
    case 'tiles':
      return { ...plain, top: false, bottom: false, inHeader: 'all', rows: 'all', columns: 'all' };
    case 'boxed':
      return {
        ...plain,
        top: true,
        bottom: true,
        sides: true,
        underHeader: choose(random, { whole: 4, none: 1 }),
        inHeader: 'spans',
        rows: choose(random, { none: 3, total: 2, bands: 0.5 }),
      };
    case 'open':
      return {
        ...plain,
        top: false,
        bottom: false,
        underHeader: choose(random, { none: 3, whole: 1 }),
        inHeader: 'none',
        rows: 'none',
      };
    case 'financial':
      return {
        ...plain,
        top: random.chance(0.1),
        bottom: false,
        underHeader: choose(random, { cells: 3, whole: 1 }),
        inHeader: 'spans',
        rows: 'sums',
      };
  }
}

export function pickRuling(random: Random, look: Look, size: number): Ruling {
  const weight = Math.max(1, Math.round(size * random.between(0.03, 0.1)));
  const gray = look === 'tiles' ? 255 : random.chance(0.7) ? random.integer(0, 50) : random.integer(50, 180);
  return {
    ...pickLines(random, look),
    weight,
    frameWeight: random.chance(0.35) ? weight + 1 : weight,
    gray,
    innerGray:
      look !== 'tiles' && random.chance(look === 'rows' ? 0.5 : 0.15) ? random.integer(140, 215) : gray,
    dash: random.chance(0.04) ? weight * random.integer(1, 3) : undefined,
    splitsHeader: random.chance(0.5),
    separate: look === 'grid' && random.chance(0.04),
    doubled: random.chance(0.06),
    trim: random.chance(0.85) ? random.between(0.4, 1) : 0,
  };
}

const SHADED_SHARE: Record<Look, number> = {
  grid: 0.5,
  open: 0.55,
  financial: 0.5,
  rows: 0.4,
  columns: 0.35,
  booktabs: 0.22,
  boxed: 0.5,
  tiles: 1,
};

export function pickShading(random: Random, look: Look): Shading {
  const light = (probability: number): number | undefined =>
    random.chance(probability) ? random.integer(195, 240) : undefined;
  const shading: Shading = {
    stripeBy: choose(random, { row: 12, group: 2, column: 1, heading: 1 }),
    stripePhase: random.integer(0, 1),
  };
  if (!random.chance(SHADED_SHARE[look])) return shading;
  if (look === 'financial') return { ...shading, stripeBy: 'row', stripe: light(1) };
  return {
    ...shading,
    header: random.chance(0.3)
      ? random.integer(20, 115)
      : look === 'tiles' || random.chance(0.75)
        ? random.integer(160, 235)
        : undefined,
    body: light(look === 'tiles' ? 1 : 0.15),
    stripe: light(look === 'grid' ? 0.2 : 0.5),
    section: random.chance(0.1) ? random.integer(40, 115) : light(0.6),
    stub: light(0.12),
    key: light(look === 'grid' ? 0.7 : 0.25),
    total: light(0.3),
    blank: light(look === 'grid' ? 0.06 : 0),
  };
}
