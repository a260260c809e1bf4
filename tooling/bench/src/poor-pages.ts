import { createRequire } from 'node:module';
import type { Cell, GrayImage, Random, Segment, Table } from '@legr/table/internal';
import { createCanvas, GlobalFonts } from '@napi-rs/canvas';
import sharp, { type Sharp } from 'sharp';

/** The OCR was trained on Fontsource's weights 300, 400 and 700 only, so it has seen none of these faces. */
const FONTS = {
  dots: 'doto-800',
  till: 'm-plus-1-code-500',
  typed: 'sometype-mono-500',
  sans: 'radio-canada-500',
  serif: 'newsreader-500',
};
for (const [name, face] of Object.entries(FONTS)) {
  const [family, weight] = [face.slice(0, -4), face.slice(-3)];
  const file = `@fontsource/${family}/files/${family}-latin-${weight}-normal.woff2`;
  GlobalFonts.registerFromPath(createRequire(import.meta.url).resolve(file), name);
}

export const GOODS = (
  'Whole milk,Rye bread,Olive oil,Batteries,Green tea,Copy paper,Light bulb,Oat flakes,Wood glue,Hex bolts,' +
  'Freight,Lemon juice,Brass valve,Zinc washer,Quick lime,Jam jar,Kitchen foil,Yeast,Service fee,Dish soap'
).split(',');
const [WIDTH, ROWS, SIZE, PITCH] = [1000, 14, 28, 42];

export interface PoorPage {
  png: Uint8Array;
  table: Table;
  segments: Segment[];
}

type Spoil = (image: GrayImage, random: Random) => Promise<GrayImage>;

const asSharp = ({ width, height, data }: GrayImage): Sharp =>
  sharp(data, { raw: { width, height, channels: 1 } });
const filtered = async (image: GrayImage, filter: (from: Sharp) => Sharp): Promise<GrayImage> => ({
  ...image,
  data: await filter(asSharp(image)).extractChannel(0).raw().toBuffer(),
});

function mapPixels(image: GrayImage, level: (x: number, y: number, value: number) => number): GrayImage {
  const levels = Uint8ClampedArray.from(image.data, (value, at) =>
    level(at % image.width, Math.floor(at / image.width), value),
  );
  return { ...image, data: new Uint8Array(levels.buffer) };
}

/** A smooth field from −1 to 1 whose features are about `size` pixels wide. */
function waves(size: number, random: Random): (x: number, y: number) => number {
  const parts = Array.from({ length: 3 }, () => [
    random.normal() / size,
    random.normal() / size,
    7 * random.next(),
  ]);
  return (x, y) => parts.reduce((sum, [u, v, phase]) => sum + Math.sin(u * x + v * y + phase), 0) / 3;
}

/** Thermal paper that was crumpled, has faded in patches, and is photographed under a lamp. */
const crumple: Spoil = async (image, random) => {
  const [bend, crease, fade] = [waves(70, random), waves(60, random), waves(120, random)];
  const { width, height, data } = image;
  const worn = mapPixels(image, (x, y) => {
    const ink = 1 - data[Math.max(0, Math.min(height - 1, Math.round(y + 4 * bend(x, y)))) * width + x] / 255;
    const light = 225 - 45 * Math.exp(-12 * Math.abs(crease(x, y))) - (40 * x) / width;
    return light * (1 - ink * (0.5 + 0.25 * fade(x, y))) + 7 * random.normal();
  });
  return filtered(worn, (from) => from.blur(1));
};

/** Black and white, with each scan line `lineHeight` pixels high, shaken, and now and then lost. */
const fax =
  (lineHeight: number): Spoil =>
  async (image, random) => {
    const { width, height, data } = await filtered(image, (from) => from.blur(0.9));
    const level = 125 + 50 * random.next();
    const out = new Uint8Array(data.length).fill(255);
    for (let y = 0; y + lineHeight <= height; y += lineHeight) {
      if (random.next() < 0.015) continue;
      const shift = Math.round(0.5 * random.normal());
      for (let x = 0; x < width; x++) {
        if (data[y * width + x + shift] + 22 * random.normal() >= level && random.next() > 0.001) continue;
        for (let row = y; row < y + lineHeight; row++) out[row * width + x] = 0;
      }
    }
    return { width, height, data: out };
  };

