export * from './segments';
export * from './image';
export { LIMITS } from './limits';
export { openDocument } from './open';
export { browserPdfPlatform } from './pdf';
export type * from './types';
