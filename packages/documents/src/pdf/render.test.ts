import { nodePdfPlatform } from '../node/pdf';
import { makePdf, readOne, show } from '../testing/pdf';
import { loadContent } from './content';
import { startPdfjs } from './pdfjs';
import { renderPage, renderWithPdfjs } from './render';

const picture = {
  width: 40,
  height: 20,
  data: Uint8Array.from({ length: 800 }, (_, at) => (at % 40) * 3 + at / 7),
};
const FRAME = '50 50 200 150 re 80 80 140 90 re';

/** Renders a page both ways, and counts the canvases that the default way took. */
async function renderBoth(spec) {
  let canvases = 0;
  const createCanvas = (width, height) => (canvases++, nodePdfPlatform.createCanvas(width, height));
  const platform = { ...nodePdfPlatform, createCanvas };
  const { pdfjs, task } = await startPdfjs(await makePdf(spec), platform);
  const content = await loadContent(pdfjs, platform, await task.promise, 1);
  const view = { matrix: [2, 0, 0, 2, 0, 0], width: 800, height: 600 };
  const ours = { image: await renderPage(content, view), canvases };
  const reference = await renderWithPdfjs(content, view);
  await task.destroy();
  return { ...ours, reference };
}

function blockMeans({ data }) {
  const means = new Float64Array(40 * 30);
  data.forEach((gray, at) => (means[((at / 16000) | 0) * 40 + (((at % 800) / 20) | 0)] += gray / 400));
  return [...means];
}

test.each([
  ['text', show('Quarterly figures: 1,234.50', 40, 200, 14) + show('Big', 40, 60, 90)],
  ['light text on a fill', `0.2 0.3 0.5 rg 30 180 300 40 re f 1 g ${show('Heading', 40, 195, 14)}`],
  ['sloping text', 'BT /F 14 Tf 0.8 0.6 -0.6 0.8 100 100 Tm (Sloping heading) Tj ET'],
  ['strokes', '3 w 50 50 200 150 re S 50 50 m 250 200 l S [9 6] 0 d 30 250 m 370 250 l S'],
  ['curves', '0.5 g 100 100 m 100 250 300 250 300 100 c f'],
  ['a hole', `${FRAME} f*`],
  ['no hole', `${FRAME} f`],
  ['a shaped clip', `${FRAME} W* n 0.4 g 0 0 400 300 re f`],
  ['transparency', '0.7 g 20 20 100 100 re f /Half gs 0 g 60 60 200 100 re f'],
  ['a picture', '300 0 0 200 50 50 cm /Im Do'],
  ['a small turned picture', '0 15 -8 0 200 50 cm /Im Do'],
  ['a turned picture', '0 200 -300 0 350 50 cm /Im Do'],
  ['a stencil', '0.3 g 160 0 0 100 50 50 cm BI /IM true /W 8 /H 2 /F /AHx ID 0F33> EI'],
])('paints %s as pdf.js does, without a canvas', async (_, content) => {
  const resources = () => ({ ExtGState: { Half: { ca: 0.5 } } });
  const { image, reference, canvases } = await renderBoth({ content, picture, resources });
  const [ours, theirs] = [blockMeans(image), blockMeans(reference)];
  expect(Math.min(...theirs)).toBeLessThan(225);
  expect(Math.max(...ours.map((mean, at) => Math.abs(mean - theirs[at])))).toBeLessThan(20);
  expect(canvases).toBe(0);
});

test('leaves gradients to pdf.js', async () => {
  const Function = { FunctionType: 2, Domain: [0, 1], C0: [0], C1: [1], N: 1 };
  const S = { ShadingType: 2, ColorSpace: 'DeviceGray', Coords: [0, 0, 400, 0], Function };
  const { image } = await renderBoth({ content: '/S sh', resources: () => ({ Shading: { S } }) });
  expect([200, 400, 600].map((x) => Math.round(image.data[x] / 64))).toEqual([1, 2, 3]);
});

test('hairlines are a full black pixel, and tiles leave no seam', async () => {
  const content =
    '0 w 10 100.3 m 390 100.3 l S 10 150.3 380 0.1 re f 0.5 g 0 0 400 20.3 re f 0 20.3 400 20 re f';
  const { data, width, height } = (await readOne(content, { dpi: 72 })).pixels;
  const column = Array.from({ length: height }, (_, y) => data[y * width + 200]);
  expect(column.slice(0, 250).filter((gray) => gray < 255)).toEqual([0, 0]);
  expect(new Set(column.slice(261))).toEqual(new Set([128]));
});
