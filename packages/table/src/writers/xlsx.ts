import { strToU8, zipSync } from 'fflate';
import type { LineOptions } from '../lines';
import { readFigures } from '../numbers/columns';
import { notationOf } from '../numbers/digits';
import type { Table } from '../types';
import { escapeMarkup, NOT_XML } from './markup';
import { sheetXml, type Workbook } from './xlsx-sheet';
import { StyleSheet } from './xlsx-styles';

export interface XlsxOptions extends LineOptions {
  /** A locale such as `en-US`. Body cells that are numbers in it become real numbers; otherwise all is text. */
  numbers?: string;
}

const MAIN = 'http://schemas.openxmlformats.org/spreadsheetml/2006/main';
const PACKAGE = 'http://schemas.openxmlformats.org/package/2006';
const RELATIONSHIPS = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';

/** A file under `xl/`, whose `type` names both its content type and its relationship to the workbook. */
interface Part {
  path: string;
  type: string;
  file: Uint8Array;
}

function xmlFile(root: string, namespace: string, content: string): Uint8Array {
  const declaration = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n';
  return strToU8(`${declaration}<${root} xmlns="${namespace}">${content}</${root}>`);
}

/** XLSX spells a character that XML cannot hold as `_x0001_`, so text of that shape needs escaping too. */
function stringXml(text: string): string {
  const code = (mark: string): string =>
    `_x${mark.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}_`;
  const safe = text.replace(/_(?=x[\da-f]{4}_)|\r/gi, code).replace(NOT_XML, code);
  return `<si><t xml:space="preserve">${escapeMarkup(safe)}</t></si>`;
}

function relationshipsFile(targets: readonly Omit<Part, 'file'>[]): Uint8Array {
  const links = targets.map(
    ({ path, type }, i) =>
      `<Relationship Id="rId${i + 1}" Type="${RELATIONSHIPS}/${type}" Target="${path}"/>`,
  );
  return xmlFile('Relationships', `${PACKAGE}/relationships`, links.join(''));
}

function contentTypesFile(parts: readonly Omit<Part, 'file'>[]): Uint8Array {
  const prefix = 'application/vnd.openxmlformats-officedocument.spreadsheetml';
  const types = [
    '<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>',
    '<Default Extension="xml" ContentType="application/xml"/>',
    ...parts.map(
      ({ path, type }) => `<Override PartName="/xl/${path}" ContentType="${prefix}.${type}+xml"/>`,
    ),
  ];
  return xmlFile('Types', `${PACKAGE}/content-types`, types.join(''));
}

function workbookFile(names: readonly string[]): Uint8Array {
  const sheets = names.map((name, i) => `<sheet name="${name}" sheetId="${i + 1}" r:id="rId${i + 1}"/>`);
  const views = '<bookViews><workbookView/></bookViews>';
  return xmlFile('workbook', MAIN, `${views}<sheets xmlns:r="${RELATIONSHIPS}">${sheets.join('')}</sheets>`);
}

/** A workbook with a sheet for each table. The same tables always give the same bytes. */
export function toXlsx(
  tables: Table | readonly Table[],
  { numbers, lineBreaks }: XlsxOptions = {},
): Uint8Array {
  // An unknown locale is refused also where there is no table.
  if (numbers !== undefined) notationOf(numbers);
  const book: Workbook = { strings: new Map(), styles: new StyleSheet(), lineBreaks };
  const sheets = [tables].flat().map((table, i) => {
    const figures = numbers === undefined ? undefined : readFigures(table, numbers);
    return { name: `Table ${i + 1}`, xml: sheetXml(figures?.table ?? table, book, figures?.numbers) };
  });
  // A workbook without a sheet does not open.
  if (sheets.length === 0) sheets.push({ name: 'No table', xml: '<sheetData/>' });
  const strings = [...book.strings.keys()].map(stringXml).join('');
  const parts: Part[] = [
    ...sheets.map(({ xml }, i) => ({
      path: `worksheets/sheet${i + 1}.xml`,
      type: 'worksheet',
      file: xmlFile('worksheet', MAIN, xml),
    })),
    { path: 'styles.xml', type: 'styles', file: xmlFile('styleSheet', MAIN, book.styles.toXml()) },
    { path: 'sharedStrings.xml', type: 'sharedStrings', file: xmlFile('sst', MAIN, strings) },
  ];
  const files = {
    '[Content_Types].xml': contentTypesFile([{ path: 'workbook.xml', type: 'sheet.main' }, ...parts]),
    '_rels/.rels': relationshipsFile([{ path: 'xl/workbook.xml', type: 'officeDocument' }]),
    'xl/workbook.xml': workbookFile(sheets.map(({ name }) => name)),
    'xl/_rels/workbook.xml.rels': relationshipsFile(parts),
    ...Object.fromEntries(parts.map(({ path, file }) => [`xl/${path}`, file])),
  };
  return zipSync(files, { mtime: new Date(2000, 0, 1) });
}
