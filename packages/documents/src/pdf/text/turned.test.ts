import { readText } from '@legr/table/internal';
import { readOne, show, standardFont } from '../../testing/pdf';

const BODY = show('1 2 3 4 5 6 7 8 9', 50, 100);

test.each([45, 60, -45])('a heading at %d° stands over its own column', async (degrees) => {
  const [cos, sin] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)];
  const foot = degrees > 0 ? 0 : 64;
  const heading = (x) =>
    `BT /F 10 Tf ${cos} ${sin} ${-sin} ${cos} ${x - foot * cos} ${120 - foot * sin} Tm (Two bedrooms) Tj ET `;
  const { segments } = await readOne(BODY + heading(100) + heading(125), { dpi: 72 });
  for (const [x, indices] of [
    [100, [9, 10]],
    [125, [11, 12]],
  ] as const) {
    expect(readText(segments, indices).text).toBe('Two bedrooms');
    for (const { box } of indices.map((index) => segments[index]))
      expect([box[0] > x - 12, box[2] < x + 12]).toEqual([true, true]);
  }
  expect(segments[10].sourceBox![2] - segments[10].sourceBox![0]).toBeGreaterThan(25);
});

test('glyphs under each other read downwards, and their lines from the right', async () => {
  const Differences = [65, 'uni6625', 'uni590F', 'uni79CB', 'uni51AC', 'uni96E8'];
  const fonts = () => ({
    X: standardFont('Mincho', { FirstChar: 65, Widths: Array(5).fill(1000), Encoding: { Differences } }),
  });
  const column = (codes, x) =>
    [...codes].map((code, at) => `BT /X 10 Tf ${x} ${200 - 10 * at} Td (${code}) Tj ET `).join('');
  const { segments } = await readOne({ content: BODY + column('ABC', 112) + column('DE', 100), fonts });
  expect(readText(segments, [...segments.keys()].slice(9)).text).toBe('春夏秋冬雨');
});
