import { type Job, optionsSchema, parseRecipe, writerSchema } from '@legr/extract/jobs';
import { type JsonSchema, toJsonSchema } from '@valibot/to-json-schema';
import * as v from 'valibot';
import { Refusal } from './errors';

const flagOf = (option: string): string => option.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);

/** None of these options names a file. */
const { properties = {} } = toJsonSchema(v.object({ ...writerSchema.entries, ...optionsSchema.entries }), {
  errorMode: 'ignore',
});

/** The options of a request, by the names of the command's flags. */
export const PARAMETERS = new Map(
  Object.entries(properties as Record<string, JsonSchema>).map(([option, schema]) => [
    flagOf(option),
    { option, schema },
  ]),
);

/** A switch is on where it has no value. Text that is neither on nor off is left for the check to quote. */
function toSwitch(text: string): boolean | string {
  return /^(|true|1)$/i.test(text) || (/^(false|0)$/i.test(text) ? false : text);
}

function toOption(name: string, text: string): [option: string, value: unknown] {
  const flag = flagOf(name);
  const negated = flag.startsWith('no-');
  const { option, schema } = PARAMETERS.get(negated ? flag.slice(3) : flag) ?? {};
  const isSwitch = schema?.type === 'boolean';
  if (option === undefined || (negated && !isSwitch)) {
    const known = [...PARAMETERS.keys()].sort().join(', ');
    throw new Refusal('INVALID_OPTION', `"${name}" is not an option of a request. These are: ${known}.`);
  }
  if (isSwitch) {
    const value = toSwitch(text);
    return [option, negated && typeof value === 'boolean' ? !value : value];
  }
  // In a query, the plus of ara+eng arrives as a space.
  return [option, option === 'lang' ? text.replaceAll(' ', '+') : text];
}

export type Settings = Pick<Job, 'recipe' | 'password' | 'timeout'> & { source?: string };

/** Checks a request's query parameters and form fields. `timeLimit` is the server's, which a request may lower. */
export function parseParameters(
  entries: Iterable<[name: string, text: string]>,
  timeLimit: number,
): Settings {
  const options: Record<string, unknown> = {};
  for (const [name, text] of entries) {
    const [option, value] = toOption(name, text);
    if (option === 'region') options.region = [options.region ?? [], value].flat();
    else if (option in options) throw new Refusal('INVALID_OPTION', `"${flagOf(option)}" is given twice.`);
    else options[option] = value;
  }
  const { source, ...rest } = options;
  const { timeout = timeLimit, ...settings } = parseRecipe(rest, (option) => `"${flagOf(option)}"`);
  if (timeout > timeLimit)
    throw new Refusal('INVALID_OPTION', `"timeout" is over the server's limit of ${timeLimit} s.`);
  return { ...settings, timeout, source: source as string | undefined };
}
