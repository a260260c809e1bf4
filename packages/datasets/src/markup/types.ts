import type { Slots } from '@legr/table';

export type Align = 'left' | 'center' | 'right';

export interface MarkupCell extends Slots {
  /** Plain text, in which `\n` is a line break. */
  text: string;
  bold?: boolean;
  align?: Align;
  /** Nesting level of a row label, from 1. */
  indent?: number;
}

export const DOMAINS = ['science', 'finance', 'statistics', 'general'] as const;

/** A table as structure and text, with no geometry. Its cells tile the grid in reading order. */
export interface MarkupTable {
  id: string;
  /** The article, company or law that it comes from. */
  document: string;
  domain: (typeof DOMAINS)[number];
  rows: number;
  cols: number;
  headerRows: number;
  cells: MarkupCell[];
}
