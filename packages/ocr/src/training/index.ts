export { decodeLine, likeliest, type LineWord } from '../decode';
export { cutLine, FRAME, GAP, LINE_HEIGHT, TEXT_HEIGHT, type LineImage } from '../line';
export { readOcrModel, writeOcrModel, type OcrModel } from '../model';
export {
  BASE_HEIGHT,
  rareNetwork,
  readerNetwork,
  type ReaderShape,
  SPOTTER_STRIDE,
  spotterNetwork,
} from '../networks';
export { Reader } from '../reader';
