export { createTesseractOcr } from './engine';
export type { TesseractOptions } from './tesseract';
