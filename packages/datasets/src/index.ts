export { readPubTables, readPubTablesBoxes } from './readers/pubtables';
export { readPubTablesPages } from './readers/pubtables-pages';
export type * from './sample';
