import { InputError, type Segment } from '@legr/table';

/** A page is refused if this share of its words, numbers aside, has letters that the engine could not read. */
const MOST_UNKNOWN = 0.2;

/** Refuses a page in a script that the engine writes as `�`. A stray word or a logo is only left doubtful. */
export function checkScript(segments: readonly Segment[], page: number): void {
  const words = segments.filter(({ text }) => /[\p{L}\uFFFD]/u.test(text));
  // A lone one is as often a blot or a symbol.
  const unknown = words.filter(({ text }) => text.length > 1 && text.includes('\uFFFD'));
  if (unknown.length < Math.max(2, MOST_UNKNOWN * words.length)) return;
  throw new InputError(
    `Page ${page} is in a script that the OCR does not read by itself. Name its language with --lang CODE (the ` +
      '`lang` option), such as ara, heb, hin or tha, and install tesseract.js and @tesseract.js-data/CODE.',
    { code: 'LANGUAGE_NEEDED' },
  );
}
