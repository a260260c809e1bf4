import type { Random } from '@legr/table/internal';
import { choose, maybe, oneOf, spread, times } from '../../chance';
import { MONTHS, type Value, type Values } from '../../text/values';
import { phrase } from '../../text/vocabulary';
import { sectionOf, type Entry, type Rows } from '../draft';
import { headerTree } from '../header-tree';

function rowLabels(random: Random, values: Values): (row: number) => string {
  const year = random.integer(1950, 2010);
  return random.pick<(row: number) => string>([
    values.place,
    values.place,
    () => values.place().toUpperCase(),
    () => phrase(random, random.integer(1, 2)),
    () => phrase(random, random.integer(1, 4)),
    (row) => String(year + row),
    (row) => `${year + row}-${String(year + row + 1).slice(2)}`,
    (row) => MONTHS[row % 12],
    (row) => `${5 * row} - ${5 * row + 4}`,
  ]);
}

function figureColumns(random: Random, values: Values, count: number): Value[] {
  const format = (): Value => {
    const places = random.pick([0, 0, 0, 1, 1, 2]);
    const most = spread(random, 20, places > 0 || count > 12 ? 3000 : 3e7);
    const negative = random.chance(0.15) ? 0.3 : 0;
    return random.chance(0.08)
      ? values.percent
      : () => (random.chance(negative) ? '-' : '') + values.number(most, places);
  };
  const cycle = times(random.pick([1, 1, 2, 3, count]), format);
  const [missing, sparse] = [
    oneOf(random, '|||-|-|–|—|..|...|0|n.a.|x|*'),
    random.pick([0, 0.03, 0.15, 0.5, 0.8]),
  ];
  return times(count, (col) => {
    if (col > 1 && random.chance(0.02)) return () => '';
    const share = col === 0 ? 0 : sparse * random.between(0.3, 1.2);
    return () => (random.chance(share) ? missing : cycle[col % cycle.length]());
  });
}

/** Many columns of figures, with gaps, under a header of up to four levels. */
export function statistics(random: Random, values: Values, length: number): Rows {
  const columns = figureColumns(random, values, Math.round(spread(random, 3, 20)));
  const layout = choose(random, { flat: 5, sections: 2, groups: 2.5, nested: 1 });
  const [numbered, label] = [layout !== 'groups' && random.chance(0.25), rowLabels(random, values)];
  const named = random.chance(0.8);
  const stub = [
    ...(numbered ? [oneOf(random, 'No.|Sl. No.|Code|Rank')] : []),
    ...times(layout === 'groups' ? 2 : 1, () => (named ? phrase(random, 1) : '')),
  ];
  const cols = stub.length + columns.length;
  const year = random.integer(1990, 2020);
  const header: Entry[][] = random.chance(0.2)
    ? [[...stub, ...columns.map((_, col) => String(year + col))]]
    : headerTree(
        random,
        stub,
        columns.length,
        Math.min(columns.length >> 1, random.pick([1, 2, 2, 2, 3, 3, 4])),
      );
  // A heading may stand over two columns that have none of their own.
  if (header.length === 1 && columns.length % 2 === 0 && random.chance(0.3))
    header[0] = [
      ...stub,
      ...times(columns.length / 2, (): Entry => ({ text: phrase(random, 1), colSpan: 2, align: 'center' })),
    ];
  if (random.chance(0.12))
    header.push([
      ...stub.map(() => ''),
      ...columns.map(() => oneOf(random, '%|(%)|No.|kg|1 000 t|(ha)|EUR|million')),
    ]);
  const numbering = oneOf(random, '#|(#)');
  if (header.length > 1 || random.chance(0.3))
    header.push(
      ...maybe(
        random,
        0.2,
        times(cols, (col): Entry => ({ text: numbering.replace('#', String(col + 1)), align: 'center' })),
      ),
    );

  const figures = (): Entry[] => columns.map((value) => value());
  const total = (text: string): Entry[] => [
    ...times(stub.length - 1, () => ''),
    { text, role: 'total' },
    ...figures(),
  ];
  const [merged, subtotals, regular] = [random.chance(0.5), random.chance(0.25), random.chance(0.5)];
  const [subsections, colon] = [random.chance(0.3), oneOf(random, ':|')];
  const members = times(random.integer(2, 4), label);
  const body: Entry[][] = [];
  for (let count = 0; count < length;) {
    const size = layout === 'flat' ? length : regular ? members.length : random.integer(1, 6);
    if (layout === 'sections') body.push(sectionOf(phrase(random, random.integer(1, 2)), cols));
    if (layout === 'sections' && subsections && random.chance(0.6))
      body.push([{ text: `${phrase(random, random.integer(1, 3))}${colon}`, colSpan: cols, align: 'left' }]);
    for (let member = 0; member < size; member++, count++) {
      const group: Entry[] =
        member === 0 ? [{ text: values.place(), rowSpan: merged ? size : 1 }] : merged ? [] : [''];
      body.push([
        ...(numbered ? [String(count + 1)] : []),
        ...(layout === 'groups' ? group : []),
        {
          text: layout === 'groups' && regular ? members[member] : label(count),
          align: 'left',
          indent: layout === 'nested' && member > 0 ? 1 : undefined,
        },
        ...figures(),
      ]);
    }
    if (subtotals && layout !== 'flat') body.push(total('Subtotal'));
  }
  if (random.chance(0.45))
    body.splice(random.chance(0.75) ? body.length : 0, 0, total(oneOf(random, 'Total|Total|All|Average')));
  // Offices with two languages give the labels again at the right.
  if (layout === 'flat' && random.chance(0.12))
    for (const entries of body) entries.push({ text: values.place(), align: 'left' });
  return { headerRows: header.length, rows: [...header, ...body] };
}
