/** Rewrites a page's text, so that it holds every script and more of what a reader tends to get wrong. */
import { isFigure, type Random } from '@legr/table/internal';
import { oneOf, times } from '../chance';
import type { Language } from '../text/language';

export interface Texts {
  /** All that the reader writes. */
  characters: readonly string[];
  /** A list of words for each of the user's languages. */
  languages: readonly (readonly string[])[];
  /** The share of pages that are in another script. */
  otherScripts: number;
}

const LONE = '-|-|-|-|–|—|−|+|*|x|X|✓|✗|☐|☑|●|○|•|.|..|...|:|†|$|%|/|I|1|0|O|o|N/A|n.d.|--|++|II|III|(1)|[2]';
/** Words in which only the letter's own shape or its neighbours tell O from 0, and l from I and 1. */
const LOOK_ALIKES = 'Ill|Il|IL-6|Al|AI|Cl|CI|ml|HCl|IgG|ln|In|ID1|OIL|CO2|H2O|No.1|I/O|XL|II|lb|O0|S5|B8|Z2';

/** The letters of each script's pages, whether spaces part its words, and how often it is drawn. */
const SCRIPTS: [letters: RegExp, spaced: boolean, weight: number][] = [
  [/[\p{sc=Han}、。，（）]/u, false, 4],
  [/[\p{scx=Hiragana}\p{scx=Katakana}]/u, false, 1.5],
  [/\p{sc=Hangul}/u, true, 2],
  [/\p{sc=Cyrillic}/u, true, 2],
  [/\p{sc=Greek}/u, true, 0.7],
  [/(?=\p{Ll}|\p{Lu})\p{sc=Latin}/u, true, 1],
  [/[\p{S}\p{P}\p{No}\p{Lm}](?<!\ufffd)/u, true, 0.3],
];
/** The first and last letters of Hebrew, Georgian and Arabic's joined forms, which a reader only marks as unknown. */
const UNREAD = [
  [0x5d0, 0x5ea],
  [0x10d0, 0x10f0],
  [0xfe91, 0xfef4],
];

/** A maker of words in one script, as long in print as the word that they replace. */
function pickScript(characters: readonly string[], random: Random): [(word: string) => string, boolean] {
  const [own, spaced] = random.weighted(SCRIPTS.map((script) => [script, script[2]] as const));
  const [first, last] = random.pick(UNREAD);
  const known = characters.filter((character) => own.test(character));
  const letters =
    known.length > 0 && random.chance(0.9)
      ? known
      : times(last - first + 1, (at) => String.fromCodePoint(first + at));
  const small = letters.filter((letter) => !/\p{Lu}/u.test(letter));
  const isWide = /[\u3000-\ud7ff]/.test(letters[letters.length - 1]);
  const make = (word: string): string =>
    [...word.slice(0, isWide ? Math.ceil(word.length / 2) : undefined)]
      .map((letter) => random.pick(/\p{Lu}/u.test(letter) ? letters : small))
      .join('');
  return [make, spaced];
}

export function pickWording({ characters, languages, otherScripts }: Texts, random: Random): Language {
  const list = languages.length > 0 && random.chance(0.3) ? random.pick(languages) : undefined;
  const [foreign, spaced] = random.chance(otherScripts) ? pickScript(characters, random) : [undefined, true];
  const [lone, negative] = times(2, () => random.pick([0, 0, 0.1, 0.4]));
  const minus = oneOf(random, '-|−|–|- |− ');
  const reword = (word: string): string => {
    if (random.chance(0.1)) return random.chance(0.3) ? oneOf(random, LOOK_ALIKES) : word;
    return foreign?.(word) ?? (list ? random.pick(list) : word);
  };
  const translate = (text: string): string => {
    if (isFigure(text) && random.chance(lone)) return oneOf(random, LONE);
    if (isFigure(text)) return /^\d/.test(text) && random.chance(negative) ? minus + text : text;
    const reworded = text.replace(/\p{L}+/gu, reword);
    return spaced ? reworded : reworded.replace(/(?<=\p{Lo}) (?=\p{Lo})/gu, '');
  };
  return { translate, rightToLeft: false };
}
