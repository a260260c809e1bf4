/** Text of the kinds that tables, receipts and pages hold, with more of what the reader tends to get wrong. */
import type { Random } from '@legr/table/internal';
import { oneOf, spread, times } from '../chance';
import { codeFormat, dateFormat, pickValues, type Value } from '../text/values';
import { capitalized, groupThousands, phrase } from '../text/vocabulary';
import { RAISED, THIN_SPACE } from './pen';

/** Where the words come from. */
export interface Texts {
  /** Real text, such as that of table cells. */
  cells: readonly string[];
  /** A list of words for each language. */
  languages: readonly (readonly string[])[];
  /** The characters that the reader writes. */
  alphabet: readonly string[];
  /** Whether to write in other scripts too, which the reader only marks as such. */
  otherScripts: boolean;
}

const LONE = [
  ...'01234567891111-----––——−+*xxXX✓✔✗✘☐☑☒●○■□•.†‡$%?/IVYNABCDFMOoabcn',
  ...'NA N/A n/a NS ns ND n.d. -- ... .. .. .. : ++ +++ ** *** Yes No II III IV nil (1) [2] i) ii) No.'.split(
    ' ',
  ),
];

/** Words in which only the letter's own shape or its neighbours tell O from 0, and l from I and 1. */
const LOOK_ALIKES =
  'Ill|Illinois|Il|IL-#|Al|AI|Cl|CI|#% CI|# ml|# l|HCl|IgG|ln|In|ID#|Oil|OIL|OK|CO#|H#O|O#|NO#|# Oz|O/S|P.O. #|No.#|' +
  'SO#|IO|I/O|#l|Q#|OCT#|TOTAL|#0|0#|1#|#1|# x #|#x|X#|x#|XL|Type II|lb|# lbs|Ib|IIa|lII|O0|S5|B8|Z2';

/** First and last code points of other scripts' letters. Those that no font has are left out. */
const SCRIPTS = [
  [0x410, 0x44f],
  [0x410, 0x44f],
  [0x5d0, 0x5ea],
  [0xfe91, 0xfef4],
  [0x4e08, 0x9f9f],
  [0x4e08, 0x9f9f],
  [0x3041, 0x3093],
  [0xac00, 0xd7a3],
  [0x905, 0x939],
  [0xe01, 0xe2e],
];

const FORMS = [
  ...Array<string>(14).fill('#'),
  ...'#%|#%|# %|(#)|(#)|$#|$ #|$(#)|€#|# €|£#|¥#|₹#|+#|#-|# CR|<#|> #|≤#|≥ #|# (#)|# (#%)|#_±_#|#_±_#|#–#|#-#'.split(
    '|',
  ),
  ...'# (#–#)|[#, #]|#/#|#:#|#*|#**|#E-04|# × 10⁻³|# kg|# mg/l|# μm|# m²|# °C|# kWh|# ‰|# EUR|# Ω'.split('|'),
];

const digit = (random: Random): string => random.pick([...'00011223456789']);

/** One column's way of writing numbers. */
export function numberFormat(random: Random): Value {
  const [group, point] = random.weighted([
    [['', '.'], 10],
    [[',', '.'], 10],
    [['.', ','], 2],
    [[' ', ','], 2],
    [['', ','], 2],
    [["'", '.'], 0.4],
    [['', '·'], 0.3],
  ]);
  const [places, size] = [
    random.pick([0, 0, 0, 1, 1, 2, 2, 2, 3, 4]),
    random.pick([0, 1, 1, 2, 2, 3, 4, 6, 8]),
  ];
  const [minus, negative] = [random.pick([...'--−−–']), random.pick([0, 0, 0.1, 0.5])];
  const form = random.pick(FORMS).replaceAll('_', random.pick(['', ' ', ' ', THIN_SPACE]));
  const plain = (): string => {
    const whole = Math.floor(10 ** random.between(Math.max(-0.5, size - 2.5), size + 0.3));
    const fraction = places > 0 ? point + times(places, () => digit(random)).join('') : '';
    const bare = whole === 0 && places > 0 && random.chance(0.1);
    return (
      (random.chance(negative) ? minus : '') + (bare ? '' : groupThousands(String(whole), group)) + fraction
    );
  };
  return () => form.replaceAll('#', plain);
}

