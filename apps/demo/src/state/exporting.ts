import type { Result } from '@legr/table';
import { plain } from '../edit/cells';
import { toGexf } from '../export/gexf';
import { clipboardForms } from '../export/clipboard';
import { correctionsZip, download, naming, stemOf, type Format } from '../export/files';
import type { Method } from '../method/method';
import { confirmDone, remark } from './jobs';
import { lastCorrected, listDocuments, loadDocument } from './storage';
import { doc, result, table, tableIndex } from './store';

function tell(...remarks: string[]): void {
  if (remarks.length > 0) remark(remarks.join(' '));
}

function unreadRemarks({ unreadPages }: Result): string[] {
  return unreadPages ? [`Tables may be missing: not all was read on page ${unreadPages.join(', ')}.`] : [];
}

/** Training learns from where the page's words are, so it passes over text that was only typed or copied. */
function trainingRemarks(results: Result[]): string[] {
  const cells = results.flatMap(({ tables }) => tables).flatMap((each) => each.cells);
  return naming(
    cells.flatMap(({ text, segments }) => (text !== '' && segments.length === 0 ? text : [])),
    (some) =>
      `Training leaves out cells that have no word of the page: ${some}. Cut and paste moves the words.`,
  );
}

export async function copyTable(): Promise<void> {
  if (!table.value) return;
  if (!navigator.clipboard) throw new Error('Browsers allow copying only on https and on localhost.');
  const forms = Object.entries(clipboardForms(table.value));
  const blobs = forms.map(([type, text]) => [type, new Blob([text], { type })]);
  await navigator.clipboard.write([new ClipboardItem(Object.fromEntries(blobs))]);
  confirmDone('Copied. Paste it into a spreadsheet.');
}

export function downloadAs(format: Format): void {
  if (!result.value) return;
  const [ending, content] = format.write(result.value, tableIndex.value);
  download(stemOf(result.value.source) + ending, content);
  tell(...unreadRemarks(result.value), ...(format.remarks?.(result.value) ?? []));
}

export function downloadGraph(method: Method): void {
  download(`${stemOf(doc.value?.file.name ?? 'graph')}.gexf`, toGexf(method));
}

export async function saveCorrections(): Promise<void> {
  if (!doc.value || !result.value) return;
  const open = { file: doc.value.file, result: result.value };
  download(`${stemOf(open.file.name)}.corrections.zip`, await correctionsZip([open]));
  tell(...trainingRemarks([open.result]));
}

/** Each file's tables are saved as a person last left them, also where the model has recognized them again since. */
export async function saveAllCorrections(): Promise<void> {
  const documents: { file: File; result: Result }[] = [];
  const undone: string[] = [];
  for (const { id, name } of (await listDocuments()).filter(({ corrected }) => corrected)) {
    const stored = await loadDocument(id);
    const tables = stored && lastCorrected(stored.history)?.map(plain);
    if (tables) documents.push({ file: stored.doc.file, result: { ...stored.doc.result, tables } });
    else undone.push(name);
  }
  if (documents.length > 0) download('corrections.zip', await correctionsZip(documents));
  tell(
    ...naming(undone, (some) => `Left out, since every correction was undone: ${some}.`),
    ...trainingRemarks(documents.map((each) => each.result)),
  );
}
