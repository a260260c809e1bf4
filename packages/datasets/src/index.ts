export { readIcdar2013, readIcdar2013Documents, type LabelledDocument } from './readers/icdar';
export { readPubTables, readPubTablesBoxes } from './readers/pubtables';
export { readPubTablesPages } from './readers/pubtables-pages';
export type * from './sample';
export * from './render';
export * from './markup';
export * from './augment';
