import type { Random } from '@legr/table/internal';
import { maybe, oneOf, spread, times } from '../../chance';
import { codeFormat, type Values } from '../../text/values';
import { figureFormat, phrase, sentence } from '../../text/vocabulary';
import {
  column,
  headingsOf,
  optionalColumns,
  recordOf,
  sectionOf,
  type Column,
  type Entry,
  type Rows,
} from '../draft';

function recordColumns(random: Random, values: Values): Column[] {
  const states = times(3, () => phrase(random, 1));
  const middle = random.pick(['left', 'center'] as const);
  return random.shuffled([
    column(oneOf(random, 'Name|Contact person|Officer'), values.person),
    column(oneOf(random, 'Company|Name of the organisation|Supplier'), values.company),
    column(oneOf(random, 'City|District|Location'), values.place),
    column('Address', () => `${values.street()}${oneOf(random, ', |\n')}${values.town()}`),
    column(oneOf(random, 'Date|Start date|Date received'), values.date, middle),
    column(oneOf(random, 'End date|Effective|Due'), values.date, middle),
    column(oneOf(random, 'ID|Code|Licence number'), codeFormat(random), middle),
    column(oneOf(random, 'Status|Category|Type'), () => random.pick(states), middle),
    column(oneOf(random, 'Title|Subject|Product'), values.product),
    column(phrase(random, 2), () => String(random.integer(1, 400)), 'right'),
    column(oneOf(random, 'Amount|Price|Budget'), values.money, 'right'),
    column(phrase(random, 1), () => oneOf(random, 'Y|N'), 'center'),
    column('Phone', values.phone),
    column('Remarks', () => (random.chance(0.3) ? phrase(random, random.integer(1, 4)) : '')),
  ]);
}

/** Merges a column's cells into runs of at most `longest` rows. No column to its left may have been merged yet. */
function mergeRuns(random: Random, body: Entry[][], col: number, longest: number): void {
  for (let row = 0; row < body.length;) {
    const rowSpan = Math.min(random.integer(1, longest), body.length - row);
    const [first] = body.slice(row, row + rowSpan).flatMap((entries) => entries.splice(col, 1));
    const cell = typeof first === 'string' ? { text: first } : first;
    body[row].splice(col, 0, { ...cell, text: cell.text || phrase(random, 1), rowSpan });
    row += rowSpan;
  }
}

/** A narrow list that goes on beside itself, under the same headings. */
function folded(columns: readonly Column[], length: number, folds: number): Rows {
  const body = times(length, (row) => times(folds, (fold) => recordOf(columns, fold * length + row)).flat());
  return { headerRows: 1, rows: [times(folds, () => headingsOf(columns)).flat(), ...body] };
}

/** A list of records: names, places, dates and codes. */
export function register(random: Random, values: Values, length: number): Rows {
  const optional = optionalColumns(random);
  const [capitals, gaps, start] = [
    random.chance(0.2),
    random.pick([0, 0, 0.1, 0.3]),
    random.pick([1, 1, 87]),
  ];
  const fields = recordColumns(random, values).slice(0, Math.round(spread(random, 2, 10)));
  const columns = [
    ...optional(0.35, 'No.|#|S. No', (row) => String(start + row), 'center'),
    ...fields.map(({ heading, value, align }, col) =>
      column(
        heading,
        (row) => (col > 0 && random.chance(gaps) ? '' : capitals ? value(row).toUpperCase() : value(row)),
        align,
      ),
    ),
  ];
  if (columns.length < 4 && length > 3 && random.chance(0.3))
    return folded(columns, length, random.integer(2, 3));
  if (columns.length > 2 && length > 3 && random.chance(0.22)) {
    const records = times(length, (row) => recordOf(columns, row));
    if (random.chance(0.5))
      mergeRuns(random, records, random.integer(2, columns.length - 1), random.pick([3, 6, 14]));
    if (random.chance(0.85)) mergeRuns(random, records, 0, random.pick([3, 6, 24]));
    return { headerRows: 1, rows: [headingsOf(columns), ...records] };
  }
  const sections = random.chance(0.15) ? 0.2 : 0;
  const body = times(length, (row) => [
    ...maybe(
      random,
      row === 0 ? Math.ceil(sections) : sections,
      sectionOf(phrase(random, 2), columns.length),
    ),
    recordOf(columns, row),
  ]);
  return { headerRows: 1, rows: [headingsOf(columns), ...body.flat()] };
}

