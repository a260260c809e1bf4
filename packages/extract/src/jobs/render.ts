import {
  escapeMarkdown,
  isDoubtful,
  toCsv,
  toHtmlDocument,
  toHtmlSection,
  toJson,
  toMarkdown,
  toXlsx,
  unreadFigures,
  type Result,
} from '@legr/table/internal';
import { selectTables } from '../select';
import type { Recipe } from './recipe';
import type { Content, Job, Outcome, OutputFile } from './types';

/** What CSV starts with. A byte order mark tells Excel that the file is UTF-8. */
export const csvStart = ({ bom }: Recipe): string => (bom ? '\uFEFF' : '');

function renderSection(result: Result, recipe: Recipe, heading?: string): string {
  const { tables } = result;
  if (recipe.format === 'html') return toHtmlSection(tables, heading, recipe);
  if (recipe.format === 'json') return `${toJson(result)}\n`;
  if (recipe.format === 'csv')
    return tables.map((table) => toCsv(table, { ...recipe, bom: false })).join('\r\n');
  const title = heading ? [`## ${escapeMarkdown(heading)}\n`] : [];
  return [...title, ...tables.map((table) => toMarkdown(table, recipe))].join('\n');
}

export function renderDocument(result: Result, recipe: Recipe): Content {
  if (recipe.format === 'html') return toHtmlDocument(result.tables, result.source, recipe);
  if (recipe.format === 'xlsx') return toXlsx(result.tables, recipe);
  const text = renderSection(result, recipe);
  return text && recipe.format === 'csv' ? csvStart(recipe) + text : text;
}

function renderFiles(result: Result, recipe: Recipe): OutputFile[] {
  if (recipe.format !== 'csv') return [[`.${recipe.format}`, renderDocument(result, recipe)]];
  return result.tables.map((table, i, all) => [
    all.length > 1 ? `.table-${i + 1}.csv` : '.csv',
    renderDocument({ ...result, tables: [table] }, recipe),
  ]);
}

/** The part of an outcome that the job's `output` asks for. */
function render(
  { result, numbers }: ReturnType<typeof selectTables>,
  { output, recipe, heading }: Job,
  overlays: readonly OutputFile[],
): Pick<Outcome, 'content' | 'files' | 'result' | 'tableNumbers'> {
  switch (output) {
    case 'document':
      return { content: renderDocument(result, recipe) };
    case 'section':
      return { content: renderSection(result, recipe, heading) };
    case 'files':
      return { files: [...overlays, ...renderFiles(result, recipe)] };
    case 'result':
      return { result };
    case 'tables':
      return { result: { ...result, segments: [] }, tableNumbers: numbers };
  }
}

export function toOutcome(
  result: Result,
  job: Job,
  pageCount: number,
  overlays: readonly OutputFile[] = [],
): Outcome {
  const selection = selectTables(result, job.recipe);
  const { tables, unreadPages, tablesLeftOut } = selection.result;
  const { numbers } = job.recipe;
  return {
    tableCount: tables.length,
    pageCount,
    ...(unreadPages && { unreadPages }),
    ...(tablesLeftOut && { tablesLeftOut }),
    doubtfulTables: tables.filter(isDoubtful).length,
    doubtfulCells: tables.reduce((sum, { cells }) => sum + cells.filter(isDoubtful).length, 0),
    ...(numbers && { unreadFigures: tables.flatMap((table) => unreadFigures(table, numbers)).length }),
    ...render(selection, job, overlays),
  };
}
