import {
  toCsv,
  toHtmlDocument,
  toJson,
  toMarkdown,
  toRecords,
  toXlsx,
  unreadFigures,
  type Result,
  type Table,
} from '@legr/table';
import { strToU8, zipSync } from 'fflate';

export interface Format {
  label: string;
  /** It holds only the table in view. */
  single?: boolean;
  /** What a person should know of the file, if anything. */
  remarks?(result: Result): string[];
  /** What follows the source's name, and the file's content. `shown` is the index of the table in view. */
  write(result: Result, shown: number): [ending: string, content: string | Uint8Array];
}

/** A sentence that names the first of `texts` and counts the others. There is none without any. */
export function naming([first, ...others]: string[], sentence: (some: string) => string): string[] {
  if (first === undefined) return [];
  return [sentence(others.length > 0 ? `“${first}” and ${others.length} more` : `“${first}”`)];
}

/** The texts without a minus in front, such as `(78)`, that are read as negative numbers. */
function unsignedNegatives(table: Table, numbers: string): string[] {
  const texts = toRecords(table);
  return toRecords(table, { numbers }).flatMap((record, row) =>
    Object.entries(record).flatMap(([key, value]) =>
      typeof value === 'number' && value < 0 && !/^\D*[-−–]/.test(texts[row][key]) ? texts[row][key] : [],
    ),
  );
}

const xlsx = (label: string, numbers?: string): Format => ({
  label,
  write: ({ tables }) => ['.xlsx', toXlsx(tables, { numbers })],
  remarks({ tables }) {
    if (!numbers) return [];
    const negatives = tables.flatMap((table) => unsignedNegatives(table, numbers));
    const unread = tables.flatMap((table) => unreadFigures(table, numbers)).map(({ text }) => text);
    return [
      ...naming(
        negatives,
        (some) => `Read as negative, as in accounts: ${some}. If that is wrong, download all as text.`,
      ),
      ...naming(unread, (some) => `Left as text among the numbers: ${some}.`),
    ];
  },
});

const csv = (label: string, bom: boolean): Format => ({
  label,
  single: true,
  write: ({ tables }, shown) => [
    tables.length > 1 ? `.table-${shown + 1}.csv` : '.csv',
    toCsv(tables[shown], { bom }),
  ],
});

export const FORMATS: Format[] = [
  xlsx('XLSX, all as text'),
  xlsx('XLSX, with numbers like 1,234.5', 'en-US'),
  xlsx('XLSX, with numbers like 1.234,5', 'de-DE'),
  csv('CSV of this table', false),
  csv('CSV of this table, for Excel', true),
  { label: 'HTML', write: ({ tables, source }) => ['.html', toHtmlDocument(tables, source)] },
  { label: 'Markdown', write: ({ tables }) => ['.md', tables.map((table) => toMarkdown(table)).join('\n')] },
  { label: 'JSON', write: (result) => ['.json', `${toJson(result)}\n`] },
];

export const stemOf = (name: string): string => name.replace(/(?<=.)\.[^.]*$/, '');

/** A zip with each source file and its corrected result beside it, which is what fine-tuning reads. */
export async function correctionsZip(documents: { file: File; result: Result }[]): Promise<Uint8Array> {
  const entries: Record<string, Uint8Array> = {};
  const stems = new Set<string>();
  for (const { file, result } of documents) {
    const own = stemOf(file.name);
    let stem = own;
    // Every pasted screenshot has the same name, and some file systems ignore case.
    for (let copy = 2; stems.has(stem.toLowerCase()); copy++) stem = `${own}-${copy}`;
    stems.add(stem.toLowerCase());
    const source = stem + file.name.slice(own.length);
    entries[source] = new Uint8Array(await file.arrayBuffer());
    entries[`${stem}.json`] = strToU8(`${toJson({ ...result, source })}\n`);
  }
  return zipSync(entries, { level: 1 });
}

export function download(name: string, content: string | Uint8Array): void {
  const href = URL.createObjectURL(new Blob([content as BlobPart], { type: 'application/octet-stream' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
