import type { Random } from '@legr/table/internal';
import { choose } from '../chance';
import { composeScene } from '../pages/compose-page';
import type { PageSource } from '../pages/source';
import { capture, pickWordBox } from '../render/capture';
import type { RenderOptions } from '../render/render-table';
import { phrasesOf } from './phrases';
import { distort, mapPixels, resize } from './raster';
import { fax, photograph, scan, till, type Spoiler } from './spoil';
import type { Point, TextTile } from './types';
import { pickWording, type Texts } from './wording';

/** How a page became pixels, and how often each way is drawn. */
export const MEDIA = { screen: 14, render: 34, scan: 26, fax: 10, till: 16 };
export type Medium = keyof typeof MEDIA;

export interface TileOptions extends Texts, Pick<RenderOptions, 'fonts'> {
  source: PageSource;
  /** The tile's width and height in pixels, given the height of its text. */
  extent: (size: number) => readonly [number, number];
  /** The default is a random one. */
  medium?: Medium;
}

const SPOILERS: Partial<Record<Medium, Spoiler>> = { scan, fax, till };
/** Drawn round the tile, as a share of its longer side, so that turning it leaves no corner bare. */
const OVERHANG = 0.08;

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

/** The matrix that stretches, shears and turns a page, row by row. */
function pickDistortion(medium: Medium, random: Random): [number, number, number, number] {
  const askew = random.chance({ screen: 0, render: 0.12, scan: 0.6, fax: 0.7, till: 0.3 }[medium]);
  const [turn, shear] = [0.023, 0.03].map((deviation) => (askew ? deviation * random.normal() : 0));
  const stretch = medium !== 'screen' && random.chance(0.4) ? random.between(0.7, 1.2) : 1;
  return [stretch, shear - turn, stretch * turn, 1];
}

/** Cuts a piece from a generated page, and spoils it as its medium would. */
export async function drawTile(options: TileOptions, random: Random): Promise<TextTile> {
  const { source, fonts, extent, medium = choose(random, MEDIA) } = options;
  const [size, dots] = pickSizes(medium, random);
  const [width, height] = extent(size).map(Math.round);
  const zoom = dots / size;
  const kind = medium === 'till' ? 'receipt' : random.chance(0.5) ? 'table' : undefined;
  const language = pickWording(options, random);
  const { scene } = composeScene(source, random, { kind, fonts, language, textSize: dots });

  const matrix = pickDistortion(medium, random);
  const { x, y } = scene.words.length > 0 ? random.pick(scene.words) : { x: 0, y: 0 };
  const [across, down] = [width / matrix[0], height].map((side) =>
    Math.ceil(zoom * (side / 2 + OVERHANG * Math.max(width, height))),
  );
  const [left, top] = [
    Math.floor(x - across * random.between(0.6, 1.1)),
    Math.floor(y - down * random.between(0.6, 1.4)),
  ];
  const view = [left, top, left + 2 * across, top + 2 * down] as const;
  // This moves the scene's words into the view.
  const page = await capture(scene, view, { wordBox: pickWordBox(random), paper: 255, em: dots }).image();
  const paper = medium !== 'fax' && random.chance(0.25) ? random.between(150, 255) : 255;
  const printed = mapPixels(
    distort(page, matrix, zoom * width, zoom * height),
    (gray) => (gray * paper) / 255,
  );
  const spoil = SPOILERS[medium];
  const image = spoil ? await resize(await spoil(printed, dots, paper, random), width, height) : printed;

  const place = ([u, v]: Point): Point => [
    ((printed.width >> 1) + matrix[0] * (u - across) + matrix[1] * (v - down)) * (width / printed.width),
    ((printed.height >> 1) + matrix[2] * (u - across) + matrix[3] * (v - down)) * (height / printed.height),
  ];
  const isSeen = (axis: number, start: Point, end: Point): boolean =>
    Math.max(start[axis], end[axis]) > -size &&
    Math.min(start[axis], end[axis]) < [width, height][axis] + size;
  return {
    image: await photograph(image, size, spoil !== undefined, random),
    phrases: phrasesOf(scene.words, place, 1 / zoom).filter(
      ({ start, end }) => isSeen(0, start, end) && isSeen(1, start, end),
    ),
  };
}
