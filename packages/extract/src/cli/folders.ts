import { readdirSync } from 'node:fs';
import { basename, dirname, extname, join } from 'node:path';
import { decodeName, onDisk } from '../file-names';
import { causeOf } from '../files';

const READABLE = /\.(?:pdf|a?png|jpe?g|jpe|jf?if|pjpe?g?|webp|tiff?|gif|avif)$/i;

/** Pictures and documents that cannot be read, by their extensions, and what to do about each. */
const CONVERTIBLE: [extensions: RegExp, advice: (extension: string) => string][] = [
  [
    /^\.(?:hei[cf]s?|hif|bmp|dib|jp[2xf]|j2[kc]|jxl|svgz?|psd|p[bgpn]m|tga|pcx|[ew]mf|dng|cr[23]|nef|arw)$/i,
    (extension) => `Convert it to PNG, as with: magick x${extension} x.png`,
  ],
  [
    /^\.(?:doc[xm]?|xls[xmb]?|pp[ts]x?|f?od[tspg]|rtf|wpd|pages|numbers)$/i,
    (extension) => `Convert it to PDF, as with: soffice --convert-to pdf x${extension}`,
  ],
  [/^\.(?:e?ps|o?xps|djvu?|epub|mht(?:ml)?|eml|msg)$/i, () => 'Print or save it as a PDF.'],
  [/^\.(?:zip|7z|rar|tar|t?gz)$/i, () => 'Unpack it.'],
  [/^$/, () => 'It has no extension. If it is a PDF or a picture, name it on the command line.'],
];

/** A file of a folder. It has `advice` if it is left out, and `fault` if it is a subfolder that cannot be listed. */
export interface Found {
  path: string;
  advice?: string;
  fault?: string;
}

/** Puts page-2 before page-10, in the same way under every locale. */
const sortKey = (name: string): string => name.replace(/\d+/g, (digits) => digits.padStart(20, '0')) + name;

function entriesOf(folder: string): { name: string; isFolder: boolean }[] {
  // Node's types allow only text for the names of these entries.
  const entries = readdirSync(onDisk(folder), { withFileTypes: true, encoding: 'buffer' as 'utf8' });
  return entries.map((entry) => ({
    name: decodeName(Buffer.from(entry.name)),
    isFolder: entry.isDirectory(),
  }));
}

/** The pictures and documents in `folder`. Hidden entries are passed over, and so are links to folders, which may loop. */
export function walk(folder: string): Found[] {
  try {
    return entriesOf(folder)
      .filter(({ name }) => !name.startsWith('.'))
      .map((entry) => ({ ...entry, key: sortKey(entry.name) }))
      .sort((a, b) => (a.key < b.key ? -1 : 1))
      .flatMap(({ name, isFolder }): Found[] => {
        const [path, extension] = [join(folder, name), extname(name)];
        if (isFolder) return walk(path);
        if (READABLE.test(name)) return [{ path }];
        const advice = CONVERTIBLE.find(([extensions]) => extensions.test(extension))?.[1](extension);
        return advice ? [{ path, advice }] : [];
      });
  } catch (error) {
    return [{ path: folder, fault: causeOf(error) }];
  }
}

/** The paths that an argument may stand for: Node puts U+FFFD for what is not UTF-8 in it, as in a shell's `*.pdf`. */
function recover(argument: string): string[] {
  if (!argument.includes('\uFFFD')) return [argument];
  try {
    const paths = recover(dirname(argument)).flatMap((folder) =>
      entriesOf(folder)
        .filter(({ name }) => String(onDisk(name)) === basename(argument))
        .map(({ name }) => join(folder, name)),
    );
    return paths.length > 0 ? paths : [argument];
  } catch {
    // Reading it names the cause.
    return [argument];
  }
}

/** Names that differ only in such bytes come as the same argument, once for each. */
export function recoverAll(args: readonly string[]): string[] {
  return args.flatMap((argument, i) =>
    argument.includes('\uFFFD') && args.indexOf(argument) < i ? [] : recover(argument),
  );
}
