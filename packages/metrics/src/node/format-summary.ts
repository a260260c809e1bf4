import type { Interval } from '../bootstrap';
import type { Metric } from '../scores/score-pair';
import type { GroupSummary, Summary } from '../scores/summarize';

const LABELS: Record<Metric, string> = {
  teds: 'TEDS',
  'teds-s': 'TEDS-S',
  'grits-top': 'GriTS topology',
  'grits-con': 'GriTS content',
  'grits-loc': 'GriTS location',
  adjacency: 'Adjacency F1',
};

const figure = (value?: number): string => value?.toFixed(4) ?? '-';

/** A table of the means, with a column for all, simple and complex tables, then the counts. */
export function formatSummary(summary: Summary, metrics: readonly Metric[], extra: number): string {
  const names = summary.all.tables > 1 ? (['all', 'simple', 'complex'] as const) : (['all'] as const);
  const line = (label: string, cell: (group: GroupSummary) => string): string[] => [
    label,
    ...names.map((name) => cell(summary[name])),
  ];
  const lines = metrics.map((metric) =>
    line(LABELS[metric], ({ scores, tables }) => interval(scores[metric], tables)),
  );
  if (names.length > 1) {
    lines.unshift(['', ...names.map((name) => `${name} (${summary[name].tables})`)]);
    for (const average of summary.all.adjacency ? (['micro', 'macro'] as const) : []) {
      lines.push(line(`  ${average}`, ({ adjacency }) => figure(adjacency?.[average].f1)));
    }
  }
  const widths = lines[0].map((_, column) => Math.max(...lines.map((cells) => cells[column].length)));
  const table = lines.map((cells) =>
    cells
      .map((cell, column) => cell.padEnd(widths[column]))
      .join('   ')
      .trimEnd(),
  );
  const notes = [
    names.length > 1 && 'Means with 95% bootstrap intervals.',
    summary.missing > 0 && `Missing predictions, scored 0: ${summary.missing}`,
    summary.noTable > 0 &&
      `Pairs with no table directly in <body>, TEDS 0: ${summary.noTable} (--normalize looks anywhere)`,
    summary.failed > 0 && `Pairs that could not be read or scored, scored 0: ${summary.failed}`,
    extra > 0 && `Predictions without truth, left out: ${extra}`,
  ];
  return `${[...table, ...notes.filter(Boolean)].join('\n')}\n`;
}

function interval(value: Interval | undefined, tables: number): string {
  return value && tables > 1
    ? `${figure(value.mean)} [${figure(value.low)}, ${figure(value.high)}]`
    : figure(value?.mean);
}
