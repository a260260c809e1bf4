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

type Weights<K extends keyof Ruling> = Partial<Record<Ruling[K] & string, number>>;

/** How often a look has each line. Without weights, it has a whole line under the header, and none of the others. */
interface Habit {
  /** The chances of a line on top, of one at the bottom, and of sides where there is a top. */
  frame: [top: number, bottom: number, sides: number];
  /** The chance of any shading. */
  shaded: number;
  underHeader?: Weights<'underHeader'>;
  inHeader?: Weights<'inHeader'>;
  rows?: Weights<'rows'>;
  columns?: Weights<'columns'>;
}

const ALL = { all: 1 };

const HABITS: Record<Look, Habit> = {
  grid: { frame: [0.85, 1, 0.9], shaded: 0.5, inHeader: ALL, rows: ALL, columns: ALL },
  tiles: { frame: [0, 0, 0], shaded: 1, inHeader: ALL, rows: ALL, columns: ALL },
  booktabs: {
    frame: [0.85, 0.92, 0.1],
    shaded: 0.22,
    inHeader: { spans: 7, none: 2, all: 1 },
    rows: { none: 7, groups: 2, total: 1.5 },
  },
  rows: {
    frame: [0.85, 0.92, 0.2],
    shaded: 0.4,
    inHeader: { spans: 5, none: 1, all: 4 },
    rows: ALL,
    columns: { none: 12, stub: 1, groups: 1 },
  },
  columns: {
    frame: [0.8, 0.85, 0.6],
    shaded: 0.35,
    underHeader: { whole: 24, none: 1 },
    inHeader: { all: 8, spans: 2, none: 1 },
    rows: { none: 5, groups: 2, bands: 3, total: 2 },
    columns: { all: 7, stub: 1, groups: 2, header: 1 },
  },
  boxed: {
    frame: [1, 1, 1],
    shaded: 0.5,
    underHeader: { whole: 4, none: 1 },
    inHeader: { spans: 1 },
    rows: { none: 3, total: 2, bands: 0.5 },
  },
  open: { frame: [0, 0, 0], shaded: 0.45, underHeader: { none: 3, whole: 1 } },
  financial: {
    frame: [0.1, 0, 0],
    shaded: 0.5,
    underHeader: { cells: 3, whole: 1 },
    inHeader: { spans: 1 },
    rows: { sums: 1 },
  },
};

export function pickRuling(random: Random, look: Look, size: number): Ruling {
  const weight = Math.max(1, Math.round(size * random.between(0.03, 0.1)));
  const gray = look === 'tiles' ? 255 : random.chance(0.7) ? random.integer(0, 50) : random.integer(50, 180);
  const { frame, underHeader, inHeader, rows, columns } = HABITS[look];
  const top = random.chance(frame[0]);
  return {
    top,
    bottom: look === 'grid' ? top : random.chance(frame[1]),
    sides: top && random.chance(frame[2]),
    underHeader: underHeader ? choose(random, underHeader) : 'whole',
    inHeader: inHeader ? choose(random, inHeader) : 'none',
    rows: rows ? choose(random, rows) : 'none',
    columns: columns ? choose(random, columns) : 'none',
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

export function pickShading(random: Random, look: Look): Shading {
  const light = (probability: number): number | undefined =>
    random.chance(probability) ? random.integer(195, 240) : undefined;
  const shading: Shading = {
    stripeBy: choose(random, { row: 12, group: 2, column: 1, heading: 1 }),
    stripePhase: random.integer(0, 1),
  };
  if (!random.chance(HABITS[look].shaded)) return shading;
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
