import { textWidth } from '../layout/text-size';
import { squash } from './squash';

const LINKING = 'of|and|or|the|in|for|to|with|by|per|at|on|a|from|de|des|du|la|et|der|die|und|von|für';

/** Signs of what a text is, and of whether it begins, goes on or ends a cell. */
const PATTERNS = [
  /^\p{Ll}/u,
  /^\p{Lu}/u,
  /^\d/,
  /^[([]/,
  /^[-−–—+]/,
  /^[$€£¥]/,
  /^[<>≤≥=]/,
  /^[±%]/,
  /^(?:[•●▪◦·*]|\(?\w{1,3}[.)])(?: |$)/,
  /\p{L}$/u,
  /\d$/,
  /[)\]]$/,
  /[,;/&]$/,
  /\.$/,
  /:$/,
  /[-–±=]$/,
  /%\)?$/,
  /\.\.|\. \.|…/,
  /\d[.,]\d/,
  /(?:^|\D)(?:19|20)\d\d(?:\D|$)/,
  /^[^\p{L}\d]+$/u,
  /^(?:n\/?a|n\.?[sd]\.?|yes|no|ref\w*\.?)$/i,
  /^(?:sub)?totals?\b/i,
  /\b[nN] ?[=(]|\b(?:SD|CI|SE|IQR|[Mm]ean|[Mm]edian|[Pp].value)\b/,
  new RegExp(`^(?:${LINKING}) `),
  new RegExp(` (?:${LINKING})$`),
  /^(?:tab(?:le|elle|leau|la|el|ella|\.)|exhibit|schedule|annex|appendix)\b/i,
  /^(?:fig(?:ure|\.)|chart|graph|abb)/i,
  /^(?:notes?|sources?|quelle|abbreviations?)\b|^[*†‡§]/i,
];

export const TEXT_FEATURES = PATTERNS.length + 8;

/** Features come from the ends of a longer text, which bounds their cost. */
const LONGEST = 200;

export function writeTextFeatures(whole: string, out: Float32Array, at: number): void {
  const text = whole.length > LONGEST ? whole.slice(0, LONGEST / 2) + whole.slice(-LONGEST / 2) : whole;
  let [digits, upper, lower, spaces, open] = [0, 0, 0, 0, 0];
  for (const character of text) {
    if (character >= '0' && character <= '9') digits++;
    else if (character >= 'A' && character <= 'Z') upper++;
    else if ((character >= 'a' && character <= 'z') || (character >= 'À' && character < '\u2000')) lower++;
    else if (character === ' ') spaces++;
    else if (character === '(' || character === '[') open++;
    else if (character === ')' || character === ']') open--;
  }
  for (const pattern of PATTERNS) out[at++] = Number(pattern.test(text));
  out[at++] = 2 * squash(text.length, 12) - 1;
  out[at++] = squash(spaces, 2);
  out[at++] = digits / text.length;
  out[at++] = upper / text.length;
  out[at++] = lower / text.length;
  out[at++] = Number(open > 0);
  out[at++] = Number(open < 0);
  out[at] = 2 * squash(textWidth(text.split(' ', 1)[0]), 3) - 1;
}

/** A text's form, equal for `12.5 (3)` and `7.25 (40)`. */
export function textForm(text: string): string {
  return text.replace(/[-−]?\d[\d.,]*/g, '0').replace(/\p{L}[\p{L} ]*/gu, 'a');
}
