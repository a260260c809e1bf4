import { parseSegments, type SegmentSource } from '@legr/documents/segments';
import { InputError, type Segment } from '@legr/table';
import { aboutFile, isFileInput, pathOf, readBytes, type FileInput } from './files';

/**
 * Segments from the caller. Their faults get the name of their file and the code `INVALID_SEGMENTS`. Call `checkUsed`
 * after the last page.
 */
export async function readSegments(
  input: FileInput | readonly Segment[],
  signal?: AbortSignal,
): Promise<SegmentSource & { checkUsed(): void }> {
  const name = (isFileInput(input) && pathOf(input)) || 'segments';
  const fail = (error: unknown): never => {
    throw aboutFile(name, error, 'INVALID_SEGMENTS');
  };
  const content = isFileInput(input) ? readBytes(input, signal) : Promise.resolve(input);
  const source = await content.then(parseSegments).catch(fail);
  let used = false;
  return {
    forPage(page) {
      try {
        const segments = source.forPage(page);
        used ||= segments !== undefined;
        return segments;
      } catch (error) {
        return fail(error);
      }
    },
    checkUsed: () => used || fail(new InputError('The segments are for none of the pages that were read.')),
  };
}
