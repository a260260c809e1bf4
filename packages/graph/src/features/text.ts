import { textWidth } from '@legr/table/internal';
import { prefixed, rowFeature, type Feature } from './feature';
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
/** The patterns for a text's end see only this many characters, which spares them a search of all of it. */
const ENDING = 8;
const AT_END = Object.keys(PATTERNS).map((name) => name.startsWith('ends'));

const [DIGIT, UPPER, LOWER, SPACE, OPENING, CLOSING, OTHER] = [0, 1, 2, 3, 4, 5, 6];
/** The class of each character before `À`. From there up to U+2000, all count as lower case. */
const CLASSES = Uint8Array.from({ length: 0xc0 }, (_, code) =>
  [/\d/, /[A-Z]/, /[a-z]/, / /, /[([]/, /[)\]]/, /[^]/].findIndex((kind) =>
    kind.test(String.fromCharCode(code)),
  ),
);

/** Writes a 1 for each pattern that matches. */
export function writeMatches(patterns: readonly RegExp[], text: string, out: Float32Array, at: number): void {
  for (let index = 0; index < patterns.length; index++) if (patterns[index].test(text)) out[at + index] = 1;
}

/** All zero for a bare box. */
export const textFeature: Feature = rowFeature(
  'text',
  prefixed('text', [...Object.keys(PATTERNS), ...COUNTS]),
  (out, at, { text }) => {
    if (text !== '') describeText(shortened(text), out, at);
  },
);

export const textKindFeature: Feature = rowFeature(
  'text',
  prefixed('text', [...Object.keys(KINDS), 'figure']),
  (out, at, node) => {
    const text = shortened(node.text);
    writeMatches(KIND_TESTS, text, out, at);
    out[at + KIND_TESTS.length] = Number(hasOnlyDigits(text));
  },
);

function describeText(text: string, out: Float32Array, at: number): void {
  const counts = [0, 0, 0, 0, 0, 0, 0];
  for (let index = 0; index < text.length; index++) {
    const code = text.charCodeAt(index);
    counts[code < 0xc0 ? CLASSES[code] : code < 0x2000 ? LOWER : OTHER]++;
  }
  const ending = text.slice(-ENDING);
  for (let index = 0; index < TESTS.length; index++)
    out[at++] = Number(TESTS[index].test(AT_END[index] ? ending : text));
  const space = text.indexOf(' ');
  out[at++] = 2 * squash(text.length, 12) - 1;
  out[at++] = squash(counts[SPACE], 2);
  out[at++] = counts[DIGIT] / text.length;
  out[at++] = counts[UPPER] / text.length;
  out[at++] = counts[LOWER] / text.length;
  out[at++] = Number(counts[OPENING] > counts[CLOSING]);
  out[at++] = Number(counts[OPENING] < counts[CLOSING]);
  out[at] = 2 * squash(textWidth(space < 0 ? text : text.slice(0, space)), 3) - 1;
}

/** What the column `text.figure` was trained on: digits, and no word. Everything else asks `isFigure`. */
const hasOnlyDigits = (text: string): boolean => /\d/.test(text) && !/\p{L}{2}|\p{Lo}/u.test(text);

/** A text's form, equal for `12.5 (3)` and `7.25 (40)`. */
export function textForm(text: string): string {
  return text.replace(/[-−]?\d[\d.,]*/g, '0').replace(/\p{L}[\p{L} ]*/gu, 'a');
}
