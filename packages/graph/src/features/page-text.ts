import { prefixed, rowFeature, type Feature } from './feature';
import { writeMatches } from './text';

/** Signs of what stands round tables, and of what only lines up like one. */
const SIGNS = {
  tableTitle: /^(?:[表표]|табл|πίνακ|πινακ|cuadro|quadro|tablo|çizelge|bảng|taula|tabu|taulukko)/i,
  figureTitle: /^(?:[图圖図]|그림|рис|σχήμα|gr[aá]fic|şekil|hình|rys\.|algorithm|listing)/i,
  formula: /[=∑∏∫∈∀∂∇⊆→←≈‖]/,
  blank: /___|[☐□☒○]/,
  section: /^\d+(?:\.\d+)+\.?(?: \p{L}|$)/u,
  citation: /^\[\d+\]|\bet al\b|\bdoi\b/i,
  frontMatter: /^(?:key ?words?|abstract|article info|received|accepted|tel\b|fax\b|e-?mail|signature)/i,
  source: /[;{}]$|\/\/|\w\(\)|<\/\w/,
  bullet: /^[•●▪◦·■►➢✓–*-]$/,
};
const TESTS = Object.values(SIGNS);

/** Signs come from the start of a long text, which bounds their cost. */
const LONGEST = 120;

export const pageTextFeature: Feature = rowFeature(
  'text',
  prefixed('sign', Object.keys(SIGNS)),
  (out, at, { text }) => writeMatches(TESTS, text.slice(0, LONGEST), out, at),
);
