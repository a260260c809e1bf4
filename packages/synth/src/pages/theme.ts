import type { Random } from '@legr/table/internal';
import { times } from '../chance';
import { Face, pickFamily } from '../render/fonts';
import type { RenderOptions } from '../render/render-table';
import type { Pen } from '../render/scene';
import { ENGLISH, pickLanguage, type Language } from '../text/language';
import { pickValues, type Values } from '../text/values';
import type { Block, TextOptions } from './block';
import type { PageSource } from './source';
import { pickNumbering, pickWording, type Wording } from './wording';

/** The choices that hold throughout one page, and what its blocks draw on. */
export interface Theme {
  random: Random;
  /** Its prose and labels are in the page's language, and its tables are not. */
  source: PageSource;
  language: Language;
  values: Values;
  options: RenderOptions;
  wording: Wording;
  /** Pixels to the em of the prose. */
  em: number;
  body: Pen;
  /** For notes, charts and running heads. */
  small: Pen;
  prose: TextOptions;
  /** For the few words that name a table. */
  label: TextOptions & { pen: Pen };
  /** Between paragraphs, in pixels. */
  gap: number;
  tableFamily: string;
  /** The face of headings and captions, `scale` times the size of the prose. */
  display(scale: number, bold: boolean, italic?: boolean): Pen;
  /** The next table's or figure's name, such as "Table 3.". */
  name(kind: 'table' | 'figure'): string;
}

export function pickTheme(source: PageSource, random: Random, options: RenderOptions, em: number): Theme {
  const family = pickFamily(random, options.fonts);
  const second = random.chance(0.55) ? family : pickFamily(random, options.fonts);
  const gray = random.chance(0.85) ? random.integer(0, 35) : random.integer(35, 80);
  const accent = random.chance(0.7) ? gray : random.integer(40, 120);
  const indented = random.chance(0.35);
  const language = options.language ?? pickLanguage(random, options.foreign ?? 0.35);
  const wording = pickWording(random, language === ENGLISH ? undefined : language.translate);
  const names = { table: random.pick(wording.table), figure: random.pick(wording.figure) };
  const numbering = pickNumbering(random);
  let count = random.integer(1, 14);
  return {
    random,
    source: {
      table: (random) => source.table(random),
      sentence: (random) => language.translate(source.sentence(random)),
      label: (random) => language.translate(source.label(random)),
    },
    language,
    values: pickValues(random),
    options,
    wording,
    em,
    body: { face: Face.of(family), size: em, gray },
    small: { face: Face.of(second), size: em * random.between(0.7, 0.95), gray },
    prose: {
      setting: random.chance(0.5) ? 'justify' : 'left',
      leading: random.chance(0.8) ? random.between(1.12, 1.4) : random.between(1.4, 2.2),
      hyphens: random.chance(0.35),
      first: indented ? em * random.between(1, 3) : 0,
    },
    label: {
      pen: {
        face: Face.of(second, random.chance(0.75)),
        size: em * random.between(0.85, 1.25),
        gray: accent,
      },
      setting: random.chance(0.25) ? 'center' : 'left',
    },
    gap: indented && random.chance(0.5) ? 0 : em * random.between(0.4, 1.4),
    tableFamily: random.chance(0.7) ? second : pickFamily(random, options.fonts),
    display: (scale, bold, italic) => ({
      face: Face.of(second, bold, italic),
      size: em * scale,
      gray: accent,
    }),
    name: (kind) => `${names[kind]} ${numbering(count++)}`,
  };
}

export const sentences = ({ source, random }: Theme, low: number, high: number): string =>
  times(random.integer(low, high), () => source.sentence(random)).join(' ');

/** A heading or a caption: a label or two, or a sentence without its stop. */
export function title({ source, random, language }: Theme): string {
  if (random.chance(0.4)) return source.label(random);
  if (random.chance(0.4))
    return source.sentence(random).split(' ').slice(0, random.integer(6, 22)).join(' ').replace(/\.$/, '');
  const year = random.integer(1985, 2025);
  const period = random.pick([
    '',
    '',
    `, ${year}`,
    `: ${year}–${year + 4}`,
    ' (%)',
    ` (N = ${random.integer(20, 900)})`,
  ]);
  return `${source.label(random)}${language.translate(random.pick([', by', ' and', ' of', ' in']))} ${source.label(random).toLowerCase()}${period}`;
}

/** Makes a block of this `width`. It should fit `room`, and is passed over if it does not. */
export type Maker = (theme: Theme, width: number, room: number) => Block | undefined;
