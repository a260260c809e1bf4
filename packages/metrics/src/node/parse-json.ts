import { checkTable, InputError, type Table } from '@legr/table';
import { checkShape } from '../input';

/** The tables of one image or PDF. */
export interface Document {
  name: string;
  tables: (string | Table)[];
  complex?: boolean;
  /** Why it could not be read. */
  error?: string;
  /** Whether it is a whole file, which may then go by the file's name. */
  wholeFile?: boolean;
}

type Fields = Record<string, unknown>;

const VERSION = 1;

const isObject = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** Reads LEGR's output (one result, or one to a line), a lone `Table`, or PubTabNet's map from names to HTML. */
export function parseJson(text: string, name: string): Document[] {
  const values = jsonValues(text);
  const [first] = values;
  if (values.length > 1) return values.map((value, index) => legrDocument(value, `${name}:${index + 1}`));
  if (isObject(first) && 'tables' in first) return [{ ...legrDocument(first, name), wholeFile: true }];
  if (isObject(first) && 'cells' in first) return [{ name, tables: [checked(first)], wholeFile: true }];
  const entries = isObject(first)
    ? Object.entries(first).map(([key, entry]) => htmlEntry(key, entry))
    : undefined;
  if (!entries || (entries.length > 0 && entries.every(({ error }) => error))) {
    throw new InputError('expected LEGR\'s output, or {"NAME": "HTML"}, or {"NAME": {"html": "HTML"}}');
  }
  return entries;
}

function jsonValues(text: string): unknown[] {
  const lines = text.split('\n').filter((line) => line.trim() !== '');
  const oneToALine = lines.length > 1 && lines.slice(0, 2).every((line) => line.startsWith('{"'));
  return (oneToALine ? lines : [text]).map((source, index) => {
    try {
      return JSON.parse(source);
    } catch (error) {
      const where = oneToALine ? `record ${index + 1} is ` : '';
      throw new InputError(`${where}not valid JSON (${(error as Error).message})`);
    }
  });
}

function htmlEntry(name: string, entry: unknown): Document {
  const { html, type }: Fields = isObject(entry) ? entry : { html: entry };
  if (html === null) return { name, tables: [] };
  if (typeof html !== 'string') return { name, tables: [], error: 'expected HTML, or {"html": "HTML"}' };
  return {
    name,
    tables: [html],
    complex: type === 'simple' || type === 'complex' ? type === 'complex' : undefined,
  };
}

function legrDocument(value: unknown, fallbackName: string): Document {
  if (!isObject(value) || !Array.isArray(value.tables)) {
    throw new InputError('expected LEGR\'s output, with a list of "tables"');
  }
  if (typeof value.version === 'number' && value.version > VERSION) {
    throw new InputError(
      `its format version is ${value.version}, newer than ${VERSION}: update @legr/metrics`,
    );
  }
  const name = typeof value.source === 'string' ? value.source : fallbackName;
  try {
    return { name, tables: value.tables.map(checked) };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { name, tables: [], error: error.message };
  }
}

function checked(value: unknown): Table {
  const table = value as Table;
  checkShape(table);
  const sorted = { ...table, cells: table.cells.toSorted((a, b) => a.row - b.row || a.col - b.col) };
  checkTable(sorted);
  return sorted;
}
