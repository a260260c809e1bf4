import { InputError } from '@legr/table';
import { segmentOf } from './boxes';
import type { JsonEntry } from './json-entry';
import { PageList } from './pages';
import { AS_GIVEN } from './placement';
import type { FilePage } from './types';

const VERSION = 1;

/** `{"segments": [{"text", "box", "page"?}]}`, as LEGR also writes it, or the list alone. */
export function readLegr(root: JsonEntry): FilePage[] {
  const version = root.get('version').value;
  if (typeof version === 'number' && version > VERSION) {
    throw new InputError(
      `The file has format version ${version}; this release reads up to ${VERSION}. Update LEGR.`,
    );
  }
  const entries = (Array.isArray(root.value) ? root : root.get('segments')).items();
  const pages = new PageList(AS_GIVEN);
  if (entries.length === 0) pages.page(1);
  for (const entry of entries) {
    const number = entry.get('page').optionalNumber() ?? 1;
    if (!Number.isInteger(number) || number < 1) entry.get('page').expected('a page number, counted from 1');
    const confidence = entry.get('confidence').optionalNumber();
    pages.page(number).segments.push(segmentOf(entry.get('text').text(), entry.get('box').box(), confidence));
  }
  return pages.all();
}
