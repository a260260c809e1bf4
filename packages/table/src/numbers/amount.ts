import { MAX_DIGITS, readDigits, type Notation, type SheetNumber } from './digits';

/** One figure, taken apart. What its marks mean may depend on its column. */
export interface Amount extends SheetNumber {
  /** The currency before and after the digits. */
  before: string;
  after: string;
  percent: boolean;
  /** `(` for brackets, and `-` for every kind of minus. */
  sign: '' | '+' | '-' | '(';
  /** `CR` or `DR`, as it was spelled. */
  side: string;
  note: string;
}

/** Codes that are also words, such as `TOP` and `ALL`, are left out. */
const CODES =
  'USD|EUR|GBP|JPY|CHF|CAD|AUD|NZD|CNY|RMB|HKD|SGD|INR|KRW|SEK|NOK|DKK|PLN|CZK|HUF|BRL|MXN|ZAR|AED';
export const CURRENCY = String.raw`(?:[A-Z]{1,2}\$|\p{Sc}|${CODES}|Rs\.?|Rp|RM|Fr\.|kr\.?|zł|Kč|Ft|lei|TL|руб\.?|[円元원])`;
const NOTE = String.raw`[⁽]?[⁰¹²³⁴-⁹]+(?:, ?[⁰¹²³⁴-⁹]+)*[⁾]?|[*∗†‡§]{1,4}|\([a-z1-9]\)|\[(?:[a-z]|\d\d?)\]`;
const OPENING = String.raw`(?:(?:${CURRENCY}|[-+(%▲△]) ?){0,3}`;
const CLOSING = String.raw`(?: ?(?:${CURRENCY}|[-)%])){0,3}`;
const AMOUNT = new RegExp(
  String.raw`^(${OPENING})([.,]?\d(?:[\d.,' ]*\d)?)([.,/]--?)?(${CLOSING})( ?[CD][Rr]\.?)?((?: ?(?:${NOTE})){0,3}| [a-z])$`,
  'u',
);
const NIL = new RegExp(String.raw`^(?:${CURRENCY} ?)?-{1,3}(?: ?(?:%|${CURRENCY}))?$`, 'u');
const CURRENCY_IN = new RegExp(` ?${CURRENCY} ?`, 'gu');
const SIGNS: Record<string, Amount['sign']> = { '0': '', '+0': '+', '-0': '-', '0-': '-', '(0)': '(' };
const LONGEST = 60;

/** Whether `text`, as `plainText` gives it, is a dash that stands for no amount: `-`, `$ -`, `-%`. */
export const isNil = (text: string): boolean => NIL.test(text);

/** Takes apart a text as `plainText` gives it. Gives `undefined` unless it is exactly one figure. */
export function readAmount(text: string, notation: Notation): Amount | undefined {
  const parts = text.length <= LONGEST && AMOUNT.exec(text);
  if (!parts) return undefined;
  // `12,-` and `500/-` are whole amounts, and not negative ones.
  const [, opening, digits, noCents, closing, side = '', note] = parts;
  const number = readDigits(digits, notation);
  const [before, after] = [opening, closing].map((marks) => marks.match(CURRENCY_IN) ?? []);
  const marks = `${opening}0${closing}`.replace(CURRENCY_IN, '').replaceAll(' ', '');
  const percent = marks.includes('%');
  // Japanese accounts mark a loss with a triangle. Elsewhere one means a rise.
  const sign = SIGNS[marks.replace('%', '').replace(notation.locale.language === 'ja' ? /[▲△]/ : '-', '-')];
  if (!number || sign === undefined || before.length + after.length + Number(percent) > 1) return undefined;
  const isPower = /^(?:10|2)[⁰¹²³⁴-⁹]/.test(digits + closing + note);
  const isOpenPeriod = /^(?:19|20)\d\d ?-$/.test(text);
  if (isPower || isOpenPeriod || (side && (sign || percent)) || (noCents && digits.includes(notation.point)))
    return undefined;
  return {
    ...number,
    before: before.join('').trimStart(),
    after: after.join('').trimEnd(),
    percent,
    sign,
    side,
    note,
  };
}

/** The signed value of `amount`, with a format that still shows its currency, brackets and marks. */
export function toSheetNumber(amount: Amount, negative: boolean): SheetNumber {
  const { before, after, percent, sign, side, note } = amount;
  const quoted = (literal: string): string => literal && `"${literal}"`;
  const size = percent ? Number((amount.value / 100).toPrecision(MAX_DIGITS)) : amount.value;
  const plain = quoted(before) + amount.format + (percent ? '%' : quoted(after));
  const signed = {
    '': [plain],
    '-': [plain],
    '+': [`\\+${plain}`, `\\-${plain}`],
    '(': [plain, `\\(${plain}\\)`],
  };
  const sections = side && negative ? [plain, plain] : signed[sign];
  const format = sections.map((section) => section + quoted(side + note)).join(';');
  return { value: negative ? 0 - size : size, format };
}
