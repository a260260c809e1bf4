import { readdir, readFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { tableFromHtml, teds } from '@legr/metrics';
import { toHtml, type Table } from '@legr/table';
import { ENGINES } from './engines';
import { jsonLines, mean, percent, report } from './measure';
import { failure, type TableTest } from './olmocr-test';

export interface PublicFlags {
  engine: string;
  verbose?: boolean;
}

/** Only the files whose name starts with an even hexadecimal digit may be studied. */
const isSealed = ({ pdf }: TableTest): boolean => parseInt(basename(pdf)[0], 16) % 2 === 1;

/** olmOCR-bench's table tests. The failures of sealed pages are never listed. */
export async function benchOlmOcr(folder: string, { engine, verbose }: PublicFlags): Promise<void> {
  const tests = jsonLines<TableTest>(await readFile(join(folder, 'table_tests.jsonl'), 'utf8')).filter(
    ({ type }) => type === 'table',
  );
  const names = [...new Set(tests.map(({ pdf }) => basename(pdf)))];
  const tables = await ENGINES[engine](names.map((name) => join(folder, name)));
  const failures = new Map(
    tests.map((test) => [test, failure(test, tables[names.indexOf(basename(test.pdf))])]),
  );
  const studied = tests.filter((test) => !isSealed(test));
  for (const test of verbose ? studied : [])
    if (failures.get(test)) console.log(`${basename(test.pdf)}  ${failures.get(test)}`);
  for (const [name, part] of Object.entries({ all: tests, studied, sealed: tests.filter(isSealed) })) {
    const passed = part.filter((test) => !failures.get(test)).length;
    if (part.length > 0)
      report(name, `${passed} of ${part.length} passed (${percent(passed / part.length)}%)`);
  }
}

const withoutHeader = (table: Table): string =>
  toHtml({ ...table, headerRows: 0 }).replace(/<\/?tbody>/g, '');

/** DP-Bench: the TEDS of each page's first table, without header marks. All its pages are sealed. */
export async function benchDpBench(folder: string, { engine }: PublicFlags): Promise<void> {
  const names = await readdir(join(folder, 'pdfs'));
  const tables = await ENGINES[engine](names.map((name) => join(folder, 'pdfs', name)));
  const scores: number[] = [];
  const invented: boolean[] = [];
  for (const [index, name] of names.entries()) {
    const labels = await readFile(join(folder, 'ground-truth/markdown', name.replace(/pdf$/, 'md')), 'utf8');
    const [truth] = /<table[^]*?<\/table>/i.exec(labels) ?? [];
    const first = tables[index].at(0);
    if (!truth) invented.push(first !== undefined);
    else scores.push(first ? teds(withoutHeader(first), withoutHeader(tableFromHtml(truth))) : 0);
  }
  report(`TEDS, on ${scores.length} pages with a table`, percent(mean(scores)));
  report('other pages that are given one', `${invented.filter(Boolean).length} of ${invented.length}`);
}
