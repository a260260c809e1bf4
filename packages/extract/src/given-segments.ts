import { parseSegments, type SegmentSource, type SourcePage } from '@legr/documents/segments';
import { InputError, type Segment } from '@legr/table';
import { aboutFile, pathOf, readBytes, type FileInput } from './files';

/** Segments from the caller. Their faults get the name of their file and the code `INVALID_SEGMENTS`. */
export class GivenSegments implements SegmentSource {
  private used = false;

  private constructor(
    private readonly source: SegmentSource,
    private readonly name: string,
  ) {}

  static async read(input: FileInput | readonly Segment[], signal?: AbortSignal): Promise<GivenSegments> {
    const file = Array.isArray(input) ? undefined : (input as FileInput);
    const name = (file !== undefined && pathOf(file)) || 'segments';
    try {
      const content = file === undefined ? (input as Segment[]) : await readBytes(file, signal);
      return new GivenSegments(parseSegments(content), name);
    } catch (error) {
      throw aboutSegments(name, error);
    }
  }

  forPage(page: SourcePage): Segment[] | undefined {
    try {
      const segments = this.source.forPage(page);
      this.used ||= segments !== undefined;
      return segments;
    } catch (error) {
      throw aboutSegments(this.name, error);
    }
  }

  /** Call it after the last page. */
  checkUsed(): void {
    if (!this.used)
      throw aboutSegments(
        this.name,
        new InputError('The segments are for none of the pages that were read.'),
      );
  }
}

function aboutSegments(name: string, error: unknown): unknown {
  return aboutFile(name, error, 'INVALID_SEGMENTS');
}
