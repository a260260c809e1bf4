import type { Random } from '@legr/table/internal';
import { choose } from '../chance';
import { drawDirt, drawFigure, drawScribbles, drawWatermark } from './figures';
import { resize } from './raster';
import { drawProse, drawReceipt } from './running-text';
import { Sheet, type Print } from './sheet';
import { fax, photograph, scan, till, type Spoiler } from './spoil';
import { drawTable } from './table';
import type { Typefaces } from './typefaces';
import type { TextTile } from './types';
import type { Texts } from './wording';

/** How a page became pixels, and how often each way is drawn. */
export const MEDIA = { screen: 14, render: 34, scan: 26, fax: 10, till: 16 };
export type Medium = keyof typeof MEDIA;

export interface TileOptions extends Texts {
  typefaces: Typefaces;
  /** The tile's width and height in pixels, given the height of its text. */
  extent: (size: number) => readonly [number, number];
  /** The default is a random one. */
  medium?: Medium;
}

const SPOILERS: Partial<Record<Medium, Spoiler>> = { scan, fax, till };
const BLOCKS = { table: drawTable, prose: drawProse, figure: drawFigure, receipt: drawReceipt };

/** The height of the text in the tile's pixels, and in the dots that it is printed or sensed in. */
function pickSizes(medium: Medium, random: Random): [size: number, dots: number] {
  const between = random.between.bind(random);
  if (medium === 'screen' || medium === 'render') {
    const size =
      medium === 'screen'
        ? random.pick([10, 11, 11, 12, 12, 13, 13, 14, 15, 16, 18, 20, 24])
        : random.pick([
            between(6.4, 9.5),
            between(7.5, 12),
            between(8, 14),
            between(12, 24),
            between(14, 40),
          ]);
    return [size, size];
  }
  const dots = medium === 'till' ? between(12, 22) : medium === 'fax' ? between(22, 34) : between(19, 38);
  if (medium === 'till') return [between(Math.max(16, dots), 36), dots];
  return [dots * random.pick([1, between(0.45, 1), between(0.45, 0.7)]), dots];
}

function pickPrint(medium: Medium, { typefaces, alphabet, extent }: TileOptions, random: Random): Print {
  const [size, dots] = pickSizes(medium, random);
  const [width, height] = extent(size).map(Math.round);
  const askew = random.chance({ screen: 0, render: 0.12, scan: 0.6, fax: 0.7, till: 0.3 }[medium]);
  const stretched = medium !== 'screen' && random.chance(0.4) ? random.between(0.72, 1.25) : 1;
  const paper = random.weighted([
    [255, 70],
    [random.between(200, 255), 20],
    [random.between(140, 200), medium === 'fax' ? 0 : 5],
    [random.between(0, 60), medium in SPOILERS ? 0 : 8],
  ]);
  return {
    typefaces,
    alphabet: new Set(alphabet),
    width,
    height,
    size,
    zoom: dots / size,
    turn: askew ? (1.3 * random.normal() * Math.PI) / 180 : 0,
    shear: askew ? 0.03 * random.normal() : 0,
    spread: medium !== 'screen' && random.chance(0.2) ? size * random.between(0.003, 0.018) : 0,
    stretch: medium === 'till' ? random.between(0.65, 1.1) : stretched,
    hinted: medium === 'screen',
    fixedWidth: random.chance(medium === 'till' ? 0.7 : medium === 'fax' ? 0.15 : 0),
    paper,
  };
}

/** Draws tables, prose, receipts and figures on a piece of a page, and spoils it as its medium would. */
export async function drawTile(options: TileOptions, random: Random): Promise<TextTile> {
  const { medium = choose(random, MEDIA) } = options;
  const print = pickPrint(medium, options, random);
  const { width, height, size, zoom, paper } = print;
  const sheet = new Sheet(print, options, random);
  const spoil = SPOILERS[medium];
  if (medium !== 'till' && random.chance(0.05)) drawWatermark(sheet);
  const blocks =
    medium === 'till' ? { receipt: 80, prose: 20 } : { table: 62, prose: 22, figure: 14, receipt: 4 };
  for (let y = random.between(-1, 2) * size; y < height; y += random.between(0.3, 3) * size)
    y = BLOCKS[choose(random, blocks)](sheet, y);
  if (random.chance(spoil ? 0.25 : 0.05)) drawScribbles(sheet);
  if (spoil && random.chance(0.5)) drawDirt(sheet);

  const printed = sheet.pixels();
  const image = spoil
    ? await resize(await spoil(printed, size * zoom, paper, random), width, height)
    : printed;
  return { image: await photograph(image, size, spoil !== undefined, random), phrases: sheet.phrases };
}
