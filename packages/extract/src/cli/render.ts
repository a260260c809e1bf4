import {
  escapeMarkdown,
  toCsv,
  toHtmlDocument,
  toHtmlSection,
  toJson,
  toMarkdown,
  toXlsx,
  type Result,
} from '@legr/table';
import type { Recipe } from './settings';

/** One input's part of standard output. `heading` names the input where there are several. */
export function renderText(result: Result, recipe: Recipe, heading?: string): string {
  const { tables } = result;
  if (recipe.format === 'html') return toHtmlSection(tables, heading);
  if (recipe.format === 'json') return `${toJson(result)}\n`;
  if (recipe.format === 'csv') return tables.map((table) => toCsv(table, recipe)).join('\r\n');
  const title = heading ? [`## ${escapeMarkdown(heading)}\n`] : [];
  return [...title, ...tables.map((table) => toMarkdown(table, recipe))].join('\n');
}

/** One input's files, each with what follows the input's name. */
export function renderFiles(
  result: Result,
  recipe: Recipe,
): [ending: string, content: string | Uint8Array][] {
  const { tables } = result;
  if (recipe.format === 'html') return [['.html', toHtmlDocument(tables, result.source)]];
  if (recipe.format === 'xlsx') return [['.xlsx', toXlsx(tables, recipe)]];
  if (recipe.format !== 'csv') return [[`.${recipe.format}`, renderText(result, recipe)]];
  return tables.map((table, i) => [tables.length > 1 ? `.table-${i + 1}.csv` : '.csv', toCsv(table, recipe)]);
}
