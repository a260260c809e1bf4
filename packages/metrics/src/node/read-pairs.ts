import { InputError } from '@legr/table';
import { adjacency } from '../adjacency/adjacency';
import { align } from '../align';
import { PairCache } from '../pair-cache';
import type { Pair } from '../scores/score-pair';
import type { Document } from './parse-json';
import { readDocuments } from './read-documents';

export interface PairedInputs {
  /** One for each true table. */
  pairs: Pair[];
  /** Names of the predictions that have no truth. They are in no mean. */
  extra: string[];
}

const EXTENSION = /\.(png|jpe?g|webp|tiff?|bmp|gif|pdf|html?|jsonl?)$/i;

const stem = (name: string): string => name.replace(EXTENSION, '');
const hasFolder = (name: string): boolean => /[\\/]/.test(name);
const lastPart = (name: string): string => stem(name.split(/[\\/]/).at(-1) ?? name);

/** Reads two files or folders, and pairs each true table with its prediction. */
export async function readPairs(predPath: string, truthPath: string): Promise<PairedInputs> {
  const [preds, truths] = [await readDocuments(predPath), await readDocuments(truthPath)];
  checkNames(preds.documents, predPath);
  checkNames(truths.documents, truthPath);
  const twoFiles = [preds, truths].every(({ documents, isFolder }) => !isFolder && documents[0]?.wholeFile);
  const predOf = twoFiles
    ? new Map([[truths.documents[0], preds.documents[0]]])
    : matchNames(preds.documents, truths.documents);
  const paired = truths.documents.map((truth) => pairTables(predOf.get(truth), truth));
  const pairs = paired.flatMap((document) => document.pairs);
  if (pairs.length === 0) throw new InputError(`${truthPath}: it holds no true table in HTML or JSON`);
  const used = new Set(predOf.values());
  const unused = preds.documents.filter((pred) => !used.has(pred)).map(({ name, error }) => error ?? name);
  return { pairs, extra: [...unused, ...paired.flatMap(({ extra }) => extra)] };
}

function checkNames(documents: Document[], path: string): void {
  const seen = new Set<string>();
  for (const { name } of documents) {
    if (seen.has(name)) throw new InputError(`${path}: two entries go by the name ${name}; keep one`);
    seen.add(name);
  }
}

/** Pairs equal names; then those equal but for an extension; then a name without a folder with one in any folder. */
function matchNames(preds: Document[], truths: Document[]): Map<Document, Document> {
  const predOf = new Map<Document, Document>();
  for (const keyOf of [(name: string): string => name, stem, lastPart]) {
    const paired = new Set([...predOf].flat());
    const [freePreds, freeTruths] = [preds, truths].map((side) => byUniqueKey(side, paired, keyOf));
    for (const [key, truth] of freeTruths) {
      const pred = freePreds.get(key);
      if (!pred || !truth) continue;
      const otherFolder = keyOf === lastPart && hasFolder(pred.name) && hasFolder(truth.name);
      if (!otherFolder) predOf.set(truth, pred);
    }
  }
  return predOf;
}

/** The documents that are not yet paired. A key that two documents share leads to neither. */
function byUniqueKey(
  documents: Document[],
  paired: Set<Document>,
  keyOf: (name: string) => string,
): Map<string, Document | undefined> {
  const byKey = new Map<string, Document | undefined>();
  for (const document of documents.filter((each) => !paired.has(each))) {
    const key = keyOf(document.name);
    byKey.set(key, byKey.has(key) ? undefined : document);
  }
  return byKey;
}

/** Where a document has several tables, pairs them in order by their text, so that one missed table shifts no others. */
function pairTables(pred: Document | undefined, truth: Document): PairedInputs {
  const { name, complex } = truth;
  if (truth.error)
    return { pairs: [{ name, pred: undefined, truth: undefined, error: truth.error }], extra: [] };
  const [preds, truths] = [pred?.tables ?? [], truth.tables];
  const likeness = (i: number, j: number): number => {
    try {
      return adjacency(preds[j], truths[i], { ignoreGaps: true }).f1;
    } catch (error) {
      // Scoring the pair will report it.
      if (error instanceof InputError) return 0;
      throw error;
    }
  };
  const reward =
    preds.length * truths.length > 1 ? new PairCache(truths.length, preds.length).around(likeness) : () => 1;
  const predAt = new Map(align({ lengthA: truths.length, lengthB: preds.length, maxReward: 1, reward }));
  const used = new Set(predAt.values());
  const nameOf = (index: number, count: number): string => (count > 1 ? `${name}#${index + 1}` : name);
  return {
    pairs: truths.map((table, i) => ({
      name: nameOf(i, truths.length),
      pred: preds[predAt.get(i) ?? -1],
      truth: table,
      complex,
      error: pred?.error,
    })),
    extra: preds.flatMap((_, j) => (used.has(j) ? [] : [nameOf(j, preds.length)])),
  };
}
