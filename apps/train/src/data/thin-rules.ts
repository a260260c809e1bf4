import { isUpright, type Box, type Random, type Rule } from '@legr/table/internal';

/**
 * The rules that a plainer style would draw of a table whose words fill `table`: the level ones, those round the table
 * and its header as in a journal, or none. The header ends at the first rule below `header`.
 */
export function thinRules(rules: readonly Rule[], table: Box, header: number, random: Random): Rule[] {
  const level = rules.filter((rule) => !isUpright(rule));
  const under = level.reduce((y, { box }) => (box[1] > header ? Math.min(y, box[3]) : y), Infinity);
  const outer = level.filter(({ box }) => box[1] <= under + 1 || box[3] > table[3] - 1);
  return random.weighted([
    [level, 3],
    [outer, 5],
    [[], 2],
  ]);
}
