import { rulesAround, type PageSample, type Sample } from '@legr/datasets';
import { layOut } from '@legr/graph';
import type { Recognizer } from '@legr/model';
import type { Rule, Segment, Table } from '@legr/table';

/** With more doubt than this, the header is left unmarked. */
const HEADER_DOUBT = 0.03;

/** Whether every cell with text is exactly one compartment of the rules. */
function isDrawn({ cells }: Table, segments: readonly Segment[], rules: readonly Rule[]): boolean {
  const { nodes = [], ruling } = layOut(segments, { rules }) ?? {};
  const owners = new Map(cells.flatMap((cell) => cell.segments.map((index) => [index, cell])));
  const drawn = [...new Set(ruling?.compartments)].map(({ sealed, nodes: inside }) => {
    const held = new Set(
      inside.flatMap((node) => nodes[node].pieces.map(({ source }) => owners.get(source))),
    );
    return sealed && held.size === 1;
  });
  return drawn.length === new Set(owners.values()).size && drawn.every(Boolean);
}

/**
 * The tables of a page whose rules draw every cell, as the recognizer reads them. Training then takes the rules away,
 * which gives real tables of wrapped text whose rows are known.
 */
export async function gridTables(page: PageSample, recognizer: Recognizer): Promise<Sample[]> {
  const samples: Sample[] = [];
  for (const [index, { segments: members }] of page.tables.entries()) {
    const segments = members.map((member) => page.segments[member]);
    const rules = rulesAround(segments, page.rules ?? []);
    const result = await recognizer.inspect(segments, undefined, rules);
    if (!result) continue;
    const { table, structure } = result;
    if (table.rows < 3 || table.cols < 2 || !isDrawn(table, segments, rules)) continue;
    const marksHeader = structure.headerDoubt < HEADER_DOUBT;
    samples.push({
      id: `${page.id}.${index + 1}`,
      document: page.document,
      segments,
      rules,
      table,
      marksHeader,
    });
  }
  return samples;
}
