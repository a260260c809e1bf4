import { existsSync } from 'node:fs';
import { stat } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { checkTable, InputError } from '@legr/table';
import { listFiles, readJsonLines, readLines } from '../readers/records';
import type { ReadOptions } from '../sample';
import { isBlank } from './grid';
import { DOMAINS, type MarkupTable } from './types';

/** Far above any table that fits on a few pages, and low enough that a wrong count cannot exhaust memory. */
const MAX_SLOTS = 1_000_000;
const LEGAL_FORMS = /\b(the|inc|incorporated|corp|corporation|co|company|llc|ltd|plc|com)\b/g;

/** The filer of each filing that the folder's `credits.tsv.gz` names one for. */
async function readFilers(folder: string): Promise<Map<string, string>> {
  const file = join(folder, 'credits.tsv.gz');
  if (!existsSync(file)) return new Map();
  const table: string[][] = [];
  for await (const line of readLines(file)) table.push(line.trimEnd().split('\t'));
  const [names, ...rows] = table;
  const [document, author] = [names.indexOf('document'), names.indexOf('author')];
  return new Map(rows.map((row) => [row[document], row[author]]));
}

/** One company's tables recur in all its filings, so the company is the unit to split by. */
function companyOf(filing: string, filer: string | undefined): string {
  const name = filer
    ?.toLowerCase()
    .replace(LEGAL_FORMS, '')
    .match(/[\p{L}\d]+/gu);
  // An accession number starts with the submitter's key, and an XBRL name with the ticker.
  return name ? name.join('-') : filing.replace(/-\d{2}-\d{6}$|-\d{8}$/, '');
}

function checkMarkup(markup: MarkupTable): void {
  const { id, document, domain, rows, cols, cells } = markup;
  if (typeof id !== 'string' || typeof document !== 'string')
    throw new InputError('"id" and "document" must be text');
  if (!DOMAINS.includes(domain)) throw new InputError(`"domain" must be one of ${DOMAINS.join(', ')}`);
  if (!Array.isArray(cells) || cells.some((cell) => typeof cell?.text !== 'string')) {
    throw new InputError('"cells" must be a list of cells with text');
  }
  if (cells.some(({ indent = 0 }) => !Number.isInteger(indent) || indent < 0 || indent > 20)) {
    throw new InputError('"indent" must be a whole number from 0 to 20');
  }
  if (rows * cols > MAX_SLOTS)
    throw new InputError(`a grid of ${rows} by ${cols} is past the limit of ${MAX_SLOTS} slots`);
  checkTable({ ...markup, cells: cells.map((cell) => ({ ...cell, segments: [] })) });
  if (cells.every(isBlank)) throw new InputError('no cell has text');
}

/**
 * Streams the tables of a JSON Lines file, or of all `*.jsonl.gz` files in a folder, by name.
 * The `document` of a financial table is its company.
 */
export async function* readMarkup(
  fileOrFolder: string,
  options: ReadOptions = {},
): AsyncGenerator<MarkupTable> {
  const found = await stat(fileOrFolder).catch((error: Error) => {
    throw new InputError(`cannot read ${fileOrFolder}: ${error.message}`);
  });
  const folder = found.isDirectory() ? fileOrFolder : dirname(fileOrFolder);
  const files = found.isDirectory()
    ? (await listFiles(folder, '.jsonl.gz')).map((name) => join(folder, name))
    : [fileOrFolder];
  const filers = await readFilers(folder);
  for (const file of files) {
    yield* readJsonLines(file, options, (markup: MarkupTable) => {
      checkMarkup(markup);
      if (markup.domain !== 'finance') return markup;
      return { ...markup, document: companyOf(markup.document, filers.get(markup.document)) };
    });
  }
}
