import type { GrayImage, Segment } from '@legr/table';
import type { LineReader } from './tesseract';

export async function readWords(image: GrayImage, readLine: LineReader): Promise<Segment[]> {
  const words = await readLine(image);
  return words.map(({ text, x0, x1, confidence }) => ({ text, box: [x0, 0, x1, image.height], confidence }));
}
