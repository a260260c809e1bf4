import { groupBy } from '@legr/table/internal';
import type { PageTags, TaggedCell } from '../../types';
import type { Marks } from './marks';
import type { Pdfium } from './pdfium';
import type { LoadedPage } from './loaded-page';

/** Walks the part of the structure tree that has content on one page. Any other element is 0. */
class TagReader {
  readonly tables: PageTags['tables'] = [];
  readonly captions: number[][] = [];
  readonly paragraphs: number[][] = [];

  constructor(
    private readonly pdfium: Pdfium,
    private readonly segmentsById: Map<number | undefined, number[]>,
  ) {}

  /**
   * Returns the segments under the element, whose place in the whole tree is `path`. `rows` and `cells` are those of the
   * table and the row that it is in.
   */
  visit(element: number, path: string, rows?: TaggedCell[][], cells?: TaggedCell[]): number[] {
    const { pdfium } = this;
    const { api } = pdfium;
    const type = pdfium.string((buffer, size) => api.FPDF_StructElement_GetType(element, buffer, size));
    const isCell = type === 'TD' || type === 'TH';
    if (type === 'Table') this.tables.push({ id: path, rows: (rows = []) });
    const ownCells: TaggedCell[] | undefined = type === 'TR' ? [] : undefined;
    if (ownCells) rows?.push(ownCells);
    const segments: number[] = [];
    for (let index = 0, count = api.FPDF_StructElement_CountChildren(element); index < count; index++) {
      const child = api.FPDF_StructElement_GetChildAtIndex(element, index);
      const id = child ? -1 : api.FPDF_StructElement_GetChildMarkedContentID(element, index);
      if (!child && id < 0) ownCells?.push({ header: false, rowSpan: 1, colSpan: 1, segments: [] });
      const below = child
        ? this.visit(child, `${path}.${index}`, rows, isCell ? undefined : (ownCells ?? cells))
        : this.segmentsById.get(id);
      for (const segment of below ?? []) segments.push(segment);
    }
    if (type === 'Caption' && segments.length > 0) this.captions.push(segments);
    if (/^(?:P|H\d?)$/.test(type) && !rows && segments.length > 0) this.paragraphs.push(segments);
    if (isCell) {
      const [rowSpan, colSpan] = [this.span(element, 'RowSpan'), this.span(element, 'ColSpan')];
      cells?.push({ header: type === 'TH', rowSpan, colSpan, segments });
    }
    return segments;
  }

  private span(element: number, name: string): number {
    const { pdfium } = this;
    const { api, out } = pdfium;
    for (let index = 0; index < api.FPDF_StructElement_GetAttributeCount(element); index++) {
      const attributes = api.FPDF_StructElement_GetAttributeAtIndex(element, index);
      const value = pdfium.withString(name, (key) => api.FPDF_StructElement_Attr_GetValue(attributes, key));
      if (value && api.FPDF_StructElement_Attr_GetNumberValue(value, out)) return Math.max(1, pdfium.float());
    }
    return 1;
  }
}

/** `marks` are those of the page's segments, in their order. */
export function readTags({ pdfium, handle }: LoadedPage, marks: readonly Marks[]): PageTags {
  const { api } = pdfium;
  const reader = new TagReader(
    pdfium,
    groupBy(marks.keys(), (index) => marks[index].id),
  );
  const tree = api.FPDF_StructTree_GetForPage(handle);
  for (let index = 0; index < api.FPDF_StructTree_CountChildren(tree); index++) {
    const element = api.FPDF_StructTree_GetChildAtIndex(tree, index);
    if (element) reader.visit(element, `${index}`);
  }
  api.FPDF_StructTree_Close(tree);
  const artifacts = marks.flatMap(({ artifact }, index) => (artifact ? index : []));
  return { tables: reader.tables, captions: reader.captions, paragraphs: reader.paragraphs, artifacts };
}
