export * from './augment';
export * from './markup';
export * from './ocr';
export * from './pages';
export * from './render';
export { Random } from '@legr/table/internal';
