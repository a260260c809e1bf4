/** A stream as it lies in the file. */
export interface StoredStream {
  dictionary: string;
  data: Uint8Array;
}

/** How far before a stream its dictionary is looked for. */
const LONGEST_DICTIONARY = 4096;
const [LINE_FEED, RETURN] = [10, 13];

export const LATIN1 = new TextDecoder('latin1');

/** Where `text` last starts between `from` and `to`, or -1. */
export function lastIndexOf(bytes: Uint8Array, text: string, from = 0, to = bytes.length): number {
  for (let at = Math.min(to, bytes.length) - text.length; at >= Math.max(0, from); at--) {
    let matched = 0;
    while (matched < text.length && bytes[at + matched] === text.charCodeAt(matched)) matched++;
    if (matched === text.length) return at;
  }
  return -1;
}

/** The stream that PDFium has read, if the `size` bytes at `start` follow the keyword `stream`. */
export function streamAt(file: Uint8Array, start: number, size: number): StoredStream | undefined {
  // A read of the parser's own buffer may start between the two characters of a line break.
  const startsLine =
    file[start - 1] === LINE_FEED || (file[start - 1] === RETURN && file[start] !== LINE_FEED);
  if (!startsLine) return undefined;
  const keyword = lastIndexOf(file, 'stream', start - 12, start);
  if (keyword < 0 || !/^[^d]stream *(\r\n?|\n)$/.test(LATIN1.decode(file.subarray(keyword - 1, start))))
    return undefined;
  const opening = lastIndexOf(file, ' obj', start - LONGEST_DICTIONARY, start);
  if (opening < 0) return undefined;
  return {
    dictionary: LATIN1.decode(file.subarray(opening, start)),
    data: file.subarray(start, start + size),
  };
}

/** What a sound zlib stream holds. */
export function inflated(
  data: Uint8Array,
  inflate?: (data: Uint8Array) => Uint8Array,
): Uint8Array | undefined {
  try {
    return inflate?.(data);
  } catch {
    return undefined;
  }
}

export const isPicture = ({ dictionary }: StoredStream): boolean => /\/Subtype\s*\/Image\b/.test(dictionary);

export const holdsObjects = ({ dictionary }: StoredStream): boolean => /\/Type\s*\/ObjStm\b/.test(dictionary);

/** Whether it is a form that belongs to an optional-content layer. */
export const isLayered = ({ dictionary }: StoredStream): boolean => /\/OC\b/.test(dictionary);

/** Whether a stream says what is on a page. A fault in a font program or a colour profile loses no text. */
export function isContent(stream: StoredStream): boolean {
  if (holdsObjects(stream) || /\/Subtype\s*\/Form\b/.test(stream.dictionary)) return true;
  return !/\/(Subtype|Length1|N|FunctionType|ShadingType|Type\s*\/XRef)\b/.test(stream.dictionary);
}