/** Lone digits, dashes and ticks, which the spotter misses most easily. */
export function markFormat(random: Random): Value {
  const digits = [...'0123456789'];
  const dashes = Array<string>(5).fill(random.pick([...'-–—']));
  const marks = random.pick([
    digits,
    [...digits, ...dashes],
    [...dashes, '..', '..', 'n.a.', '12', '0.5'],
    LONE,
  ]);
  return () => random.pick(marks);
}

/** A column of accounts, in which small numbers stand among runs of the table's `dash`. */
export function ledgerFormat(random: Random, dash: string): Value {
  const [share, most] = [random.pick([0, 0.5, 0.8, 0.95, 1]), random.pick([9, 30, 99, 999])];
  return () => (random.chance(share) ? dash : String(Math.floor(spread(random, 1, most + 1))));
}

const words = (random: Random, most: number, word: Value): string =>
  times(random.integer(1, most), word).join(' ');

/** An English label with some letters accented, where no word list is at hand. */
function accented(random: Random, alphabet: readonly string[]): string {
  const marked = alphabet.filter(
    (letter) => /\p{sc=Latin}/u.test(letter) && letter > 'z' && !RAISED.has(letter),
  );
  return phrase(random, 1).replace(/[a-z]/gi, (letter) => {
    const kin = random.chance(0.2) ? marked.filter((other) => other.normalize('NFD')[0] === letter) : [];
    return kin.length > 0
      ? random.pick(kin)
      : random.chance(0.015)
        ? random.pick(marked).toLowerCase()
        : letter;
  });
}

/** A maker of texts of one kind. `prose` leaves out numbers, codes and marks. */
export function textFormat(random: Random, texts: Texts, prose = false): Value {
  const { cells, languages, alphabet } = texts;
  const [language, [first, last]] = [random.pick(languages), random.pick(SCRIPTS)];
  const real = (): string => {
    const text = cells.length > 0 ? random.pick(cells) : phrase(random, 2);
    return random.chance(0.5) ? text.replace(/\d/g, () => digit(random)) : text;
  };
  const worded = (): string => times(8, real).find((text) => /\p{L}{3}/u.test(text)) ?? phrase(random, 2);
  const spelt = (most: number, letter: Value) => (): string =>
    words(random, 3, () => times(random.integer(1, most), letter).join(''));
  const kinds: [Value, number][] = [
    [worded, 30],
    [() => (language ? words(random, 4, () => random.pick(language)) : accented(random, alphabet)), 9],
    [spelt(7, () => String.fromCodePoint(random.integer(first, last))), texts.otherScripts ? 1.5 : 0],
    [spelt(5, () => random.pick(alphabet.slice(2, -1))), 2.5],
    [
      () =>
        words(random, 3, () =>
          oneOf(random, LOOK_ALIKES).replaceAll('#', () => String(random.integer(0, 20))),
        ),
      3,
    ],
  ];
  if (!prose) {
    const values = pickValues(random);
    const business = random.pick([values.phone, values.email, values.account, values.company, values.street]);
    kinds.push([real, 20], [numberFormat(random), 32], [dateFormat(random), 4], [codeFormat(random), 5]);
    kinds.push([business, 3], [markFormat(random), 8]);
  }
  const make = random.weighted(kinds);
  const cased = random.weighted<(text: string) => string>([
    [(text) => text, 7],
    [(text) => text.replace(/\p{sc=Latin}/gu, (letter) => letter.toUpperCase()), 2.6],
    [(text) => text.split(' ').map(capitalized).join(' '), 0.7],
  ]);
  const footnote = (): string =>
    times(random.pick([1, 1, 1, 2]), () => random.pick([...RAISED.keys()])).join('');
  return () =>
    cased(make()) +
    (random.chance(0.035) ? footnote() : random.chance(0.012) ? oneOf(random, '*|**|***') : '');
}
