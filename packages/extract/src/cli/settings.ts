import { toXlsx } from '@legr/table';
import type { PageRegion } from '../core';
import { parseFlags, UsageError } from './usage';

const FORMATS = ['html', 'csv', 'md', 'json', 'xlsx'] as const;
type Format = (typeof FORMATS)[number];

/** What decides the content of a result. */
export interface Recipe {
  format: Format;
  cropped?: boolean;
  pages?: string;
  region?: PageRegion[];
  lang?: string;
  langPath?: string;
  model?: string;
  join: boolean;
  numbers?: string;
  fillMerged?: boolean;
  overlay?: boolean;
}

export interface Settings {
  paths: string[];
  recipe: Recipe;
  segments?: string;
  password?: string;
  out?: string;
  resume?: boolean;
  jobs?: number;
}

const FLAGS = {
  cropped: { type: 'boolean' },
  segments: { type: 'string' },
  pages: { type: 'string' },
  region: { type: 'string', multiple: true },
  password: { type: 'string' },
  lang: { type: 'string' },
  'lang-path': { type: 'string' },
  model: { type: 'string' },
  format: { type: 'string', short: 'f' },
  out: { type: 'string', short: 'o' },
  'no-join': { type: 'boolean' },
  numbers: { type: 'string' },
  'fill-merged': { type: 'boolean' },
  overlay: { type: 'boolean' },
  resume: { type: 'boolean' },
  jobs: { type: 'string', short: 'j' },
} as const;

function demand(condition: unknown, message: string): asserts condition {
  if (!condition) throw new UsageError(message);
}

function parseRegion(text: string): PageRegion {
  const [, page, numbers] = /^(?:([1-9]\d*):)?(.*)$/s.exec(text) as RegExpExecArray;
  const values = numbers.split(',').map((value) => (value.trim() === '' ? NaN : Number(value)));
  const [x0, y0, x1, y1] = values;
  demand(
    values.length === 4 && values.every(Number.isFinite) && x0 < x1 && y0 < y1,
    `--region takes x0,y0,x1,y1 or PAGE:x0,y0,x1,y1 with x0 < x1 and y0 < y1, not "${text}".`,
  );
  return { page: page ? Number(page) : undefined, box: [x0, y0, x1, y1] };
}

function isPageRange(text: string): boolean {
  const [, first, last] = /^\s*([1-9]\d*)\s*(?:[-–]\s*(\d*)\s*)?$/.exec(text) ?? [];
  return Number(first) <= Number(last || Infinity);
}

function checkLocale(numbers: string): void {
  try {
    toXlsx([], { numbers });
  } catch (cause) {
    throw new UsageError(`--numbers: ${(cause as Error).message}.`, { cause });
  }
}

/** Reads the arguments of `legr extract`. */
export function parseSettings(args: string[]): Settings {
  const { values, positionals: paths } = parseFlags(args, FLAGS);
  const { cropped, segments, pages, password, lang, model, out, numbers, overlay, resume, jobs } = values;
  const { 'lang-path': langPath, 'fill-merged': fillMerged } = values;
  const format = FORMATS.find((name) => name === (values.format ?? 'html').toLowerCase());
  const region = values.region?.map(parseRegion);
  const blank = Object.entries(values).find(([name, value]) => value === '' && name !== 'password');

  demand(!blank, `--${blank?.[0]} needs a value.`);
  demand(paths.length > 0, 'Name at least one file or folder.');
  demand(format, `--format takes ${FORMATS.join(', ')}, not "${values.format}".`);
  demand(
    pages?.split(',').every(isPageRange) ?? true,
    `--pages takes a list such as 1-3,7,10-, not "${pages}".`,
  );
  demand(/^[1-9]\d*$/.test(jobs ?? '1'), `--jobs takes a whole number from 1, not "${jobs}".`);
  demand(!(cropped && region), '--cropped and --region both say where the table is. Give one of them.');
  demand(!overlay || out, '--overlay writes files, so it needs --out.');
  demand(!resume || out, '--resume needs --out.');
  demand(!numbers || format === 'xlsx', '--numbers applies to --format xlsx only.');
  demand(
    !fillMerged || format === 'csv' || format === 'md',
    '--fill-merged applies to --format csv and md only.',
  );
  if (numbers) checkLocale(numbers);

  const join = !values['no-join'];
  const recipe = {
    format,
    cropped,
    pages,
    region,
    lang,
    langPath,
    model,
    join,
    numbers,
    fillMerged,
    overlay,
  };
  return { paths, recipe, segments, password, out, resume, jobs: jobs ? Number(jobs) : undefined };
}
