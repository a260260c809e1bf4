// What LEGR's own packages share, besides the main entry. It may change in any release.
export * from '..';
export * from '../box';
export { indexBoxes } from '../box-index';
export { isFigure } from '../figure';
export { slotOwners } from '../grid';
export * from '../grid-lines';
export * from '../image';
export { indentLevels, rowLabels, type RowLabel } from '../indent';
export * from '../locate-cells';
export * from '../random';
export { joinLines } from '../read-text';
export * from '../reading-order';
export * from '../statistics';
export * from '../text-size';
export { needsNoSpace } from '../word-spacing';
export { guardFormula } from '../writers/csv';
export { htmlFrame, toHtmlSection } from '../writers/html';
export { escapeMarkdown } from '../writers/markdown-escape';
