import { enclose } from '@legr/table/internal';
import type { PageSample, Sample } from '@legr/datasets';

/** A sample as a page on which its table is the only one. Segments in no cell are the page's other text. */
export function pageOfTable({ id, document, segments, image, rules, table }: Sample): PageSample {
  const members = table.cells.flatMap((cell) => cell.segments);
  const box = enclose(members.map((index) => segments[index].box));
  return {
    id,
    document,
    segments,
    image,
    rules,
    tables: box ? [{ box, segments: members, caption: [], notes: [] }] : [],
  };
}
