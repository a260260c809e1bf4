import type { Box, Graphic, GrayImage, Rule, Segment, Table } from '@legr/table';

/** Text on an image. All boxes are in that image's pixels. */
export interface Drawing {
  id: string;
  /** The article, company or law that it comes from: the unit to split training from validation by. */
  document: string;
  /** Empty where the data set gives no boxes. */
  segments: Segment[];
  /** Decodes or paints the image on each call. Absent where the data set has none. */
  image?: () => Promise<GrayImage>;
  /** The dividers that the image shows, where they are known without looking at it. */
  rules?: Rule[];
  /** What is neither text nor a rule, likewise. */
  graphics?: Graphic[];
}

/** One labelled table. Its cells index `segments`. */
export interface Sample extends Drawing {
  table: Table;
  /** False where the data set does not mark headers, so that `headerRows` means nothing. */
  marksHeader: boolean;
}

/** One page with its tables marked. The lists index `segments`. */
export interface PageSample extends Drawing {
  tables: { box: Box; segments: number[]; caption: number[]; notes: number[] }[];
}

export interface ReadOptions {
  /** Told of each damaged record, which is then skipped. The default writes a line to standard error. */
  onDamaged?: (record: string, cause: string) => void;
}
