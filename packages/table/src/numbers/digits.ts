import { InputError } from '../errors';

/** A value, and the spreadsheet number format that shows it as it was written. */
export interface SheetNumber {
  value: number;
  format: string;
}

/** How a locale writes digits. */
export interface Notation {
  locale: Intl.Locale;
  point: string;
  /** What it puts between thousands, in plain numbers and in amounts of money. */
  separators: string[];
}

/** Spreadsheets keep 15 significant digits, so longer numbers, such as card numbers, must stay text. */
export const MAX_DIGITS = 15;
const THOUSANDS = /^\d{1,3}([.,' ])\d{3}(?:\1\d{3})*$/;
const LAKHS = /^\d\d?(,)(?:\d\d,)+\d{3}$/;

function knownLocale(tag: string): Intl.Locale {
  try {
    if (Intl.NumberFormat.supportedLocalesOf(tag).length > 0) return new Intl.Locale(tag).maximize();
  } catch {
    // A malformed tag gets the same message as an unknown one.
  }
  throw new InputError(`"${tag}" is not a known locale: use a tag such as en-US or de-DE`, {
    code: 'INVALID_OPTION',
  });
}

/** Formats are slow to make, and a batch asks for the same one for every table. */
let last: { tag: string; notation: Notation } | undefined;

export function notationOf(tag: string): Notation {
  if (last?.tag === tag) return last.notation;
  const locale = knownLocale(tag);
  const part = (name: string, options?: Intl.NumberFormatOptions): string =>
    new Intl.NumberFormat(tag, { numberingSystem: 'latn', ...options })
      .formatToParts(1234567.5)
      .find(({ type }) => type === name)?.value ?? '';
  const separators = [part('group'), part('group', { style: 'currency', currency: 'EUR' }), ' ', "'"];
  last = { tag, notation: { locale, point: part('decimal'), separators } };
  return last.notation;
}

/** `text` with ASCII digits, signs and spaces, and without the marks that set its direction. */
export function plainText(text: string, { point }: Notation): string {
  return text
    .replace(/[！-～￠-￦]/g, (wide) => wide.normalize('NFKC'))
    .replace(/[٠-٩۰-۹]/g, (digit) => String(digit.charCodeAt(0) % 16))
    .replace(/[०-९০-৯]/g, (digit) => String((digit.charCodeAt(0) % 16) - 6))
    .replace(/[\p{Cf}]/gu, '')
    .replace(/\p{Dash}(?<![⁻₋])/gu, '-')
    .replace(/[’٬]/g, "'")
    .replace(/٫/g, point)
    .replace(/٪/g, '%')
    .replace(/\s+/g, ' ')
    .trim();
}

/** Reads digits with their separators. Gives `undefined` for a code such as `007`, and for wrong grouping. */
export function readDigits(digits: string, { point, separators }: Notation): SheetNumber | undefined {
  const [whole, fraction = '', ...more] = digits.split(point);
  const bare = whole.replace(/\D/g, '');
  if (more.length > 0 || /\D/.test(fraction) || /^0\d/.test(bare)) return undefined;
  if (bare.length + fraction.length > MAX_DIGITS) return undefined;
  const grouped = whole !== bare;
  if (grouped) {
    const separator = (THOUSANDS.exec(whole) ?? LAKHS.exec(whole))?.[1];
    // French writes 1 234, so 1.234 may be a decimal there, while 1.234,50 can only be one thing.
    if (!separator || !(separators.includes(separator) || fraction)) return undefined;
  }
  const format = (grouped ? '#,##0' : whole ? '0' : '#') + (fraction && `.${'0'.repeat(fraction.length)}`);
  return { value: Number(`${bare}.${fraction}`), format };
}
