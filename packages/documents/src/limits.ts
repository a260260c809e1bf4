import { LimitError } from '@legr/table';

/** The most that is read. Each is well above what real documents need. */
export const LIMITS = Object.freeze({
  /** In one image, or in one picture inside a PDF. A3 at 600 dpi has 70 million. */
  pixels: 150_000_000,
  /** Read from one file. */
  pages: 10_000,
  /** On one page. */
  segments: 100_000,
});

const count = (value: number): string => value.toLocaleString('en-US');

export function checkPixels(width: number, height: number): void {
  if (width * height <= LIMITS.pixels) return;
  throw new LimitError(
    `An image of ${width} × ${height} is over the limit of ${count(LIMITS.pixels)} pixels.`,
  );
}

export function checkPages(pages: number): void {
  if (pages <= LIMITS.pages) return;
  throw new LimitError(
    `${count(pages)} pages are over the limit of ${count(LIMITS.pages)} pages for one file.`,
  );
}

export function checkSegments(segments: number): void {
  if (segments <= LIMITS.segments) return;
  throw new LimitError(
    `${count(segments)} segments are over the limit of ${count(LIMITS.segments)} segments for one page.`,
  );
}
