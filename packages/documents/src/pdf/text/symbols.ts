import type { Font } from '../pdfium/loaded-page';

/** The characters of a font of symbols, by their codes. */
type SymbolMap = ReadonlyMap<number, string>;

/** `runs` give the characters of consecutive codes. A space is a code with no character. */
function mapOf(runs: Record<number, string>): Map<number, string> {
  const entries = Object.entries(runs).flatMap(([first, signs]) =>
    [...signs].map((sign, offset): [number, string] => [Number(first) + offset, sign]),
  );
  return new Map(entries.filter(([, sign]) => sign !== ' '));
}

const SYMBOL = mapOf({
  0x21: '!∀#∃%&∋()∗+,−./0123456789:;<=>?≅ΑΒΧΔΕΦΓΗΙϑΚΛΜΝΟΠΘΡΣΤΥςΩΞΨΖ[∴]⊥_‾αβχδεφγηιϕκλμνοπθρστυϖωξψζ{|}∼',
  0xa0: '€ϒ′≤⁄∞ƒ♣♦♥♠↔←↑→↓°±″≥×∝∂•÷≠≡≈…⏐⎯↵ℵℑℜ℘⊗⊕∅∩∪⊃⊇⊄⊂⊆∈∉∠∇®©™∏√⋅¬∧∨⇔⇐⇑⇒⇓◊⟨®©™∑⎛⎜⎝⎡⎢⎣⎧⎨⎩⎪ ⟩∫⌠⎮⌡⎞⎟⎠⎤⎥⎦⎫⎬⎭',
});

export const symbolCodeOf = (sign: string): number | undefined =>
  [...SYMBOL].find(([, own]) => own === sign)?.[0];

const DINGBATS = mapOf({
  0x21: '✁✂✃✄☎✆✇✈✉☛☞✌✍✎✏✐✑✒✓✔✕✖✗✘✙✚✛✜✝✞✟✠✡✢✣✤✥✦✧★✩✪✫✬✭✮✯✰✱✲✳✴✵✶✷✸✹✺✻✼✽✾✿❀❁❂❃❄❅❆❇❈❉❊❋●❍■❏❐❑❒▲▼◆❖◗',
  0xd4: '➔→↔↕',
});

/** Of Wingdings and its kin, the signs that stand in tables and lists. */
const WINGDINGS = mapOf({
  0x28: '☎✆✉',
  0x43: '👍👎☜☞☝☟ ☺😐☹',
  0x6c: '●❍■□☐❑❒⬧⧫◆❖⬥☒',
  0x80: '⓪①②③④⑤⑥⑦⑧⑨⑩⓿❶❷❸❹❺❻❼❽❾❿',
  0x9e: '·•▪○○○◉◎○▪☐ ✦★',
  0xd8: '➢',
  0xdf: '←→↑↓↖↗↙↘←→↑↓↖↗↙↘⇦⇨⇧⇩⬄⇳',
  0xfb: '✗✓☒☑',
});
const WINGDINGS_2 = mapOf({ 0x4f: '✗✓☒☑☒☒', 0x97: '●●○', 0xa2: '■☐' });
const WINGDINGS_3 = mapOf({ 0x70: '▲▼△▽◀▶◁▷' });
const WEBDINGS = mapOf({ 0x33: '◀▶▲▼', 0x61: '✓ ☐', 0x67: '■', 0x6e: '●', 0x72: '✗' });
/** Word's bullets and ticks, for a font whose name was dropped. */
const UNNAMED = mapOf({ 0xa7: '▪☐', 0xb7: '•', 0xd8: '➢', 0xfb: '✗✓☒☑' });

const BY_NAME: [RegExp, SymbolMap][] = [
  [/wingdings.?2/i, WINGDINGS_2],
  [/wingdings.?3/i, WINGDINGS_3],
  [/wingdings/i, WINGDINGS],
  [/webdings/i, WEBDINGS],
  [/dingbats|monotype.?sorts/i, DINGBATS],
];

export const MATH_ITALIC = /cmmib?\d|MathItalic\d/i;

/** What macOS gives for the codes below 32 when it saves a PDF again: the signs of its menus. */
const MENU_SIGNS = '  ⇥⇤⌅⇧⌃⌥  ⌦↵   ✏⇣⌘✓◆\uf8ff  ⌫⇠⇡⇢⎋⌧';