/** Grey paper through a copier's error diffusion. */
const dither: Spoil = async (image, random) => {
  const { width, data } = await filtered(image, (from) => from.blur(0.8));
  const paper = 0.88 + 0.1 * random.next();
  const levels = Float32Array.from(data, (value) => paper * value);
  return mapPixels(image, (x, y) => {
    const at = y * width + x;
    const dot = levels[at] < 128 ? 0 : 255;
    [1, width - 1, width, width + 1].forEach((step, index) => {
      levels[at + step] += ((levels[at] - dot) * [7, 3, 5, 1][index]) / 16;
    });
    return dot;
  });
};

/** A copy of a copy of a copy: strokes run together here and break there. */
const recopy: Spoil = async (image, random) => {
  let copy = image;
  for (let generation = 0; generation < 3; generation++) {
    const toner = waves(150, random);
    const blurred = await filtered(copy, (from) => from.blur(1.1));
    copy = mapPixels(blurred, (x, y, value) =>
      value + 16 * random.normal() < 145 + 35 * toner(x, y) ? 0 : 255,
    );
  }
  return copy;
};

/** Each kind of poor page: its fonts, which are taken in turn, and its damage. */
export const POOR_KINDS: Record<string, { fonts: (keyof typeof FONTS)[]; spoil: Spoil }> = {
  'crumpled receipt': { fonts: ['till', 'typed'], spoil: crumple },
  'dot-matrix receipt': { fonts: ['dots'], spoil: crumple },
  'fine fax': { fonts: ['sans', 'serif', 'typed'], spoil: fax(1) },
  'standard fax': { fonts: ['sans', 'serif', 'typed'], spoil: fax(2) },
  'dithered copy': { fonts: ['sans', 'serif', 'typed'], spoil: dither },
  'third copy': { fonts: ['sans', 'serif', 'typed'], spoil: recopy },
};

/** A list of goods with codes, counts and prices, in 10-point type at 200 dpi. */
export async function drawPoorPage(kind: string, index: number, random: Random): Promise<PoorPage> {
  const { fonts, spoil } = POOR_KINDS[kind];
  const height = (ROWS + 2) * PITCH;
  const context = createCanvas(WIDTH, height).getContext('2d');
  context.font = `${SIZE}px ${fonts[index % fonts.length]}`;
  const [segments, cells]: [Segment[], Cell[]] = [[], []];
  for (let row = 0; row < ROWS; row++) {
    const name = random.pick(GOODS);
    const price = (digits: number): string =>
      (random.integer(0, 10 ** digits - 1) / 100).toLocaleString('en-US', { minimumFractionDigits: 2 });
    const texts = [
      index % 2 ? name : name.toUpperCase(),
      `${random.integer(10000, 99999)}`,
      `${random.integer(1, 12)}`,
      price(4),
      price(6),
    ];
    texts.forEach((text, col) => {
      const { width } = context.measureText(text);
      const [x, y] = [col === 0 ? 40 : [450, 570, 750, 960][col - 1] - width, (row + 1.7) * PITCH];
      context.fillText(text, x, y);
      cells.push({ row, col, rowSpan: 1, colSpan: 1, text, segments: [segments.length] });
      segments.push({ text, box: [x, y - 0.8 * SIZE, x + width, y + 0.2 * SIZE] });
    });
  }
  const { data } = context.getImageData(0, 0, WIDTH, height);
  const clean = {
    width: WIDTH,
    height,
    data: new Uint8Array(WIDTH * height).map((_, at) => 255 - data[4 * at + 3]),
  };
  const png = await asSharp(await spoil(clean, random))
    .png()
    .toBuffer();
  return { png, segments, table: { rows: ROWS, cols: 5, headerRows: 0, cells } };
}
