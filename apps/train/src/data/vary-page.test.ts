import { composePage, pageSource, Random } from '@legr/synth';
import { varyPage } from './vary-page';

test('a varied page keeps each word in its role, whatever is cut away', () => {
  let changed = 0;
  for (let seed = 0; seed < 60; seed++) {
    const drawn = composePage(pageSource(), new Random(seed));
    const page = { ...drawn, segments: drawn.segments.map((word, id) => ({ ...word, id })) };
    const varied = varyPage(page, new Random(seed + 1000));
    const kept = new Set(varied.segments.map(({ id }) => id));
    expect(varied.tables.map(({ segments }) => segments.map((index) => varied.segments[index].id))).toEqual(
      page.tables
        .map(({ segments }) => segments.filter((id) => kept.has(id)))
        .filter((ids) => ids.length > 0),
    );
    changed += Number(kept.size < page.segments.length);
  }
  expect(changed).toBeGreaterThan(3);
});
