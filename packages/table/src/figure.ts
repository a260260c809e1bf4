/** A digit comes first, or after signs, brackets and a currency code. */
const STARTS_AS_NUMBER = /^(?:[A-Z]{3}(?= )|[A-Z]{1,2}(?=\p{Sc})|Rs\b|kr\b|Fr\.|ca\.)?[^\p{L}\p{N}]*\p{N}/u;
/** "1. Assets" and "2nd quarter". */
const NUMBERED_TITLE = /^\d+(?:[.)、]\s*\p{L}|(?:st|nd|rd|th)\b)/u;
/** More than a unit: a name, two long words, or a phrase in a script without spaces. */
const WORDING = /(?!Mio|Mrd|Tsd)\p{Lu}\p{Ll}{2}|\p{L}{4}\P{L}.*\p{L}{4}|\p{Lo}{4}/u;
const LONGEST = 60;

/**
 * Whether `text` is a value in digits, perhaps with a currency, a unit, a second number or a footnote mark: `(3.5)%`,
 * `¥500`, `12 kg`, `4.1 ± 0.2`, `08:15`, `2024`. `Q1`, `1. Assets`, `12 Main St` and a lone dash are not.
 */
export function isFigure(text: string): boolean {
  if (text.length > LONGEST) return false;
  return STARTS_AS_NUMBER.test(text) && !NUMBERED_TITLE.test(text) && !WORDING.test(text);
}
