export {
  columnKeys,
  InputError,
  isDoubtful,
  joinSigns,
  LimitError,
  matchesTable,
  parseResult,
  rowSections,
  Stack,
  stackTables,
  toChunks,
  toCsv,
  toHtml,
  toHtmlDocument,
  toJson,
  toMarkdown,
  toOverlay,
  toRecords,
  toRows,
  toXlsx,
  unreadFigures,
} from '@legr/table';
export type {
  Box,
  Cell,
  Chunk,
  ErrorCode,
  GrayImage,
  Result,
  Segment,
  StackOptions,
  StackRow,
  Table,
  TableFinder,
  TableRecognizer,
  UnreadFigure,
} from '@legr/table';
export type { OcrEngine } from '@legr/documents';
export type { DocumentOptions, PageRegion, PageResult, PageTable, Progress, TableEvent } from './core';
export type { EngineOptions } from './engines';
export { createExtractor, extract, type Extractor } from './extractor';
export {
  createExtractorPool,
  type ExtractorPool,
  type ExtractorPoolOptions,
  type PoolExtractOptions,
} from './jobs/extractor-pool';
export type { ExtractOptions, OcrMode } from './options';
export type { SelectOptions } from './select';
export type { FileInput } from './files';
