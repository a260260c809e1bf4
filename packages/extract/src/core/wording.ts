import { isFigure } from '@legr/table/internal';

const CONTINUED =
  /\b(?:continued|continues|continuation|cont['’]?d|concluded|fortsetzung|fortgesetzt|continuaci[oó]n|continua|continua[çc][aã]o|vervolg|segue)\b|\bcont\.|\((?:cont|suite)\b|[续續続]|продолжение/i;
const TABLE_LABEL =
  /^[^\p{L}\p{N}]*(?:(?:supplementa\p{L}+|appendix|annex) )?(?:tab(?:l\p{L}*|el\p{L}*|ul\p{L}*|\.)|exhibit|schedule|tau?l(?:a|ukko)|[cq]uadro|çizelge|jadual|bảng|таб(?:л\p{L}*|ела)\.?|π[ίι]νακας|جدول|ตารางที่|[附别別図图圖]?表|표)\s*(?:n[or]\.?\s*|n[º°]\s*|№\s*)?([a-zа-я]{0,2}[.\-–]?\s?\p{Nd}+(?:[.\-–－]\p{Nd}+)*[a-z]?(?![a-z\p{Nd}])|(?:[ivx]+|[a-z])\b|[一二三四五六七八九十]+(?!\p{L}))/iu;
/** "2. táblázat" or "第2表". */
const NUMBER_FIRST =
  /^(?:第\s?)?(\p{Nd}+)(?:\. (?:táblázat|tabula|taula)(?!\p{L})| lentelė|(?<=第.+)\s?表)/iu;
/** What follows a label in a sentence. */
const GOES_ON =
  /^(?:,?\s+\p{Ll}{2}|\s?(?:[にはのをがで]|所示|[显顯]示|列出|给出|中[的，]|에|[은는을를과와]\s))/u;
const SCALE = String.raw`(?:thousands?|millions?|billions?|lakhs?|crores?|milliers|milliards|miles de|millones|milhares|milhões|migliaia|milioni|tausend|millionen|mio|mrd|tsd|тыс|млн|млрд)`;
const CURRENCY = String.raw`(?:\p{Sc}|USD|EUR|GBP|CHF|JPY|CNY|RMB|INR|CAD|AUD|SGD|Rs\.?)`;
/** "in millions", "$ thousands", "£'000", "EUR m", "in percent" or "Unit: kg". */
const UNITS = new RegExp(
  String.raw`(?:(?:^|[(\[]|\b(?:in|en|em|of)\s|в\s|${CURRENCY}\s?)${SCALE}(?!\p{L})|${CURRENCY}\s?(?:['’]?000s?|m|mn|bn|k)\b|\b(?:in|en)\s(?:['’]?000s?\b|%|per\s?cent|(?:U\.?S\.? )?(?:dollars|euros?)\b|${CURRENCY}(?![\p{L}\d]))|^[(（\[]?(?:units?|einheit|unité|unidad|单位|單位|単位|단위)\s?[:：])`,
  'iu',
);
const NOTE =
  /^(?:(?:notes?|sources?|n\.?b\.?|abbreviations?|legend|quellen?|anmerkung(?:en)?|fuente|fonte|nota|bron|источник|примечание|注|资料来源|出典)\s?\d?\s?[:：.]|[*†‡]+\s?\p{L})/iu;

/** A text's gist: its form for comparing, without case, spaces and punctuation, and with the letters that OCR confuses made equal. */
export function gist(text: string): string {
  return text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[il|]/g, '1')
    .replaceAll('o', '0')
    .replace(/[^\p{L}\p{N}%\p{Sc}]/gu, '');
}

/** The text before a remark that a table goes on. Absent without one: a sentence or title may use such a word too. */
export function beforeContinued(text: string): string | undefined {
  const match = CONTINUED.exec(text);
  if (!match) return undefined;
  const [before, after] = [text.slice(0, match.index), text.slice(match.index + match[0].length)];
  const setApart = match[0].startsWith('(') || /(?:^|[-–—,.:([（\d])\s*$|table $/i.test(before.slice(-20));
  const ends = /^\s*(?:$|[)）\].…]|on\b|from\b|overleaf|[表页頁]|таблицы)/i.test(after);
  return setApart && ends ? before.replace(/^\W*table\W*$/i, '') : undefined;
}

export const saysContinued = (text: string): boolean => beforeContinued(text) !== undefined;

/** The `2` of "Table 2: Sales". A sentence such as "Table 2 shows" has no label. */
export function tableLabel(text: string): string | undefined {
  const match = TABLE_LABEL.exec(text) ?? NUMBER_FIRST.exec(text);
  return match && !GOES_ON.test(text.slice(match[0].length)) ? gist(match[1]) : undefined;
}

export const isLabelled = ({ text }: { text: string }): boolean => tableLabel(text) !== undefined;

/** The part of a text that names a table's units: a bracket in it, or all of it if it says nothing else. */
export function unitsIn(text: string): string | undefined {
  const bracket = text.match(/[(（[][^()（）[\]]*[)）\]]/g)?.find((part) => UNITS.test(part));
  const isBare =
    /^(?:all |amounts? |figures |values |dollars |expressed |stated )/i.test(text) ||
    text.search(UNITS) === 0;
  return bracket ?? (isBare && text.length < 120 && UNITS.test(text) ? text : undefined);
}

/** Whether a line gives units and no title. */
export const isUnitsLine = (text: string): boolean =>
  unitsIn(text) === text || (/^[(（[].*[)）\]]$/.test(text) && unitsIn(text) !== undefined);

export const startsNote = (text: string): boolean => NOTE.test(text);
export const startsSmall = (text: string): boolean => /^\p{Ll}/u.test(text);
export const isTotal = (text: string): boolean =>
  /^(?:(?:grand )?total|summe|gesamt|итого|合[计計])/i.test(text);

/** Whether a line is the name of a company, as over its statements. */
export const namesCompany = (text: string): boolean =>
  text.length < 60 && /\b(?:inc|corp|corporation|ltd|limited|plc|llc|gmbh|subsidiaries)\.?$/i.test(text);

/** Whether a cell names a year or a date, in digits or among words. */
export const isDated = ({ text }: { text: string }): boolean =>
  /(?<![\d.,])(?:19|20)\d\d(?![.,]?\d)|\b\d\d?([-./])\d\d?\1(?:\d\d){1,2}\b/.test(text);
/** A figure that would not name a column. */
export const isAmount = (cell: { text: string }): boolean => isFigure(cell.text) && !isDated(cell);
