import type { Random } from '@legr/table/internal';
import { capitalized } from './vocabulary';

/**
 * Imitates another language. The models see only the outline of a text (its case, digits and punctuation) and a
 * few keywords, so made-up words in the right script are as good as a translation.
 */
export interface Language {
  translate: (english: string) => string;
  rightToLeft: boolean;
}

export const ENGLISH: Language = { translate: (text) => text, rightToLeft: false };

/** Written without spaces, one em wide, and broken anywhere. */
export const isIdeograph = (code: number): boolean => code >= 0x4e00 && code <= 0x9fff;

const KEYWORDS = ['total', 'of', 'and', 'in', 'for', 'the', 'table', 'source', 'note'];

interface Alphabet {
  vowels: string;
  consonants: string;
  /** The words for `KEYWORDS`. */
  keywords: string;
  /** The share of words that start with a capital even inside a sentence. */
  capitals?: number;
  rightToLeft?: boolean;
}

const ALPHABETS: [Alphabet, weight: number][] = [
  [
    {
      vowels: 'eeeaiuoäü',
      consonants: 'nnrrsstthdlgmbkzw',
      keywords: 'summe von und in für die tabelle quelle hinweis',
      capitals: 0.65,
    },
    4,
  ],
  [
    {
      vowels: 'eeaiouéè',
      consonants: 'ssnnrrttldcmpv',
      keywords: 'total de et en pour la tableau source note',
    },
    3,
  ],
  [
    {
      vowels: 'aaeeooiuó',
      consonants: 'ssnnrrldtcmpb',
      keywords: 'total de y en para el cuadro fuente nota',
    },
    3,
  ],
  [
    {
      vowels: 'aeeioouå',
      consonants: 'nnrrttsdlgkvmj',
      keywords: 'totaal van en i voor het tabel bron noot',
    },
    2,
  ],
  [
    { vowels: 'aeioyęá', consonants: 'nrzwsctkdpłš', keywords: 'razem z i w dla na tabela źródło uwaga' },
    1.5,
  ],
  [
    {
      vowels: 'ооеаиуыя',
      consonants: 'нтсрвлкмдпзб',
      keywords: 'итого из и в для на таблица источник примечание',
    },
    2.5,
  ],
  [
    {
      vowels: 'αοιεηυω',
      consonants: 'τνσρκπμλγδ',
      keywords: 'σύνολο του και σε για το πίνακας πηγή σημείωση',
    },
    0.5,
  ],
  [
    {
      vowels: 'אהוי',
      consonants: 'לרמתבשנדקחפ',
      keywords: 'סך של גם עם עבור את טבלה מקור הערה',
      rightToLeft: true,
    },
    1.5,
  ],
];

const WORD = /\b[A-Z]?[a-z]{2,}\b/g;

function hash(word: string, seed: number): number {
  for (let i = 0; i < word.length; i++) seed = Math.imul(seed ^ word.charCodeAt(i), 0x01000193);
  return seed >>> 8;
}

/** Translates word by word, and each word once. */
function byWord(translateWord: (word: string) => string): Language['translate'] {
  const known = new Map<string, string>();
  const lookUp = (word: string): string =>
    known.get(word) ?? (known.set(word, translateWord(word)).get(word) as string);
  return (text) => text.replace(WORD, lookUp);
}

function alphabetic(alphabet: Alphabet, seed: number): Language {
  const { vowels, consonants, capitals = 0, rightToLeft = false } = alphabet;
  const keywords = alphabet.keywords.split(' ');
  const translateWord = (word: string): string => {
    const lower = word.toLowerCase();
    const keyword = KEYWORDS.indexOf(lower);
    const key = hash(lower, seed);
    // A third of the longer words grow, as compounds and endings make them.
    const stem = word.length > 4 && key % 3 === 0 ? lower + lower.slice(1, 2 + (key % 5)) : lower;
    let made = keyword >= 0 ? keywords[keyword] : '';
    for (let at = 0; keyword < 0 && at < stem.length; at++) {
      const letters = 'aeiouy'.includes(stem[at]) ? vowels : consonants;
      made += letters[hash(stem[at], key + at) % letters.length];
    }
    return word !== lower || (word.length > 3 && key % 100 < 100 * capitals) ? capitalized(made) : made;
  };
  return { translate: byWord(translateWord), rightToLeft };
}

/** Few enough that measuring and drawing each of them once costs little. */
const IDEOGRAPHS = 60;

export const pickIdeograph = (random: Random): string =>
  String.fromCharCode(0x4e00 + random.integer(0, IDEOGRAPHS - 1));

function ideographic(seed: number): Language {
  const translateWord = (word: string): string => {
    let made = '';
    for (let at = 0; at < word.length; at += 4)
      made += String.fromCharCode(0x4e00 + (hash(word, seed + at) % IDEOGRAPHS));
    return made;
  };
  return {
    translate: (text) =>
      text.replace(WORD, translateWord).replace(/(?<=\p{sc=Han}[,.]?) (?=\p{sc=Han})/gu, ''),
    rightToLeft: false,
  };
}

/** English, or with probability `foreign` another language. */
export function pickLanguage(random: Random, foreign: number): Language {
  if (!random.chance(foreign)) return ENGLISH;
  const seed = random.integer(0, 2 ** 31);
  return random.chance(0.2) ? ideographic(seed) : alphabetic(random.weighted(ALPHABETS), seed);
}
