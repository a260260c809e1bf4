import type { Segment } from '@legr/table';
import type { SegmentSource } from './types';

export function parseSegments(bytes: Uint8Array): SegmentSource {
  const { segments } = JSON.parse(new TextDecoder().decode(bytes)) as { segments: Segment[] };
  return { forPage: ({ number }) => segments.filter(({ page = 1 }) => page === number) };
}
