export { assemblePages } from './assemble';
export { extractPages } from './extract-pages';
export type { PageResult, PageTable } from './page-result';
export { readPage } from './read-page';
export type * from './types';
