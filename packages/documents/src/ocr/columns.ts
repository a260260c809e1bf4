import { indexBoxes } from '../image/box-index';
import { heightOf, widthOf } from '../image/components';
import { median } from '../image/pixels';
import type { Word } from './phrases';

const NUMBER = /^[-(<>]?\d[\d.,]*[%)]?$/;
const LOOKALIKES = /^-?[\d.,|IlOo]+$/;
/** How far up and down a word's column is consulted, in text heights. */
const REACH = 9;
const GUESSED = 0.5;

/** Settles by the words above and below what a word's own ink cannot: 1 or l, 0 or O, and a point lost in blur. */
export function mendByColumn(words: readonly Word[], textHeight: number, sharp: boolean): Word[] {
  const near = indexBoxes(words, 4 * textHeight);
  return words.map((word) => {
    if (!LOOKALIKES.test(word.text)) return word;
    const [x0, y0, x1, y1] = word.box;
    const column = near([x0, y0 - REACH * textHeight, x1, y1 + REACH * textHeight]).filter(
      (other) => other !== word,
    );
    const beside = near([x0 - textHeight, y0, x1 + textHeight, y1]).some(({ text }) =>
      /\p{L}{3}/u.test(text),
    );
    const numbers = column.filter(({ text }) => NUMBER.test(text));
    const numeric = numbers.length > column.length / 2 && !beside;
    if (word.text === '|' && !numeric) return { ...word, text: beside ? 'I' : '1' };
    if (!numeric) return word;
    const mended = withDigits(word, textHeight);
    return sharp ? mended : withComma(withPoint(mended, numbers, textHeight), numbers);
  });
}

function withDigits(word: Word, textHeight: number): Word {
  const sure = word.confidence >= 0.9 && !/[\d|l]/.test(word.text);
  if (sure || heightOf(word) < 0.85 * textHeight || /^I[Il]+$/.test(word.text)) return word;
  return { ...word, text: word.text.replace(/[|Il]/g, '1').replace(/[Oo]/g, '0') };
}

/** Digits that are as wide as their neighbours, which have a point as well, have lost theirs. */
function withPoint(word: Word, numbers: readonly Word[], textHeight: number): Word {
  if (!/^\d{2,}$/.test(word.text)) return word;
  const ones = ({ text }: Word): number => text.split('1').length;
  const alike = numbers.filter(({ text }) => /^\d+\.\d+$/.test(text) && text.length === word.text.length + 1);
  // A 1 is narrow, so a neighbour with more of them is no measure.
  const measures = alike.filter((other) => ones(other) <= ones(word));
  const decimals = new Set(numbers.flatMap(({ text }) => text.match(/(?<=\.)\d+/)?.[0].length ?? []));
  if (measures.length === 0 || decimals.size > 1) return word;
  if (widthOf(word) < median(measures.map(widthOf)) - 0.17 * textHeight) return word;
  const place = alike[0].text.indexOf('.');
  const text = `${word.text.slice(0, place)}.${word.text.slice(place)}`;
  return { ...word, text, confidence: Math.min(word.confidence, GUESSED) };
}

/** Blur takes the tail off a comma, so a point before three digits follows a column that has commas there. */
function withComma(word: Word, numbers: readonly Word[]): Word {
  if (!/^-?[1-9]\d{0,2}([.,]\d{3})+$/.test(word.text) || !word.text.includes('.')) return word;
  const count = (pattern: RegExp): number => numbers.filter(({ text }) => pattern.test(text)).length;
  if (count(/,\d{3}$/) <= 2 * count(/\./)) return word;
  return { ...word, text: word.text.replaceAll('.', ','), confidence: Math.min(word.confidence, GUESSED) };
}
