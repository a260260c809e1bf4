import { describe, expect, it } from '@jest/globals';
import { type Box, mapBox, type Segment } from '@legr/table/internal';
import { blankImage, invert } from './pixels';
import { readScan } from './read-scan';
import { draw, drawSales } from './testing/draw';

const upright = drawSales();

/** The greatest error in the boxes, once the first of each list are laid on each other. */
function misplacement(found: readonly Segment[], expected: readonly Segment[]) {
  const [dx, dy] = [0, 1].map((axis) => found[0].box[axis] - expected[0].box[axis]);
  const errors = found.flatMap(({ box }, i) =>
    mapBox(expected[i].box, 1, dx, dy).map((edge, k) => edge - box[k]),
  );
  return Math.max(...errors.map(Math.abs));
}

describe('with given segments', () => {
  it('leaves an upright page untouched, and every segment as it came', async () => {
    const segments: Segment[] = [
      ...upright.words.toReversed(),
      { text: ' ', box: [1, 1, 1, 1], confidence: 0.5 },
    ];
    const page = await readScan(upright, { number: 3, segments });
    expect(page).toMatchObject({ number: 3, width: 600, height: 250, textSource: 'given', segments });
    expect(await page.image()).toBe(upright.image);
  });

  it.each([90, 180, 270, 2, -5, 92, 177])('straightens a page at %i°', async (degrees) => {
    const drawn = drawSales(degrees);
    const page = await readScan(drawn, { number: 1, segments: drawn.words });
    expect(misplacement(page.segments, upright.words)).toBeLessThan(2);
    expect(page.segments.map(({ sourceBox }) => sourceBox)).toEqual(drawn.words.map(({ box }) => box));
    const { width, data } = await page.image();
    const north = page.segments.find(({ text }) => text === 'North')!.box;
    const ruleAt = (x: number) =>
      Math.min(...[-15, -14, -13].map((dy) => data[Math.round(north[1] + dy) * width + Math.round(x)]));
    expect([ruleAt(north[0]), ruleAt(north[0] + 500)].map((value) => value < 128)).toEqual([true, true]);
  });

  it('levels the boxes where the image shows nothing', async () => {
    const drawn = drawSales(4);
    const image = blankImage(drawn.image.width, drawn.image.height, 255);
    const page = await readScan({ ...drawn, image }, { number: 1, segments: drawn.words });
    expect(misplacement(page.segments, upright.words)).toBeLessThan(6);
  });

  it('does not take staggered cells for a slant', async () => {
    const drawn = draw(600, 300, ({ write }) => {
      for (let r = 0; r < 6; r++)
        for (const c of [0, 1]) write('Staggered entry', 20 + 380 * c, 40 + 44 * r + 14 * c);
    });
    expect(await (await readScan(drawn, { number: 1, segments: drawn.words })).image()).toBe(drawn.image);
  });

  it('makes light on dark dark on light, and leaves dim paper alone', async () => {
    const read = async (image: typeof upright.image) =>
      (await readScan({ ...upright, image }, { number: 1, segments: upright.words })).image();
    expect(Buffer.compare((await read(invert(upright.image))).data, upright.image.data)).toBe(0);
    const dim = { ...upright.image, data: upright.image.data.map((value) => 0.4 * value) };
    expect(await read(dim)).toBe(dim);
  });

  it('goes through the frame of the source', async () => {
    const frame = { toSource: (box: Box) => mapBox(box, 0.5), fromSource: (box: Box) => mapBox(box, 2) };
    const page = await readScan(
      { ...upright, ...frame },
      { number: 1, segments: [{ text: 'a', box: [1, 2, 3, 4] }] },
    );
    expect(page.segments[0].box).toEqual([2, 4, 6, 8]);
    expect(page.toSource([0, 0, 600, 250])).toEqual([0, 0, 300, 125]);
  });
});

describe('with an engine', () => {
  it('asks it once, about the untouched image, where the page is straight', async () => {
    const seen: unknown[] = [];
    const page = await readScan(upright, {
      number: 1,
      ocr: { read: async (image) => (seen.push(image), upright.words) },
    });
    expect(seen).toHaveLength(1);
    expect(seen[0]).toBe(upright.image);
    expect(page).toMatchObject({ textSource: 'ocr', segments: upright.words });
  });

  it('is refused without one', async () => {
    await expect(readScan(upright, { number: 1 })).rejects.toThrow('needs an OCR engine');
  });
});
