import { parseArgs } from 'node:util';
import { DEFAULT_METRICS, METRICS, type Metric, type ScoreOptions } from '../scores/score-pair';

export const help = (program: string): string => `Usage: ${program} PRED TRUTH [options]

Scores predicted tables against true ones. Each side is an HTML file, PubTabNet's
JSON, LEGR's JSON, or a folder of those. A missing prediction scores 0.

Options:
  --metrics LIST       ${METRICS.join(', ')}
                       or all, which leaves out grits-loc (default: ${DEFAULT_METRICS.join(',')})
  --format text|json   JSON also has each table's scores (default: text)
  --report FILE        write an HTML page of the worst tables' differences
  --worst N            tables in the report (default: 100)
  --ignore-nodes LIST  TEDS: tags to unwrap, such as b,i
  --ignore-header      TEDS: unwrap thead, tbody and tfoot
  --th-as-td           TEDS: count the text and spans of th cells
  --normalize          read HTML as a browser does, and compare plain text
  --ignore-gaps        adjacency: ignore the number of blank cells between two
  --jobs N             threads (default: all cores)
  -h, --help

Examples:
  ${program} pred.html truth.html
  ${program} sample_pred.json sample_gt.json --format json
  ${program} out/ truth/ --metrics teds-s,adjacency --report worst.html

Exit status: 0; 1 if an input could not be read or scored; 2 for wrong usage.
`;

export interface Arguments {
  pred: string;
  truth: string;
  scoring: ScoreOptions & { metrics: readonly Metric[] };
  json: boolean;
  report?: string;
  worst: number;
  jobs?: number;
}

/** Gives `undefined` where help is asked for. Whatever it throws is wrong usage. */
export function parseArguments(argv: string[]): Arguments | undefined {
  const { values, positionals } = parseArgs({
    args: argv,
    allowPositionals: true,
    options: {
      metrics: { type: 'string' },
      format: { type: 'string', default: 'text' },
      report: { type: 'string' },
      worst: { type: 'string', default: '100' },
      'ignore-nodes': { type: 'string', default: '' },
      'ignore-header': { type: 'boolean' },
      'th-as-td': { type: 'boolean' },
      normalize: { type: 'boolean' },
      'ignore-gaps': { type: 'boolean' },
      jobs: { type: 'string' },
      help: { type: 'boolean', short: 'h' },
    },
  });
  if (values.help) return undefined;
  if (positionals.length !== 2) throw new Error('give the prediction and the truth: two files or folders');
  if (values.format !== 'text' && values.format !== 'json') throw new Error('--format is text or json');
  return {
    pred: positionals[0],
    truth: positionals[1],
    scoring: {
      metrics: values.metrics === undefined ? DEFAULT_METRICS : parseMetrics(values.metrics),
      ignoreNodes: list(values['ignore-nodes']),
      ignoreHeader: values['ignore-header'],
      thAsTd: values['th-as-td'],
      normalize: values.normalize,
      ignoreGaps: values['ignore-gaps'],
    },
    json: values.format === 'json',
    report: values.report,
    worst: count('--worst', values.worst),
    jobs: values.jobs === undefined ? undefined : count('--jobs', values.jobs),
  };
}

function list(value: string): string[] {
  return value.toLowerCase().match(/[^\s,]+/g) ?? [];
}

function parseMetrics(value: string): Metric[] {
  // Location needs boxes, which HTML does not have.
  if (value === 'all') return METRICS.filter((metric) => metric !== 'grits-loc');
  const names = new Set(list(value));
  const metrics = METRICS.filter((metric) => names.has(metric));
  if (metrics.length === 0 || metrics.length < names.size) {
    throw new Error(`--metrics takes all, or some of ${METRICS.join(', ')}`);
  }
  return metrics;
}

function count(option: string, value: string): number {
  if (!/^[1-9]\d*$/.test(value)) throw new Error(`${option} takes a whole number from 1`);
  return Number(value);
}
