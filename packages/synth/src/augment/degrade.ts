import { Random, type GrayImage } from '@legr/table/internal';
import type { Drawing } from '@legr/datasets';

/** How a scan or a screenshot is spoilt. A part that is left out does nothing. */
export interface Degradation {
  /** The deviation of a Gaussian blur, in pixels, from 0.3. */
  blur?: number;
  /** The deviation of the noise on each pixel, in gray levels. */
  noise?: number;
  /** The gray levels that black and white become. */
  levels?: [black: number, white: number];
  /** From 1 to 100. */
  jpegQuality?: number;
}

function pickDegradation(random: Random): Degradation {
  return {
    blur: random.chance(0.6) ? random.between(0.3, 1) : undefined,
    noise: random.chance(0.5) ? random.between(1, 10) : undefined,
    levels: random.chance(0.4) ? [random.integer(0, 70), random.integer(215, 255)] : undefined,
    jpegQuality: random.chance(0.7) ? random.integer(25, 90) : undefined,
  };
}

async function degrade(
  image: GrayImage,
  { blur, noise = 0, levels: [black, white] = [0, 255], jpegQuality }: Degradation,
  random: Random,
): Promise<GrayImage> {
  const { default: sharp } = await import('sharp');
  const { width, height } = image;
  const raw = { width, height, channels: 1 } as const;
  const blurred = blur
    ? await sharp(image.data, { raw })
        .blur({ sigma: blur, minAmplitude: 0.01 })
        .toColourspace('b-w')
        .raw()
        .toBuffer()
    : image.data;
  const pixels = new Uint8ClampedArray(width * height);
  // The difference of two uniform numbers is near enough to normal noise, and several times cheaper.
  const [gain, amplitude] = [(white - black) / 255, noise * Math.sqrt(6)];
  for (let i = 0; i < pixels.length; i++) {
    pixels[i] = black + gain * blurred[i] + (noise && amplitude * (random.next() - random.next()));
  }
  const data = new Uint8Array(pixels.buffer);
  if (!jpegQuality) return { width, height, data };
  const jpeg = await sharp(data, { raw }).toColourspace('b-w').jpeg({ quality: jpegQuality }).toBuffer();
  return { width, height, data: new Uint8Array(await sharp(jpeg).toColourspace('b-w').raw().toBuffer()) };
}

/** Spoils the image when it is asked for, the same way each time: as given, or else by a random mixture. */
export function degradeImage<D extends Drawing>(
  drawing: D,
  random: Random,
  degradation = pickDegradation(random),
): D {
  const { image } = drawing;
  const seed = random.integer(0, 2 ** 31);
  return image
    ? { ...drawing, image: async () => degrade(await image(), degradation, new Random(seed)) }
    : drawing;
}
