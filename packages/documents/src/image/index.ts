export { decodeImagesInBrowser } from './browser-decoder';
export { readScan, type ScanOptions } from './read-scan';
export type { DecodedImage, ImageDecoder } from './types';
