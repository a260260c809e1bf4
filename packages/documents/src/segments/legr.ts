import { InputError, type Segment } from '@legr/table';
import { segmentOf } from './boxes';
import type { JsonEntry } from './json-entry';
import { PageList } from './pages';
import type { FilePage } from './types';

const VERSION = 1;

/** The optional fields of a segment, with the values that each may have. */
const TRAITS: Record<string, unknown[]> = {
  spaceAfter: [true, false],
  bold: [true, false],
  shaded: [true, false],
  script: ['super', 'sub'],
  direction: [0, 90, 180, 270],
};

/** `{"segments": [{"text", "box", "page"?}]}`, as LEGR also writes it, or the list alone. */
export function readLegr(root: JsonEntry): FilePage[] {
  const version = root.get('version').value;
  if (typeof version === 'number' && version > VERSION) {
    throw new InputError(
      `The file has format version ${version}; this release reads up to ${VERSION}. Update LEGR.`,
    );
  }
  const entries = (Array.isArray(root.value) ? root : root.get('segments')).items();
  const pages = new PageList();
  if (entries.length === 0) pages.page(1);
  // Text that only some entries lack was lost by mistake, and so was text under another key.
  const bare = entries.every((entry) => entry.values().every(({ value }) => typeof value !== 'string'));
  entries.forEach((entry, id) => {
    const number = entry.get('page').optionalNumber() ?? 1;
    if (!Number.isInteger(number) || number < 1) entry.get('page').expected('a page number, counted from 1');
    const text = bare && !entry.get('text').present ? '' : entry.get('text').text();
    const segment = segmentOf(text, entry.get('box').box(), entry.get('confidence').optionalNumber());
    pages.page(number).segments.push({ ...segment, ...traitsOf(entry), id });
  });
  return pages.all();
}

function traitsOf(entry: JsonEntry): Partial<Segment> {
  const traits: Record<string, unknown> = {};
  for (const [key, allowed] of Object.entries(TRAITS)) {
    const trait = entry.get(key);
    if (!trait.present) continue;
    if (!allowed.includes(trait.value)) trait.expected(allowed.join(' or '));
    traits[key] = trait.value;
  }
  const drawn = entry.get('drawn').optionalNumber();
  return drawn === undefined ? traits : { ...traits, drawn };
}
