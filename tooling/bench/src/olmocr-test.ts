import { slotOwners, type Cell, type Table } from '@legr/table/internal';

const STEPS = { up: [-1, 0], down: [1, 0], left: [0, -1], right: [0, 1] } as const;
type Side = keyof typeof STEPS;
const RELATIONS = ['up', 'down', 'left', 'right', 'top_heading', 'left_heading'] as const;
type Relation = (typeof RELATIONS)[number];

/** A test of olmOCR-bench: some cell has this text, and these neighbours and headings. */
export type TableTest = { pdf: string; type: string; cell: string; max_diffs?: number } & Partial<
  Record<Relation, string | null>
>;

/** The benchmark compares texts without emphasis, and with plain quotes and dashes. */
const plain = (text: string): string =>
  text
    .replace(/<br\/?>/g, ' ')
    .replace(/<\/?[bi]>/g, '')
    .replace(/(\*\*|__)(.*?)\1/g, '$2')
    .replace(/([*_])(.*?)\1/g, '$2')
    .replace(/\s+/g, ' ')
    .normalize('NFC')
    .replace(/[‘’‚]/g, "'")
    .replace(/[“”„]/g, '"')
    .replace(/[–—‑‒−]/g, '-')
    .replaceAll('＿', '_')
    .replaceAll('\u00b5', '\u03bc');

/** The share of both texts' characters that are in their longest common subsequence. */
function similarity(first: string, second: string): number {
  const [a, b] = [[...first], [...second]];
  let row = new Int32Array(b.length + 1);
  for (const character of a) {
    const next = new Int32Array(row.length);
    b.forEach((other, i) => (next[i + 1] = character === other ? row[i] + 1 : Math.max(next[i], row[i + 1])));
    row = next;
  }
  return a.length + b.length === 0 ? 1 : (2 * row[b.length]) / (a.length + b.length);
}

function matcher(text: string, slack = 0): (cell: Cell) => boolean {
  const wanted = plain(text);
  const needed = Math.max(0.5, 1 - slack / ([...wanted].length || 1));
  return (cell) => similarity(wanted, plain(cell.text)) >= needed;
}

function relativesIn(table: Table): (cell: Cell, relation: Relation) => Cell[] {
  const owners = slotOwners(table);
  const beside = (cell: Cell, side: Side): Cell[] => {
    const found = new Set<Cell>();
    for (let slot = 0; slot < cell.rowSpan * cell.colSpan; slot++) {
      const row = cell.row + Math.floor(slot / cell.colSpan) + STEPS[side][0];
      const col = cell.col + (slot % cell.colSpan) + STEPS[side][1];
      if (row >= 0 && row < table.rows && col >= 0 && col < table.cols)
        found.add(table.cells[owners[row * table.cols + col]]);
    }
    found.delete(cell);
    return [...found];
  };
  /** The header cells on the way to the table's edge or, if there are none, the cells at that edge. */
  const headings = (cell: Cell, side: Side): Cell[] => {
    const passed = new Set(beside(cell, side));
    for (const next of passed) for (const other of beside(next, side)) passed.add(other);
    const header = [...passed].filter(({ row }) => row < table.headerRows);
    return header.length > 0 ? header : [...passed].filter((other) => beside(other, side).length === 0);
  };
  return (cell, relation) => {
    if (relation === 'top_heading') return headings(cell, 'up');
    return relation === 'left_heading' ? headings(cell, 'left') : beside(cell, relation);
  };
}

/** Why the tables of a page fail the test, or `undefined` if they pass it. */
export function failure(test: TableTest, tables: readonly Table[]): string | undefined {
  let reason = tables.length > 0 ? `no cell: "${test.cell}"` : 'no table';
  for (const table of tables) {
    const relatives = relativesIn(table);
    for (const cell of table.cells.filter(matcher(test.cell, test.max_diffs))) {
      const wrong = RELATIONS.find((relation) => {
        const text = test[relation];
        return text && !relatives(cell, relation).some(matcher(text, test.max_diffs));
      });
      if (!wrong) return undefined;
      const texts = relatives(cell, wrong).map(({ text }) => text);
      reason = `wrong relative: ${wrong} of "${test.cell}" is ${JSON.stringify(texts)}, not "${test[wrong]}"`;
    }
  }
  return reason;
}
