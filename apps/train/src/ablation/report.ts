import { bootstrapInterval, type Interval } from '@legr/metrics';
import { percent } from '../evaluate/scores';
import type { Result } from './study';

const SHOWN = ['TEDS-S', 'adjacency F1'] as const;

interface Figure {
  trial: string;
  set: string;
  measure: string;
  score: number;
  /** Against the first trial, table by table. */
  change: Interval;
}

function figuresOf({ title, scores }: Result, reference: Result): Figure[] {
  return Object.entries(scores).flatMap(([set, tables]) =>
    SHOWN.map((measure) => ({
      trial: title,
      set: `${set} (${tables.length})`,
      measure,
      score: tables.reduce((sum, table) => sum + table[measure], 0) / tables.length,
      change: bootstrapInterval(
        tables.map((table, index) => table[measure] - reference.scores[set][index][measure]),
      ),
    })),
  );
}

/** A Markdown table. A star marks a score whose difference from the first row has a 95% interval without zero. */
export function resultTable(results: readonly Result[]): string {
  const rows = results.map((result) => figuresOf(result, results[0]));
  const lines = [
    ['Model', ...rows[0].map(({ set, measure }) => `${set}: ${measure}`)],
    ['---', ...rows[0].map(() => '---')],
    ...rows.map((figures) => [
      figures[0].trial,
      ...figures.map(
        ({ score, change }) => percent(score) + (change.low > 0 || change.high < 0 ? ' \\*' : ''),
      ),
    ]),
  ];
  return lines.map((cells) => `| ${cells.join(' | ')} |\n`).join('');
}

/** An SVG of each difference from the first trial, with its interval. */
export async function resultPlot(results: readonly Result[]): Promise<string> {
  const { parse, View } = await import('vega');
  const { compile } = await import('vega-lite');
  const values = results
    .slice(1)
    .flatMap((result) => figuresOf(result, results[0]))
    .map(({ trial, set, measure, change: { mean, low, high } }) => ({
      trial,
      set,
      measure,
      mean: 100 * mean,
      low: 100 * low,
      high: 100 * high,
    }));
  const x = {
    type: 'quantitative',
    title: 'Points',
    scale: { type: 'symlog' },
    axis: { values: [-80, -30, -10, -3, -1, 0, 1, 3, 10] as number[] },
  } as const;
  const { spec } = compile({
    title: `Difference from ${results[0].title}, with 95% intervals`,
    data: { values },
    facet: { column: { field: 'set', sort: null, title: null } },
    spec: {
      width: 240,
      height: { step: 11 },
      encoding: {
        y: {
          field: 'trial',
          sort: null,
          title: null,
          axis: { labelLimit: 300, grid: true, tickBand: 'extent' },
        },
        yOffset: { field: 'measure' },
        color: { field: 'measure', title: null, legend: { orient: 'bottom' } },
      },
      layer: [
        { mark: 'rule', encoding: { x: { ...x, field: 'low' }, x2: { field: 'high' } } },
        { mark: { type: 'circle', opacity: 1 }, encoding: { x: { ...x, field: 'mean' } } },
      ],
    },
  });
  return new View(parse(spec), { renderer: 'none' }).toSVG();
}
