import { readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { expectNone, ROOT, sourceFiles } from './workspace';

const TARGET = /\]\(<?([^)\s>]+)|^\[[^\]]+\]:\s+(\S+)|\b(?:href|src)="([^"]+)"/gm;

/** The relative links in `text`, which is at the top of a package, that lead out of it. They break once it is installed. */
export function linksOut(text: string): string[] {
  return [...text.matchAll(TARGET)]
    .map(([, inline, reference, attribute]) => inline ?? reference ?? attribute)
    .filter((target) => /^(\/|\.\.(\/|$))/.test(posix.normalize(target)));
}

export async function checkLinks(): Promise<undefined> {
  const pages = (await sourceFiles()).filter((file) => /^packages\/[^/]+\/[^/]+\.md$/.test(file));
  return expectNone(
    pages.flatMap((page) =>
      linksOut(readFileSync(join(ROOT, page), 'utf8')).map(
        (target) => `${page}: ${target} leaves the package`,
      ),
    ),
  );
}
