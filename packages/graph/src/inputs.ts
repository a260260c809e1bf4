import type { InputSpec, NdArray } from '@legr/nn';
import { centreX, centreY, mapBox, padBox, runsOf, type Random } from '@legr/table/internal';
import { Coverage } from './features/coverage';
import { FEATURE_INPUTS, type Feature, type FeatureInput } from './features/feature';
import { STANDARD_FEATURES } from './features/standard';
import type { Ink } from './image/ink';
import { planRoi, type RoiSamples } from './image/roi-align';
import type { Layout } from './layout/layout';
import type { NeighbourSampler } from './neighbours';

/** One table or page as plain arrays, N nodes with K neighbours each. */
export interface GraphArrays {
  nodeCount: number;
  box: Float32Array;
  text: Float32Array;
  position: Float32Array;
  neighbours: Int32Array;
  pairs: Float32Array;
}

export function describeGraph(
  layout: Layout,
  sampler: NeighbourSampler,
  random: Random,
  features: readonly Feature[] = STANDARD_FEATURES,
): GraphArrays {
  const nodeCount = layout.nodes.length;
  const neighbours = sampler.sample(layout, random);
  const context = {
    layout,
    neighbours,
    coverage: new Coverage(layout),
    lines: runsOf(layout.nodes, (a, b) => a.line === b.line),
  };
  const [box, text, position, pairs] = FEATURE_INPUTS.map((input) => {
    const rows = input === 'pairs' ? neighbours.length : nodeCount;
    const width = inputWidth(features, input);
    const out = new Float32Array(rows * width);
    let offset = 0;
    for (const feature of features.filter((entry) => entry.input === input)) {
      feature.write(context, out, offset, width);
      offset += feature.columns.length;
    }
    return out;
  });
  return { nodeCount, box, text, position, neighbours, pairs };
}

const inputWidth = (features: readonly Feature[], input: FeatureInput): number =>
  features.reduce((sum, feature) => sum + (feature.input === input ? feature.columns.length : 0), 0);

export function graphInputSpecs(
  neighbours: number,
  features: readonly Feature[] = STANDARD_FEATURES,
): Record<string, InputSpec> {
  return {
    box: { type: 'float32', shape: ['nodes', inputWidth(features, 'box')] },
    text: { type: 'float32', shape: ['nodes', inputWidth(features, 'text')] },
    position: { type: 'float32', shape: ['nodes', inputWidth(features, 'position')] },
    neighbours: { type: 'int32', shape: ['nodes', neighbours] },
    pairs: { type: 'float32', shape: ['nodes', neighbours, inputWidth(features, 'pairs')] },
  };
}

function concatFloats(parts: readonly Float32Array[]): Float32Array {
  if (parts.length === 1) return parts[0];
  const whole = new Float32Array(parts.reduce((sum, part) => sum + part.length, 0));
  parts.reduce((at, part) => (whole.set(part, at), at + part.length), 0);
  return whole;
}

/** A batch is one graph with no edges between its parts, so nothing is padded. */
export function graphInputs(graphs: readonly GraphArrays[]): Record<string, NdArray> {
  const total = graphs.reduce((sum, graph) => sum + graph.nodeCount, 0);
  const count = graphs[0].neighbours.length / graphs[0].nodeCount;
  const neighbours = new Int32Array(total * count);
  let offset = 0;
  for (const graph of graphs) {
    for (let edge = 0; edge < graph.neighbours.length; edge++)
      neighbours[offset * count + edge] = graph.neighbours[edge] + offset;
    offset += graph.nodeCount;
  }
  const joined = (name: FeatureInput, rows: number, ...shape: number[]): NdArray => {
    const data = concatFloats(graphs.map((graph) => graph[name]));
    return { shape: [total, ...shape, data.length / rows], data };
  };
  return {
    box: joined('box', total),
    text: joined('text', total),
    position: joined('position', total),
    neighbours: { shape: [total, count], data: neighbours },
    pairs: joined('pairs', total * count, count),
  };
}

/** RoIAlign pools each box into this many bins each way. */
export const ROI_BINS = 3;
/** Each node attends to a square of C4 with this side. */
export const CONTEXT_SIDE = 3;
const [FINE_STRIDE, COARSE_STRIDE] = [4, 32];

export const IMAGE_INPUT_SPECS: Record<string, InputSpec> = {
  image: { type: 'float32', shape: ['images', 'height', 'width', 1] },
  roiIndex: { type: 'int32', shape: ['bins', 4] },
  roiWeight: { type: 'float32', shape: ['bins', 1, 4] },
  contextIndex: { type: 'int32', shape: ['nodes', CONTEXT_SIDE ** 2] },
};

/** Pads images to one size, and finds where each node reads F and C4. Boxes grow by `margin` to take in rules. */
export function imageInputs(inks: readonly Ink[], margin: number): Record<string, NdArray> {
  const width = Math.max(...inks.map((ink) => ink.width));
  const height = Math.max(...inks.map((ink) => ink.height));
  const image = new Float32Array(inks.length * width * height);
  const roi: RoiSamples = { index: [], weight: [] };
  const context: number[] = [];
  inks.forEach((ink, item) => {
    for (let y = 0; y < ink.height; y++) {
      image.set(ink.data.subarray(y * ink.width, (y + 1) * ink.width), (item * height + y) * width);
    }
    const [fine, coarse] = [FINE_STRIDE, COARSE_STRIDE].map((stride) => {
      const map = { width: Math.ceil(width / stride), height: Math.ceil(height / stride) };
      return { ...map, offset: item * map.width * map.height };
    });
    const near = (centre: number, step: number, size: number): number =>
      Math.max(
        0,
        Math.min(
          Math.ceil(size / COARSE_STRIDE) - 1,
          Math.floor(centre / COARSE_STRIDE) + step - (CONTEXT_SIDE >> 1),
        ),
      );
    for (const box of ink.boxes) {
      planRoi(roi, mapBox(padBox(box, margin), 1 / FINE_STRIDE), ROI_BINS, fine);
      for (let slot = 0; slot < CONTEXT_SIDE ** 2; slot++) {
        const y = near(centreY(box), Math.floor(slot / CONTEXT_SIDE), ink.height);
        context.push(coarse.offset + y * coarse.width + near(centreX(box), slot % CONTEXT_SIDE, ink.width));
      }
    }
  });
  return {
    image: { shape: [inks.length, height, width, 1], data: image },
    roiIndex: { shape: [roi.index.length / 4, 4], data: new Int32Array(roi.index) },
    roiWeight: { shape: [roi.index.length / 4, 1, 4], data: new Float32Array(roi.weight) },
    contextIndex: {
      shape: [context.length / CONTEXT_SIDE ** 2, CONTEXT_SIDE ** 2],
      data: new Int32Array(context),
    },
  };
}
