import assert from 'node:assert/strict';
import { ROOT, run, type Check } from './workspace';

const TRAINED = String.raw` +\d+ weights, loss .*, TEDS-S 0\.\d+, [\d.]+ ms a table\n`;

const OUTPUTS: Record<string, RegExp> = {
  backbone: new RegExp(`^Swin${TRAINED}convolutions${TRAINED}$`),
  'edge-learner': new RegExp(`^standard${TRAINED}gated${TRAINED}$`),
  'feature-and-head':
    /^\d+ columns, then \d+\nWith the new head: loss .*\nIn the last column: [1-9]\d* of \d+ nodes\n$/,
  dataset: /^(order-\d+: .* TEDS of [01]\.\d+\n){2}Training a tiny model: loss/,
  'ocr-engine': /^The engine read \d\d+ words\.\nIn thousands\n\n(\|.+\|.+\|\n){4}/,
  langchain:
    /^\d+ documents. The first:\n\{ source: 'samples\/report.pdf', table: 1, page: 1 \}\n[^]*\| --- \|/,
  'learned-graph':
    /^Rows: Rain Sun Town \| 1310 940 Ayr \| 1560 830 Bath\nColumns: Ayr Bath Town \| 830 940 Rain \| 1310 1560 Sun\n$/,
  teds: /^TEDS 0\.625\n/,
};

export const exampleChecks = Object.entries(OUTPUTS).map(([name, expected]): Check => [
  `example ${name}`,
  async () => {
    const output = await run('pnpm', ['--silent', 'example', name], ROOT);
    assert.match(output, expected);
    for (const [line, before, after] of output.matchAll(/loss (\S+) → ([^\s,]+)/g)) {
      assert(Number(after) < Number(before), `it did not learn: ${line}`);
    }
    return undefined;
  },
]);
