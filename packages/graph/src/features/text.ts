import { textWidth } from '@legr/table/internal';
import { nodeFeature, prefixed, type Feature } from './feature';
import { squash } from './squash';

const LINKING = 'of|and|or|the|in|for|to|with|by|per|at|on|a|from|de|des|du|la|et|der|die|und|von|für';

/** Signs of what a text is, and of whether it begins, goes on or ends a cell. */
const PATTERNS = {
  startsLower: /^\p{Ll}/u,
  startsUpper: /^\p{Lu}/u,
  startsDigit: /^\d/,
  startsBracket: /^[([]/,
  startsSign: /^[-−–—+]/,
  startsCurrency: /^[$€£¥]/,
  startsComparison: /^[<>≤≥=]/,
  startsPlusMinus: /^[±%]/,
  listItem: /^(?:[•●▪◦·*]|\(?\w{1,3}[.)])(?: |$)/,
  endsLetter: /\p{L}$/u,
  endsDigit: /\d$/,
  endsBracket: /[)\]]$/,
  endsComma: /[,;/&]$/,
  endsStop: /\.$/,
  endsColon: /:$/,
  endsDash: /[-–±=]$/,
  endsPercent: /%\)?$/,
  leader: /\.\.|\. \.|…/,
  decimal: /\d[.,]\d/,
  year: /(?:^|\D)(?:19|20)\d\d(?:\D|$)/,
  symbolsOnly: /^[^\p{L}\d]+$/u,
  shortAnswer: /^(?:n\/?a|n\.?[sd]\.?|yes|no|ref\w*\.?)$/i,
  total: /^(?:sub)?totals?\b/i,
  statistic: /\b[nN] ?[=(]|\b(?:SD|CI|SE|IQR|[Mm]ean|[Mm]edian|[Pp].value)\b/,
  startsLinking: new RegExp(`^(?:${LINKING}) `),
  endsLinking: new RegExp(` (?:${LINKING})$`),
  tableTitle: /^(?:tab(?:le|elle|leau|la|el|ella|\.)|exhibit|schedule|annex|appendix)\b/i,
  figureTitle: /^(?:fig(?:ure|\.)|chart|graph|abb)/i,
  note: /^(?:notes?|sources?|quelle|abbreviations?)\b|^[*†‡§]/i,
};

const COUNTS = ['length', 'spaces', 'digits', 'upper', 'lower', 'opensBracket', 'closesBracket', 'firstWord'];

/** Signs of business documents: forms, invoices, statements and timetables. */
const KINDS = {
  bare: /^$/,
  date: /\b\d{1,4}[./-]\d\d?[./-]\d{2,4}\b|\b(?:jan|feb|m[aä]r|apr|ma[yi]|ju[nl]|aug|sep|o[ck]t|nov|de[cz])[a-z]*\.?[ -]\d/i,
  time: /^\d\d?[:.h][0-5]\d(?::\d\d)? ?(?:[ap]\.?m?\.?)?$/i,
  amount: /\d[.,]\d\d(?: ?(?:\p{Sc}|[A-Z]{2,3}|-))?\)?$/u,
  innerColon: /\p{L} ?: \S/u,
  address: /@|www\.|https?:/,
  code: /^(?=\S*\d)(?=\S*[A-Z])\S{4,}$/,
  uncased: /\p{Lo}/u,
  continued: /\bcont(?:inued|'d|\.)|\bsuite\)|fortsetzung/i,
  pageNumber: /^(?:page|seite|p[aá]gina|p\.) ?\d|^[-–] ?\d+ ?[-–]$/i,
};

/** Features come from the ends of a longer text, which bounds their cost. */
const LONGEST = 200;

const shortened = (text: string): string =>
  text.length > LONGEST ? text.slice(0, LONGEST / 2) + text.slice(-LONGEST / 2) : text;

const TESTS = Object.values(PATTERNS);
const KIND_TESTS = Object.values(KINDS);

/** All zero for a bare box. */
export const textFeature: Feature = nodeFeature(
  'text',
  prefixed('text', [...Object.keys(PATTERNS), ...COUNTS]),
  (node) => (node.text === '' ? [] : describeText(shortened(node.text))),
);

export const textKindFeature: Feature = nodeFeature(
  'text',
  prefixed('text', [...Object.keys(KINDS), 'figure']),
  (node) => {
    const text = shortened(node.text);
    return [...KIND_TESTS.map((pattern) => Number(pattern.test(text))), Number(hasOnlyDigits(text))];
  },
);

function describeText(text: string): number[] {
  let [digits, upper, lower, spaces, open] = [0, 0, 0, 0, 0];
  for (const character of text) {
    if (character >= '0' && character <= '9') digits++;
    else if (character >= 'A' && character <= 'Z') upper++;
    else if ((character >= 'a' && character <= 'z') || (character >= 'À' && character < '\u2000')) lower++;
    else if (character === ' ') spaces++;
    else if (character === '(' || character === '[') open++;
    else if (character === ')' || character === ']') open--;
  }
  const values = TESTS.map((pattern) => Number(pattern.test(text)));
  values.push(
    2 * squash(text.length, 12) - 1,
    squash(spaces, 2),
    digits / text.length,
    upper / text.length,
    lower / text.length,
    Number(open > 0),
    Number(open < 0),
    2 * squash(textWidth(text.split(' ', 1)[0]), 3) - 1,
  );
  return values;
}

/** What the column `text.figure` was trained on: digits, and no word. Everything else asks `isFigure`. */
const hasOnlyDigits = (text: string): boolean => /\d/.test(text) && !/\p{L}{2}|\p{Lo}/u.test(text);

/** A text's form, equal for `12.5 (3)` and `7.25 (40)`. */
export function textForm(text: string): string {
  return text.replace(/[-−]?\d[\d.,]*/g, '0').replace(/\p{L}[\p{L} ]*/gu, 'a');
}
