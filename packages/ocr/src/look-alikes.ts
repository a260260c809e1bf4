/** The alphabets that share letters. */
export const ALPHABETS = ['Latin', 'Cyrillic', 'Greek'] as const;
export type Alphabet = (typeof ALPHABETS)[number];

/** Each alphabet's letters, those of them that are printed like Latin ones or nearly so, and those Latin letters. */
const LETTERS: Record<Alphabet, [all: RegExp, own: string, latin: string]> = {
  Latin: [/\p{sc=Latin}/u, '', ''],
  Cyrillic: [/\p{sc=Cyrillic}/u, 'АВЕКМНОРСТХІЈЁаеорсухіјёїпг', 'ABEKMHOPCTXIJËaeopcyxijëïnr'],
  Greek: [/\p{sc=Greek}/u, 'ΑΒΕΖΗΙΚΜΝΟΡΤΥΧοό', 'ABEZHIKMNOPTYXoó'],
};
/** Signs that print does not reliably tell apart. */
const SIGNS = ['-–—−', '•●', '☐□', ',，', '(（', ')）', ':：', ';；', '?？', '!！'];

const SHAPES = new Map([
  ...Object.values(LETTERS).flatMap(([, own, latin]) =>
    [...own].map((twin, at) => [twin, latin[at]] as const),
  ),
  ...SIGNS.flatMap((signs) => [...signs].map((sign) => [sign, signs[0]] as const)),
]);

/** The same for all characters that look alike. */
export const shapeOf = (character: string): string => SHAPES.get(character) ?? character;

const TWINNED = new Set([...SHAPES].flat());
export const hasTwin = (character: string): boolean => TWINNED.has(character);

/** The letter of `alphabet` that looks like `letter`, if there is one. */
export function twinIn(alphabet: Alphabet, letter: string): string | undefined {
  const [[all, own, latin], shape] = [LETTERS[alphabet], shapeOf(letter)];
  return own[latin.indexOf(shape)] ?? (all.test(shape) ? shape : undefined);
}
