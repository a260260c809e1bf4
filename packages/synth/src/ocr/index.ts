export { fontsFor } from './fonts';
export { drawTile, MEDIA, type Medium, type TileOptions } from './tile';
export type { DrawnPhrase, TextTile } from './types';
