import type { Random } from '@legr/table/internal';
import type { MarkupTable } from '@legr/datasets/markup';
import { times } from '../../chance';
import type { Value } from '../../text/values';
import { figureFormat, phrase, sentence } from '../../text/vocabulary';
import type { Entry, Rows } from '../draft';
import { headerTree } from '../header-tree';

function textFormat(random: Random): Value {
  return random.weighted([
    [() => phrase(random, random.integer(1, 3)), 3],
    [() => times(random.integer(1, 2), () => sentence(random)).join(' '), 2],
    [() => random.pick(['Yes', 'No', 'n/a']), 1],
    [figureFormat(random), 1],
  ]);
}

function body(random: Random, stub: number, formats: Value[]): Entry[][] {
  const rows: Entry[][] = [];
  const sectioned = stub === 1 && random.chance(0.3);
  const indent = sectioned && random.chance(0.7) ? 1 : undefined;
  const [holes, wordy] = [random.pick([0, 0, 0.04, 0.25]), random.integer(1, 3)];
  for (let groups = random.integer(1, 4); groups > 0; groups--) {
    const rowSpan = random.integer(2, 6);
    if (sectioned) rows.push([phrase(random, wordy)]);
    for (let row = 0; row < rowSpan; row++) {
      rows.push([
        ...(stub === 2 && row === 0 ? [{ text: phrase(random, wordy), rowSpan }] : []),
        { text: phrase(random, random.integer(1, wordy)), indent },
        ...formats.map((format) => (random.chance(holes) ? '' : format())),
      ]);
    }
  }
  if (random.chance(0.25))
    rows.push([{ text: 'Total', colSpan: stub }, ...formats.map((format) => format())]);
  return rows;
}

/** A table as in a report or an article: grouped headers, sections and row spans. */
export function report(random: Random, domain: MarkupTable['domain']): Rows {
  const shared = random.chance(0.5) ? figureFormat(random) : undefined;
  const formats =
    domain === 'general'
      ? times(random.integer(1, 4), () => textFormat(random))
      : times(random.integer(1, 9), () => shared ?? figureFormat(random));
  const depth = Math.min(Math.ceil(formats.length / 2), random.pick([1, 1, 1, 2, 2, 3]));
  const named = random.chance(0.7);
  const stub = times(random.chance(0.4) ? 2 : 1, () => (named ? phrase(random, 1) : ''));
  return {
    headerRows: depth,
    rows: [...headerTree(random, stub, formats.length, depth), ...body(random, stub.length, formats)],
  };
}
