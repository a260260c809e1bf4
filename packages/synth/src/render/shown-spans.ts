import { retile } from '@legr/datasets/markup';
import { isValue, sectionsOf, type SpanRewrites } from '../markup/canonicalize';
import type { Draft } from '../markup/draft';
import type { TableStyle } from './table-style';

/** Only in articles does a label stand for the blanks under it, as PubTables-1M labels them. */
const spansBlanks = ({ domain }: Draft): boolean => domain === 'science';

/** Lines tell the truth about spans, so only what they leave open is rewritten to the canonical form. */
export function rewritesFor(markup: Draft, { ruling }: TableStyle): SpanRewrites {
  const walled = ruling.columns === 'all';
  return {
    header: !(ruling.inHeader === 'all' && (walled || (ruling.splitsHeader && markup.domain !== 'science'))),
    sections: ruling.columns === 'none' || ruling.columns === 'header',
    keepsBlanks: markup.genre !== undefined && walled && ruling.rows === 'all' && ruling.inHeader === 'all',
    labels: spansBlanks(markup) && !(walled && ruling.rows === 'all'),
  };
}

/** Beside more rows than this, centred text no longer shows where its cell starts and ends. */
const MOST_CENTRED_ROWS = 6;

/** Cuts each span in the body down to one slot where neither missing rules nor centred text would show it. */
export function dropHiddenSpans(markup: Draft, { ruling, anchor, align }: TableStyle): Draft {
  const showsColumns = ruling.columns === 'all';
  const banded = markup.genre === 'results' && ruling.rows === 'groups';
  const sections = sectionsOf(markup);
  const cells = markup.cells.map((cell) => {
    if (cell.row < markup.headerRows || cell.rowSpan * cell.colSpan === 1 || sections[cell.row]) return cell;
    const value = isValue(cell.text);
    const setting = align.publisher && cell.align ? cell.align : cell.col > 0 ? align.spanner : align.stub;
    const centred = anchor.span === 'middle' && cell.rowSpan <= MOST_CENTRED_ROWS;
    const keepsRows =
      ruling.rows === 'all' ||
      banded ||
      (value ? centred && spansBlanks(markup) : centred || spansBlanks(markup));
    const keepsColumns = showsColumns || setting === 'center' || !(value || markup.genre);
    return {
      ...cell,
      ...(!keepsRows && { rowSpan: 1 }),
      ...(!keepsColumns && { colSpan: 1, col: cell.col + (setting === 'right' ? cell.colSpan - 1 : 0) }),
    };
  });
  return retile(markup, cells);
}
