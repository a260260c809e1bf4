export type { Coverage } from './features/coverage';
export { nodeFeature, type Feature, type FeatureContext, type FeatureInput } from './features/feature';
export { PAGE_FEATURES, STANDARD_FEATURES, VERSION_1_FEATURES } from './features/standard';
export { findGraphics } from './image/find-graphics';
export { textForm } from './features/text';
export { findRules } from './image/find-rules';
export { toInk, type Ink } from './image/ink';
export { planRoi, roiAlign, type RoiSamples } from './image/roi-align';
export {
  describeGraph,
  graphInputs,
  graphInputSpecs,
  IMAGE_INPUT_SPECS,
  imageInputs,
  type GraphArrays,
} from './inputs';
export { LINE, type Divider, type Dividers } from './layout/dividers';
export type { Node } from './layout/join';
export * from './layout/layout';
export { toPiece, type Piece } from './layout/split';
export * from './learned-graph';
export * from './neighbours';
export * from './network/edge-learner';
export * from './network/embedding';
export * from './network/encoder';
export * from './relations';
export type { Compartment, Frame, Ruling } from './ruling/ruling';
