export type { BoxKind } from './capture';
export type { Families, FontSet } from './fonts';
export { renderTable, type RenderOptions } from './render-table';
export type { Language } from '../text/language';
export type { Look } from './ruling';