/** A laboratory's results, often in groups that share a label and a last value. */
export function results(random: Random, values: Values, length: number): Rows {
  const optional = optionalColumns(random);
  const [figure, absent, word] = [
    figureFormat(random),
    random.pick([0, 0.2, 0.9]),
    oneOf(random, 'Not Detected|--------|< LOD'),
  ];
  const columns = [
    column(phrase(random, 1), random.pick([codeFormat(random), () => phrase(random, 1)])),
    column('Result', () => (random.chance(absent) ? word : figure())),
    ...optional(0.4, 'Flag', () => oneOf(random, '||||H|L')),
    ...optional(0.7, 'Unit', () => oneOf(random, 'mg/dL|%|mmol/L|U/L|g/L')),
    ...optional(0.6, 'Reference range', () => `${values.number(9, 1)} - ${values.number(300)}`),
  ];
  const shared = [column('Group', values.product), column(phrase(random, 1), figure)].slice(
    0,
    random.integer(0, 2),
  );
  const rows = [headingsOf([...shared.slice(0, 1), ...columns, ...shared.slice(1)])];
  while (rows.length <= length) {
    const group = times(random.integer(2, 8), (row) => recordOf(columns, row));
    const spans = shared.map(({ value }): Entry => ({ text: value(0), rowSpan: group.length }));
    group[0] = [...spans.slice(0, 1), ...group[0], ...spans.slice(1)];
    rows.push(
      ...maybe(random, shared.length > 0 ? 0 : 0.5, sectionOf(phrase(random, 1), columns.length)),
      ...group,
    );
  }
  return { headerRows: 1, rows };
}

/** Cells of running text: paragraphs, and bulleted or numbered lists. */
export function textTable(random: Random, values: Values, length: number): Rows {
  const optional = optionalColumns(random);
  const bullet = oneOf(random, '•|•|-|–|#.|(#)');
  // A long cell has so many paragraphs or items that each could pass for a row.
  const long = random.chance(0.35);
  const paragraphs = (): string =>
    long
      ? times(random.integer(1, 5), () => sentence(random)).join('\n')
      : times(random.pick([1, 1, 2, 3]), () => sentence(random)).join(oneOf(random, ' | |\n'));
  const bullets = (): string =>
    [
      ...maybe(random, 0.25, `${phrase(random, 2)}:`),
      ...times(
        random.integer(1, long ? 9 : 4),
        (item) =>
          `${bullet.replace('#', String(item + 1))} ${phrase(random, random.integer(1, long ? 8 : 5))}`,
      ),
    ].join('\n');
  const mixed = (): string => random.pick([paragraphs, bullets, () => phrase(random, 2), () => ''])();
  const chapter = oneOf(random, '|1.|A|4.2.');
  const columns = [
    ...optional(0.3, 'No.|Step|Ref.', (row) => `${chapter}${row + 1}`),
    ...maybe(
      random,
      0.85,
      column(phrase(random, 1), () => phrase(random, random.integer(1, 3))),
    ),
    column(phrase(random, 1), random.pick([paragraphs, bullets])),
    ...times(random.integer(0, 2), () =>
      column(phrase(random, random.integer(1, 2)), random.pick([paragraphs, bullets, mixed])),
    ),
  ];
  if (columns.length === 1 || random.chance(0.3)) columns.push(recordColumns(random, values)[0]);
  const body = times(Math.ceil(length / (long ? 3 : 2)), (row) => recordOf(columns, row));
  if (columns.length > 2 && random.chance(0.2)) mergeRuns(random, body, 0, 3);
  return { headerRows: 1, rows: [headingsOf(columns), ...body] };
}

/** A single column, which only its rules or its shading make a table. */
export function oneColumn(random: Random, values: Values, length: number): Rows {
  const fields = recordColumns(random, values).filter(({ heading }) => heading !== 'Remarks');
  const only = random.chance(0.3) ? column(phrase(random, 2), () => sentence(random)) : fields[0];
  const header: Entry[][] = maybe(random, 0.8, headingsOf([only]));
  return {
    headerRows: header.length,
    rows: [...header, ...times(Math.max(3, length), (row) => recordOf([only], row))],
  };
}
