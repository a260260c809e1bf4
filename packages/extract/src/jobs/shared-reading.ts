import { listPages } from '@legr/documents/node';
import { readBytes } from '../files';
import { listRegions } from '../options';
import type { Job } from './types';

/**
 * The pages of a job that several workers could share, and the file's bytes. That is a PDF whose pages need nothing
 * from one another: an overlay shows joined tables, and given segments and the pages of regions are checked as a whole.
 */
export async function planShare(
  job: Pick<Job, 'input' | 'segments' | 'recipe' | 'password'>,
): Promise<{ bytes: Uint8Array; pages: number[] } | undefined> {
  const { input, segments, recipe, password } = job;
  if (segments || recipe.overlay || listRegions(recipe.region)?.some(({ page }) => page)) return undefined;
  try {
    const bytes = await readBytes(input);
    const pages = await listPages(bytes, { pages: recipe.pages, password });
    return pages && pages.length > 1 ? { bytes, pages } : undefined;
  } catch {
    // Extracting it gives the fault with its proper message.
    return undefined;
  }
}
