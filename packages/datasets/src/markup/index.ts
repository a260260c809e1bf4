export { canonicalize } from './canonicalize';
export { generateMarkup } from './generate';
export { readMarkup } from './read-markup';
export type { MarkupCell, MarkupTable } from './types';
