import type { Random } from '@legr/table/internal';
import { oneOf } from '../chance';

/** The fixed words around tables and figures in one language. */
export interface Wording {
  table: string[];
  figure: string[];
  source: string[];
  note: string[];
  continued: string;
  contents: string;
  page: string;
  units: string[];
}

/** Reads a language's row, in which `;` parts the fields of `Wording` and `|` a field's alternatives. */
function wording(row: string): Wording {
  const [table, figure, source, note, [continued], [contents], [page], units] = row
    .split(';')
    .map((field) => field.split('|'));
  return { table, figure, source, note, continued, contents, page, units };
}

const ENGLISH = [
  'Table|Table|Table|Table|Table|Table|TABLE|Tab.|Exhibit|Schedule|Appendix Table|Supplementary Table|Annex|Figure',
  'Figure|Figure|Figure|Fig.|FIGURE|Chart|Graph|Exhibit',
  'Source:|Source:|SOURCE:|Sources:|Data source:|Source -',
  'Note:|Notes:|NOTE:|Note.|Abbreviations:|N.B.|Key:',
  'continued;Contents;Page',
  '(in millions)|(In thousands, except per share data)|[Numbers in thousands]|(percent)|in EUR million|(Unaudited)|' +
    '(% of GDP)|Unit: tonnes|[Standard errors appear in parentheses]|(Dollars in billions)|£ million|(annual percentage changes)',
].join(';');

const OTHERS = [
  'Tabelle|Tab.|Übersicht|Anlage;Abbildung|Abb.;Quelle:;Anmerkung:|Hinweis:;Fortsetzung;Inhalt;Seite;in Mio. Euro|(in Prozent)',
  "Tableau|TABLEAU;Figure|Graphique;Source :;Note :|Lecture :|Champ :;suite;Sommaire;Page;(en millions d'euros)|en %",
  'Tabla|Cuadro;Figura|Gráfico;Fuente:;Nota:;continuación;Índice;Página;(en miles)|(porcentajes)',
  'Tabella|Tavola;Figura;Fonte:;Nota:;segue;Indice;Pagina;(valori percentuali)',
  'Tabela|Quadro;Figura|Gráfico;Fonte:;Nota:;continuação;Sumário;Página;(em milhões)',
  'Tabel|Tabell|Taulukko;Figuur|Figur|Kuvio;Bron:|Källa:|Lähde:;Noot:|Anm.;vervolg;Inhoud;Blz.;(x 1 000)',
  'Таблица;Рисунок|Рис.;Источник:;Примечание:;продолжение;Содержание;Стр.;(в процентах)',
];

/** English, or for a page in another language either a real one's words or what `translate` makes of the English. */
export function pickWording(random: Random, translate?: (text: string) => string): Wording {
  if (!translate) return wording(ENGLISH);
  return wording(random.chance(0.5) ? random.pick(OTHERS) : translate(ENGLISH));
}

const ROMAN = ['I', 'II', 'III', 'IV', 'V', 'VI', 'VII', 'VIII', 'IX', 'X', 'XI', 'XII'];

export const letter = (index: number): string => String.fromCharCode(97 + (index % 26));

/** A way to number tables or figures, such as "3.2:" or "A-4.". */
export function pickNumbering(random: Random): (count: number) => string {
  const prefix = oneOf(random, '||||#.|#.|#-|A-|B.|S|ES-').replace('#', String(random.integer(1, 12)));
  const suffix = random.pick(['.', '.', '.', ':', ':', '', '', ' –', ' -', ' |', '.—']);
  const roman = prefix === '' && random.chance(0.12);
  return (count) => `${prefix}${roman ? ROMAN[count % ROMAN.length] : count}${suffix}`;
}

/** A way to mark the items of a list. */
export function pickMarker(random: Random): (index: number) => string {
  const [bullet, start] = [
    random.pick(['•', '•', '•', '–', '-', '▪', 'o', '➢', '·', '—', '□', '○']),
    random.integer(1, 90),
  ];
  return random.weighted<(index: number) => string>([
    [() => bullet, 7],
    [(index) => `${index + 1}.`, 2],
    [(index) => `(${index + start})`, 1],
    [(index) => `(${letter(index)})`, 1],
    [(index) => `${letter(index)})`, 0.5],
    [(index) => `(${ROMAN[index % ROMAN.length].toLowerCase()})`, 0.5],
    [(index) => `${(start % 9) + 1}.${index + 1}`, 1],
  ]);
}
