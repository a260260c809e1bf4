import type { Node } from '../layout/join';
import type { Layout } from '../layout/layout';
import type { Coverage } from './coverage';

/** The network's inputs that hold features. `pairs` has a row for each edge, and the others one for each node. */
export const FEATURE_INPUTS = ['box', 'text', 'position', 'pairs'] as const;
export type FeatureInput = (typeof FEATURE_INPUTS)[number];

export interface FeatureContext {
  layout: Layout;
  /** `[N, K]` */
  neighbours: Int32Array;
  coverage: Coverage;
  /** The nodes of each line. */
  lines: Node[][];
}

/**
 * Named columns of one of the network's inputs. A weights file lists the names that it was trained on, so what a name
 * computes must never change: give a changed feature new names.
 */
export interface Feature {
  input: FeatureInput;
  columns: readonly string[];
  /**
   * Fills in its columns, which start as zeros. Those of row `r` begin at `out[offset + r * width]`. Values should lie
   * between about -2 and 2.
   */
  write(context: FeatureContext, out: Float32Array, offset: number, width: number): void;
}

/** A feature that fills in each node's columns, which start at `out[at]`. */
export function rowFeature(
  input: Exclude<FeatureInput, 'pairs'>,
  columns: readonly string[],
  writeRow: (out: Float32Array, at: number, node: Node, layout: Layout, index: number) => void,
): Feature {
  return {
    input,
    columns,
    write({ layout }, out, offset, width) {
      const { nodes } = layout;
      for (let index = 0; index < nodes.length; index++)
        writeRow(out, offset + index * width, nodes[index], layout, index);
    },
  };
}

/** A feature that is computed node by node. Columns that `describe` leaves out are zero. */
export function nodeFeature(
  input: Exclude<FeatureInput, 'pairs'>,
  columns: readonly string[],
  describe: (node: Node, layout: Layout, index: number) => readonly number[],
): Feature {
  return rowFeature(input, columns, (out, at, node, layout, index) => {
    const values = describe(node, layout, index);
    if (values.length > columns.length)
      throw new Error(`the feature ${columns[0]} gave ${values.length} values for ${columns.length} columns`);
    out.set(values, at);
  });
}

/** In the order of a box's coordinates. */
export const SIDES = ['left', 'top', 'right', 'bottom'];

export const prefixed = (prefix: string, names: readonly string[]): string[] =>
  names.map((name) => `${prefix}.${name}`);
