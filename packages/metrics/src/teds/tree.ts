import type { Table } from '@legr/table';
import { parseAsReference } from '../html/reference-parser';
import { normalized } from '../html/table-from-html';
import { strictSpan, type Element } from '../html/tokenize';
import { checkShape, type TableInput } from '../input';
import { checkLimit } from '../limits';
import type { Alphabet } from './alphabet';

export interface TedsOptions {
  /** TEDS-S: compare tags and spans, but no text. */
  structureOnly?: boolean;
  /** Tags to unwrap on both sides, keeping their contents. */
  ignoreNodes?: readonly string[];
  /** Unwrap `thead`, `tbody` and `tfoot`, for truth that marks no headers. */
  ignoreHeader?: boolean;
  /** Read `th` as `td`, so that its text and spans count. The reference ignores both. */
  thAsTd?: boolean;
  /** Read HTML with `tableFromHtml` first, so that two spellings of one table score 1. */
  normalize?: boolean;
}

export interface TreeNode {
  element: Element;
  /** Nodes of different kinds, by tag or spans, cost 1 to rename. */
  kind: string;
  /** A `td`'s content, one character for each token. */
  tokens: string;
  /** Where the node's subtree starts in the postorder. For a leaf, its own index. */
  first: number;
}

export interface Tree {
  /** In postorder, so the table comes last. */
  nodes: TreeNode[];
  /** Elements below the table, those inside cells included: what the distance is divided by. */
  size: number;
}

/** The tree that TEDS compares, or `undefined` where `input` holds no table. */
export function buildTree(input: TableInput, options: TedsOptions, alphabet: Alphabet): Tree | undefined {
  const source = options.normalize ? normalized(input) : input;
  const root = typeof source === 'string' ? parseAsReference(source) : source && tableElement(source);
  if (!root) return undefined;
  const ignored = [
    ...(options.ignoreNodes ?? []),
    ...(options.ignoreHeader ? ['thead', 'tbody', 'tfoot'] : []),
  ];
  const size = simplify(root, new Set(ignored.map((name) => name.toLowerCase())), options.thAsTd ?? false);
  const nodes: TreeNode[] = [];
  const visit = (element: Element): void => {
    const first = nodes.length;
    if (element.name === 'td') {
      const kind = `td ${strictSpan(element, 'rowspan')} ${strictSpan(element, 'colspan')}`;
      nodes.push({ element, kind, tokens: options.structureOnly ? '' : tokensOf(element, alphabet), first });
      return;
    }
    for (const child of element.children) if (typeof child !== 'string') visit(child);
    nodes.push({ element, kind: element.name, tokens: '', first });
  };
  visit(root);
  return { nodes, size };
}

/** The elements of a `Table`'s HTML. */
function tableElement(table: Table): Element {
  checkShape(table);
  checkLimit('elements', table.rows + table.cells.length);
  const rows = Array.from({ length: table.rows }, (): Element => ({ name: 'tr', children: [] }));
  for (const { row, rowSpan, colSpan, text } of table.cells.toSorted((a, b) => a.col - b.col)) {
    rows[row].children.push({ name: 'td', colspan: `${colSpan}`, rowspan: `${rowSpan}`, children: [text] });
  }
  const sections = [
    { name: 'thead', children: rows.slice(0, table.headerRows) },
    { name: 'tbody', children: rows.slice(table.headerRows) },
  ];
  return { name: 'table', children: sections.filter(({ children }) => children.length > 0) };
}

/** Unwraps and renames the elements below `parent` in place, and counts those that remain. */
function simplify(parent: Element, ignored: Set<string>, thAsTd: boolean): number {
  let count = 0;
  const kept: Element['children'] = [];
  const keep = (child: Element | string): void => {
    if (typeof child !== 'string') {
      if (ignored.has(child.name)) return child.children.forEach(keep);
      if (thAsTd && child.name === 'th') child.name = 'td';
      count += 1 + simplify(child, ignored, thAsTd);
    }
    kept.push(child);
  };
  parent.children.forEach(keep);
  parent.children = kept;
  return count;
}

/** Has the reference's two quirks: `unk` gets no end token, and text after an inner `td` is lost. */
function tokensOf(element: Element, alphabet: Alphabet): string {
  let tokens = '';
  let afterCell = false;
  for (const child of element.children) {
    if (typeof child === 'string') {
      if (!afterCell) tokens += alphabet.text(child);
      continue;
    }
    tokens += alphabet.token(`<${child.name}>`) + tokensOf(child, alphabet);
    if (child.name !== 'unk') tokens += alphabet.token(`</${child.name}>`);
    afterCell = child.name === 'td';
  }
  return tokens;
}
