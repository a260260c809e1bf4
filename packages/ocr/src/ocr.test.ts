import { createRequire } from 'node:module';
import { createCanvas, GlobalFonts } from '@napi-rs/canvas';
import { loadOcr } from './node';

const { resolve } = createRequire(import.meta.url);
GlobalFonts.registerFromPath(resolve('@fontsource/arimo/files/arimo-latin-400-normal.woff2'), 'Arimo');
GlobalFonts.registerFromPath(resolve('../../synth/fonts/east-asian.woff2'), 'East');
const ocr = await loadOcr({ threads: 1 });
afterAll(() => ocr.close());

function draw(paint) {
  const context = createCanvas(400, 60).getContext('2d');
  context.font = '22px Arimo, East';
  paint(context);
  const { data } = context.getImageData(0, 0, 400, 60);
  return { width: 400, height: 60, data: new Uint8Array(400 * 60).map((_, at) => 255 - data[4 * at + 3]) };
}

/** Reads a number with more ink on its line, as if only the number had been spotted. */
async function readWithUnspotted(paint) {
  const number = (context) => context.fillText('6.56', 100, 40);
  return ocr.read(
    draw((context) => [number(context), paint(context)]),
    await ocr.spot(draw(number)),
  );
}

test('a minus sign and a lone dash that were not spotted are read', async () => {
  const words = await readWithUnspotted((context) => [
    context.fillText('-', 80, 40),
    context.fillText('–', 300, 40),
  ]);
  expect(words.map(({ text }) => text.replace(/[–—−]/, '-'))).toEqual(['6.56', '-', '-']);
});

test('other ink that was not spotted makes the number beside it doubtful', async () => {
  const [clean] = await readWithUnspotted(() => undefined);
  const [beside] = await readWithUnspotted((context) => context.fillText('1', 82, 40));
  expect(clean.confidence).toBeGreaterThan(0.95);
  expect(beside).toMatchObject({ text: '6.56', confidence: 0.5 });
});

test.each([
  ['营业收入 合计', '营业收入合计'],
  ['売上高の推移', '売上高の推移'],
  ['매출 합계', '매출 합계'],
])('%s is read, with spaces only where its script has them', async (drawn, wanted) => {
  const words = await ocr.read(draw((context) => context.fillText(drawn, 20, 40)));
  expect(words.map(({ text, spaceAfter }) => text + (spaceAfter ? ' ' : '')).join('')).toBe(wanted);
});
