export { extractPages } from './extract-pages';
export type * from './types';
