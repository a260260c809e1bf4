import { CONTEXT_KEYS, rowContexts, standaloneRows, type BodyOptions } from './body';
import { tile } from './grid';
import { comparable, matchesTable } from './match';
import { plainCell, readFigures } from './numbers/columns';
import { joinSigns } from './numbers/signs';
import type { Result } from './result';
import { columnKeys, headerPaths, uniqueNamer } from './rows';
import type { Cell, Table } from './types';

/** The filled cells of a row of a stack. It is plain data, and stays right when columns are added later. */
export type StackRow = Pick<Cell, 'col' | 'text' | 'lines' | 'indent' | 'confidence' | 'textConfidence'>[];

export interface StackOptions extends BodyOptions {
  /** A locale. Each table's figures are read in it, and become text such as `-3870.5`. Give the writer no `numbers` then. */
  plainNumbers?: string;
  /** Takes only the tables that `matchesTable` finds. They keep their numbers. */
  match?: string;
}

/** What tells each column from those of other tables: its header, or where that is blank or repeated, also its place. */
function identities(table: Table): string[] {
  const names = headerPaths(table).map((path) => comparable(path.join('/')));
  let [anchor, distance] = ['', -1];
  return names.map((name, col) => {
    if (name !== '' && names.indexOf(name) === names.lastIndexOf(name)) {
      [anchor, distance] = [name, 0];
      return name;
    }
    // Without any header, only the width says that two tables are of one kind.
    return [name, anchor, ++distance, col > 0 && table.headerRows === 0 ? table.cols : ''].join('\n');
  });
}

/** Puts the rows of many tables under one header. It holds only the columns, so the caller may keep the rows on disk. */
export class Stack {
  /** The header so far. Columns are only ever added at its end. */
  readonly columns: string[];
  private readonly places = new Map<string, number>();
  private readonly nameOf = uniqueNamer();

  constructor(private readonly options: Omit<StackOptions, 'match'> = {}) {
    this.columns = ['File', 'Page', 'Table', ...(options.context ? CONTEXT_KEYS : [])].map(this.nameOf);
  }

  /** The body rows of a table, which is table `number` of `file`. */
  add(given: Table, file: string, number: number): StackRow[] {
    const { plainNumbers } = this.options;
    const figures = plainNumbers === undefined ? undefined : readFigures(given, plainNumbers);
    const table = figures?.table ?? joinSigns(given);
    const paths = headerPaths(table);
    const keys = columnKeys(table);
    const places = identities(table).map((identity, col) => {
      if (!this.places.has(identity))
        this.places.set(identity, this.columns.push(this.nameOf(paths[col].join(' / ') || keys[col])) - 1);
      return this.places.get(identity) as number;
    });
    const contexts = this.options.context ? rowContexts(table) : [];
    let page = table.regions?.[0]?.page;
    const rows = standaloneRows(table, this.options).map((cells, row): StackRow => {
      page = cells.find((cell) => cell?.row === row && cell.page)?.page ?? page;
      const front = [file, String(page ?? ''), String(number), ...(contexts[row] ?? [])];
      const own = cells.flatMap((cell, col) => {
        if (!cell?.text) return [];
        const { text, lines, indent, confidence, textConfidence } = plainCell(cell, figures?.numbers);
        return [{ col: places[col], text, lines, indent, confidence, textConfidence }];
      });
      return [...front.map((text, col) => ({ col, text })), ...own];
    });
    return rows.slice(table.headerRows);
  }

  /** `rows` as a table of the columns so far. Without `header`, it is a piece to write after an earlier one. */
  toTable(rows: readonly StackRow[], { header = true } = {}): Table {
    const head = header ? [this.columns.map((text, col) => ({ col, text }))] : [];
    const cells = [...head, ...rows].flatMap((cells, row) =>
      cells.map((cell) => ({ ...cell, row, rowSpan: 1, colSpan: 1, segments: [] })),
    );
    return tile(head.length + rows.length, this.columns.length, head.length, cells);
  }
}

/** One table of all the results' rows, with the file, page and table of each in front and columns matched by header. */
export function stackTables(
  results: Iterable<Pick<Result, 'source' | 'tables'>>,
  { match = '', ...options }: StackOptions = {},
): Table {
  const stack = new Stack(options);
  const rows = [...results].flatMap(({ source, tables }) =>
    tables.flatMap((table, i) => (matchesTable(table, match) ? stack.add(table, source, i + 1) : [])),
  );
  return stack.toTable(rows);
}
