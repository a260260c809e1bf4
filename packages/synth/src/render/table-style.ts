import type { Align } from '@legr/datasets/markup';
import type { Look, Ruling, Shading } from './ruling';

export type Anchor = 'top' | 'middle' | 'bottom';

/** All the choices that make one table's appearance. Lengths are in ems unless said otherwise. */
export interface TableStyle {
  look: Look;
  family: string;
  /** Pixels to the em. */
  size: number;
  ink: number;
  leading: number;
  padX: number;
  padY: number;
  headerPadY: number;
  /** Extra room under the header's rule and over the last one. */
  bodyMargin: number;
  /** Empty room under the last item, as in an invoice's frame of fixed height. */
  filler: number;
  groupGap: number;
  paragraphGap: number;
  /** Whether the outer columns lack their outer padding. */
  flush: boolean;
  evenRows: boolean;
  /** How far the heights of rows vary, as those dragged by hand do. */
  rowNoise: number;
  header: { bold: boolean; italic: boolean; upper: boolean; scale: number; turned: boolean; lines: number };
  emphasis: {
    section: 'none' | 'bold' | 'italic';
    stub: boolean;
    key: boolean;
    total: boolean;
    publisher: boolean;
  };
  align: {
    publisher: boolean;
    header?: Align;
    spanner: Align;
    section: Align;
    stub: Align;
    text: Align | 'justify';
    figures: Align | 'decimal' | 'inset';
  };
  anchor: { header: Anchor; body: Anchor; span: Anchor; stub?: Anchor; figures?: Anchor };
  /** How the first line of a body cell with several stands out from the rest. */
  firstLine?: 'bold' | 'larger' | 'smaller';
  /** Whether labels that span several rows read upwards. */
  turnsLabels: boolean;
  /** The text that is underlined: the header's, or some of a column's, as links are. */
  underlined?: 'header' | { col: number; share: number };
  indent: number;
  hang: number;
  hyphens: boolean;
  /** Whether a figure such as `12.5 (0.3)` may break before its second part. */
  breaksFigures: boolean;
  currencyApart: boolean;
  leaders?: 'run' | 'joined' | 'spaced' | 'drawn';
  /** The share of cells that get a note mark. */
  marks: number;
  /** The share of cells that are aligned or shaded unlike their neighbours, as in tables made by hand. */
  sloppiness: number;
  /** The width that the table tries to keep within. */
  measure: number;
  /** What becomes of room that the text does not need. */
  spare: 'none' | 'even' | 'equal' | 'stub' | 'widest' | 'ragged';
  /** The columns' widths in pixels, taken from a table above. They hold wherever the words fit them. */
  widths?: number[];
  /** A column whose body has room for drawings of this size in place of its text. */
  drawings?: { col: number; width: number; height: number };
  ruling: Ruling;
  shading: Shading;
}