/**
 * TeX's fonts for mathematics, many of whose glyphs have names that stand for no character. Each comes with the
 * characters that it lacks, which can only be codes.
 */
const TEX: [name: RegExp, lacks: RegExp, SymbolMap][] = [
  [
    /cmb?sy\d|MathSymbols\d|\b[tp]xb?sy$/i,
    /[\da-z!]/,
    mapOf({
      0x01: '·×∗÷⋄±∓⊕⊖⊗⊘⊙◯∘•≍≡⊆⊇≤≥⪯⪰∼≈⊂⊃≪≫≺≻←→↑↓↔↗↘≃⇐⇒⇑⇓⇔↖↙∝′∞∈∋△▽\u0338∣∀∃¬∅ℜℑ⊤⊥ℵ',
      0x5b: '∪∩⊎∧∨⊢⊣⌊⌋⌈⌉{}⟨⟩|‖↕⇕\\≀√⨿∇∫⊔⊓⊑⊒§†‡¶♣♢♡♠',
    }),
  ],
  [
    /cmex\d|MathExtension\d/i,
    /[\dA-Za-z]/,
    mapOf({
      0x00: '()[]⌊⌋⌈⌉{}⟨⟩∣‖/\\()()[]⌊⌋⌈⌉{}⟨⟩/\\()[]⌊⌋⌈⌉{}⟨⟩/\\/\\⎛⎞⎡⎤⎣⎦⎢⎥⎧⎫⎩⎭⎨⎬⎪⏐',
      0x40: '⎝⎠⎜⎟⟨⟩⨆⨆∮∮⨀⨀⨁⨁⨂⨂∑∏∫⋃⋂⨄⋀⋁∑∏∫⋃⋂⨄⋀⋁∐∐ˆˆˆ˜˜˜[]⌊⌋⌈⌉{}√√√√',
      0xf8eb: '⎛⎜⎝⎡⎢⎣⎧⎨⎩⎪⎮⎞⎟⎠⎤⎥⎦⎫⎬⎭',
    }),
  ],
  [
    MATH_ITALIC,
    /[!"#$%&'?`]/,
    mapOf({ 0x0b: 'αβγδϵζηθικλμνξπρστυϕχψωεϑϖϱςφ', 0x3f: '⋆', 0x60: 'ℓ', 0x1eb: 'ϵ' }),
  ],
  [/msam\d/i, /[\dA-Z>]/, mapOf({ 0x01: '⊞⊠□■ ◊⧫↻↺', 0x36: '⩽', 0x3e: '⩾', 0x46: '★ ▼▶◀  △▲▽', 0x58: '✓' })],
];

/** TeX's fonts for text, whose first codes are Greek capitals and ligatures. */
const [ROMAN_NAME, ROMAN] = [/cm(r|bx|ti|sl|ss)\d/i, mapOf({ 0: 'ΓΔΘΛΞΠΣΥΦΨΩﬀ   ﬄ' })];

/** Windows puts the codes of a symbol font here, in the area for private use. */
const PRIVATE = 0xf000;

/** The function that turns what the PDF gives for a glyph of the named font into the sign that is seen. */
export function symbolReader(fontName: string): Font['sign'] {
  const [, lacks, tex] = TEX.find(([name]) => name.test(fontName)) ?? [];
  const low = ROMAN_NAME.test(fontName) ? ROMAN : tex;
  const pictorial = BY_NAME.find(([name]) => name.test(fontName))?.[1];
  const isSymbol = /^(\w{6}\+)?Symbol(MT|PS)?\b/i.test(fontName);
  return (unicode, unmapped) => {
    if (unicode.length !== 1) return undefined;
    const code = unicode.charCodeAt(0);
    if (low && code > 0xff && MENU_SIGNS.includes(unicode)) return low.get(MENU_SIGNS.indexOf(unicode));
    if (tex) return unmapped || code === 0 || code > 0xff || lacks?.test(unicode) ? tex.get(code) : undefined;
    if (code === PRIVATE + 0x20) return ' ';
    if (code >> 8 === PRIVATE >> 8) return (pictorial ?? (isSymbol ? SYMBOL : UNNAMED)).get(code - PRIVATE);
    // Symbol has real digits and punctuation, but no Latin letter.
    return isSymbol && /[a-z£³]/i.test(unicode) ? SYMBOL.get(code) : pictorial?.get(code);
  };
}
