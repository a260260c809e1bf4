import { composePage, pageSource, Random } from '@legr/synth';
import { enclose, holdsCentre } from '@legr/table/internal';
import { collage } from './collage';

test('a table moves whole onto another page, where no other word lies in it', () => {
  let made = 0;
  for (let seed = 0; seed < 40; seed++) {
    const [host, drawn] = [0, 1].map((side) => composePage(pageSource(), new Random(seed, side)));
    if (drawn.tables.length === 0) continue;
    const source = { ...drawn, segments: drawn.segments.map((word, id) => ({ ...word, moved: id })) };
    const page = collage(host, source, new Random(seed));
    if (!page) continue;
    made++;
    const ids = page.tables.map(({ segments }) => segments.map((index) => page.segments[index].moved));
    const [moved, ...others] = ids.filter(([id]) => id !== undefined);
    expect(others).toEqual([]);
    expect(source.tables.map(({ segments }) => segments)).toContainEqual(moved);
    const area = enclose(page.segments.filter((word) => moved.includes(word.moved)).map(({ box }) => box));
    expect(page.segments.filter((word) => word.moved === undefined && holdsCentre(area, word.box))).toEqual(
      [],
    );
  }
  expect(made).toBeGreaterThan(12);
});
