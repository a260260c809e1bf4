import { InputError } from '@legr/table';
import type { Box, Slots } from '@legr/table';
import { checkedBox } from './labels';
import { descendants, field, readXml } from './xml';
import type { XmlElement } from './xml';

export interface IcdarCell extends Slots {
  content: string;
  box: Box;
}

/** A table's part on one page. Boxes are in points with the origin bottom left. */
export interface IcdarRegion {
  page: number;
  box: Box;
  cells: IcdarCell[];
}

function integer({ attribs, name }: XmlElement, key: string, fallback?: number): number {
  const value = key in attribs ? Number(attribs[key]) : fallback;
  if (!Number.isInteger(value)) throw new InputError(`a <${name}> has no whole number for ${key}`);
  return value as number;
}

function boxIn(parent: XmlElement): Box {
  const attribs = parent.children.flatMap((child) =>
    'attribs' in child && child.name === 'bounding-box' ? [child.attribs] : [],
  )[0] as Record<string, string> | undefined;
  // us-018 has "26ß" for 260: on a German keyboard, that key is beside the zero.
  return checkedBox(
    ['x1', 'y1', 'x2', 'y2'].map((key) => Number.parseFloat(attribs?.[key]?.replace('ß', '0') ?? '')),
  );
}

function cellsIn(region: XmlElement): IcdarCell[] {
  return descendants(region, 'cell').map((cell) => {
    const [row, col] = [integer(cell, 'start-row'), integer(cell, 'start-col')];
    return {
      row: row + integer(region, 'row-increment', 0),
      col: col + integer(region, 'col-increment', 0),
      rowSpan: integer(cell, 'end-row', row) - row + 1,
      colSpan: integer(cell, 'end-col', col) - col + 1,
      content: field(cell, 'content').replace(/\s+/g, ' '),
      box: boxIn(cell),
    };
  });
}

/** Reads `STEM-str.xml` and `STEM-reg.xml`. Each table comes as a function, so that it can fail alone. */
export async function readIcdarLabels(stem: string): Promise<{ id: string; regions(): IcdarRegion[] }[]> {
  const structure = await readXml(`${stem}-str.xml`, 'document');
  const places = descendants(await readXml(`${stem}-reg.xml`, 'document'), 'table');
  return descendants(structure, 'table').map((table) => ({
    id: table.attribs.id,
    regions() {
      const place = places.find(({ attribs }) => attribs.id === table.attribs.id);
      return descendants(table, 'region').map((region, index) => {
        const [page, cells] = [integer(region, 'page'), cellsIn(region)];
        const marked = place && descendants(place, 'region').at(index);
        if (!marked || integer(marked, 'page') !== page)
          throw new InputError('its region is not in -reg.xml');
        if (cells.length === 0) throw new InputError('a region has no cells');
        return { page, box: boxIn(marked), cells };
      });
    },
  }));
}
