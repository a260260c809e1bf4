/** What printers, scanners, fax machines, tills and cameras do to a page. `size` is the text's height in its pixels. */
import type { GrayImage, Random } from '@legr/table/internal';
import { degradeImage } from '../augment/degrade';
import { times } from '../chance';
import { blur, mapPixels, noise, resize, sharpen, smoothNoise } from './raster';

export type Spoiler = (image: GrayImage, size: number, paper: number, random: Random) => Promise<GrayImage>;

/** The optics' blur, the paper's grain and uneven light. */
async function soften(image: GrayImage, size: number, random: Random): Promise<GrayImage> {
  const grain = smoothNoise(image, random.between(1, 2.5), random);
  const light = smoothNoise(image, size * random.between(1, 6), random);
  const [rough, uneven] = [random.between(2, random.pick([10, 16, 24])), random.between(0, 10)];
  const blurred = await blur(image, size * random.between(0.012, 0.04));
  return mapPixels(blurred, (gray, x, y) => gray + rough * grain(x, y) + uneven * light(x, y));
}

/**
 * Black and white: strokes thicken or break, and shading turns into dots. The threshold follows the surroundings, as a
 * scanner's does, so that pale or shaded text stays legible.
 */
async function threshold(
  image: GrayImage,
  clean: GrayImage,
  size: number,
  paper: number,
  random: Random,
): Promise<GrayImage> {
  const around = (await blur(clean, size / 3)).data;
  const [bias, screen] = [random.between(8, 38), random.chance(0.4) ? random.between(0.9, 1.6) : 0];
  const pepper = random.pick([0, 0, 2e-4, 2e-3]);
  return mapPixels(image, (gray, x, y) => {
    const at = y * image.width + x;
    const dotted =
      screen > 0 && clean.data[at] < paper - 12 && Math.sin(x * screen) * Math.sin(y * screen) > 0.6;
    const level = around[at] < 100 ? around[at] + bias : Math.min(around[at] - bias, 215 - bias);
    return gray < level || dotted || random.chance(pepper) ? 0 : 255;
  });
}

export const scan: Spoiler = async (clean, size, paper, random) => {
  let image = await soften(clean, size, random);
  if (paper < 200 || random.chance(0.45)) return image;
  image = await threshold(image, clean, size, paper, random);
  // A copy of a copy.
  if (random.chance(0.25)) {
    const level = random.between(100, 175);
    image = mapPixels(await soften(image, size, random), (gray) => (gray < level ? 0 : 255));
  }
  return image;
};

/** Black and white at 204 × 98 or 196 dpi, with lines that slip, repeat or are lost, and streaks from a dirty sensor. */
export const fax: Spoiler = async (clean, size, paper, random) => {
  const { width, height } = clean;
  const coarse = random.chance(0.6) ? await resize(clean, width, height / 2) : clean;
  const sent = await threshold(await soften(coarse, 0.6 * size, random), coarse, size, paper, random);
  const [slips, repeats, losses] = times(3, () => random.pick([0, 0, random.between(0, 0.04)]));
  const rows = times(sent.height, (y) => ({
    from: Math.max(0, y - Number(random.chance(repeats))),
    shift: Number(random.chance(8 * slips)),
    lost: random.chance(losses / 2),
  }));
  const streaks = times(random.pick([0, 0, 1, 2]), () => random.integer(0, width - 1));
  const received = mapPixels(sent, (_, x, y) => {
    const { from, shift, lost } = rows[y];
    return lost ? 255 : streaks.includes(x) ? 0 : sent.data[from * width + Math.max(0, x - shift)];
  });
  return resize(received, width, height, 'nearest');
};

/** Pixels to a printed dot, and how much ink each of them gets from a printer's round pin. */
const DOT = 3;
const PIN = [1, 1, 0.3, 1, 1, 0.3, 0.3, 0.3, 0];

/** A till's or a dot-matrix printer's coarse raster, with dead heating elements, a weak pin and faded patches. */
export const till: Spoiler = async (clean, size, paper, random) => {
  const { width, height } = clean;
  const darkest = clean.data.reduce((least, gray) => Math.min(least, gray));
  const level = paper - (paper - darkest) * random.between(0.25, 0.45);
  const [doubled, patchy, pins] = [
    random.chance(0.3),
    random.pick([0, random.between(0.1, 0.4)]),
    random.chance(0.4),
  ];
  const lines = (count: number, faulty: number): number[] =>
    times(count, () => (random.chance(faulty) ? random.between(0, 0.5) : 1));
  const columns = lines(width, random.pick([0, random.between(0, 0.06)]));
  const rows = lines(height, random.pick([0, 0, random.between(0, 0.08)]));
  const inked = (at: number): boolean => clean.data[at] < level;
  const dots = mapPixels(clean, (_, x, y) => {
    const on = inked(y * width + x) || (doubled && inked(y * width + x - 1));
    return on ? 255 * columns[x] * rows[y] * Math.max(0.15, 1 + patchy * noise(random)) : 0;
  });
  const large = await resize(dots, DOT * width, DOT * height, 'nearest');
  const shaped = pins ? mapPixels(large, (ink, x, y) => ink * PIN[(y % DOT) * DOT + (x % DOT)]) : large;
  const spread = await blur(shaped, DOT * size * random.between(0.015, 0.04));
  const fading = smoothNoise(spread, DOT * size * random.between(1.5, 8), random);
  const strength = (paper / 255) * random.between(pins ? 0.7 : 0.4, 1.3);
  return mapPixels(
    spread,
    (ink, x, y) => paper - ink * strength * Math.min(1.1, Math.max(0.4, 0.9 + 0.25 * fading(x, y))),
  );
};

/** What befalls any picture afterwards: scaling, focus, light, the other side showing through, noise and JPEG. */
export async function photograph(
  original: GrayImage,
  size: number,
  scanned: boolean,
  random: Random,
): Promise<GrayImage> {
  const { width, height } = original;
  let image = original;
  if (size > 13 && random.chance(0.25)) {
    const scale = random.between(Math.max(scanned ? 12 : 9, size / 3), size) / size;
    const small = await resize(image, width * scale, height * scale);
    image = await resize(small, width, height, random.pick(['linear', 'cubic', 'nearest']));
  } else if (size > 8 && random.chance(0.2)) image = await blur(image, size * random.between(0.02, 0.055));
  if (random.chance(0.1)) image = await sharpen(image);

  const gamma = random.chance(0.4) ? Math.exp(random.between(-0.4, 0.7)) : 1;
  const curve = times(256, (gray) => 255 * (gray / 255) ** gamma);
  const showing = scanned && random.chance(0.15) ? random.between(0.05, 0.2) : 0;
  const back = showing > 0 ? (await blur(image, 1.5)).data : image.data;
  const dim = random.chance(scanned ? 0.4 : 0.08);
  const [gain, haze, shadow] = dim ? [random.between(0.5, 0.95), random.between(0, 40), 0.07] : [1, 0, 0];
  const light = smoothNoise(image, size * random.between(4, 12), random);
  const lit = mapPixels(image, (gray, x, y) => {
    const through = showing * (255 - back[(height - 1 - y) * width + width - 1 - x]);
    return ((curve[gray] - through) * gain + haze) * (1 + shadow * light(x, y));
  });
  const degraded = degradeImage({ id: '', document: '', segments: [], image: async () => lit }, random, {
    noise: random.chance(scanned ? 0.4 : 0.1) ? random.between(1, 8) : undefined,
    jpegQuality: random.chance(0.5) ? random.integer(size < 12 ? 50 : 18, 95) : undefined,
  });
  return degraded.image();
}
