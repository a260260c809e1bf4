import { extname } from 'node:path';
import { FORMATS, parseRecipe, type Recipe } from '../jobs/recipe';
import { demand } from '../options';

/** The options of `legr extract` as they were typed. Those that are not named here make the recipe. */
export interface ExtractFlags {
  segments?: string;
  model?: string;
  out?: string;
  outFile?: string;
  resume?: boolean;
  jobs?: string;
  queue?: string;
}

export interface Settings extends Omit<ExtractFlags, 'jobs'> {
  recipe: Recipe;
  password?: string;
  timeout?: number;
  jobs?: number;
}

const flagOf = (option: string): string => `--${option.replace(/[A-Z]/g, '-$&').toLowerCase()}`;

export function checkFlags(flags: ExtractFlags): Settings {
  for (const [name, value] of Object.entries(flags)) {
    // Commander takes the next option for the value of one that lacks its own.
    const missing = typeof value === 'string' && /^(?:$|--[a-z])/.test(value);
    demand(!missing || name === 'password', `${flagOf(name)} needs a value.`);
  }
  const { segments, out, outFile, resume, jobs, queue, ...options } = flags;
  const format = FORMATS.find((known) => `.${known}` === extname(outFile ?? '').toLowerCase());
  const parsed = parseRecipe({ format, ...options }, flagOf);
  demand(!(out && outFile), '--out and --out-file both say where the results go. Give one of them.');
  demand(
    !parsed.recipe.stack || !(resume || parsed.recipe.overlay),
    '--stack makes one table of all inputs, so it takes no --resume or --overlay.',
  );
  demand(/^[1-9]\d*$/.test(jobs ?? '1'), `--jobs takes a whole number from 1, not "${jobs}".`);
  demand(!parsed.recipe.overlay || out, '--overlay writes files, so it needs --out.');
  demand(!resume || out, '--resume needs --out.');
  return {
    ...parsed,
    model: flags.model,
    segments,
    out,
    outFile,
    resume,
    queue,
    jobs: jobs ? +jobs : undefined,
  };
}
