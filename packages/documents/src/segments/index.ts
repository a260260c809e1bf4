export { parseSegments } from './parse-segments';
export type { SegmentSource, SourcePage } from './types';
