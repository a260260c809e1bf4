export { PLAIN_BOX_FEATURES } from './features/node';
export { toInk, type Ink } from './image/ink';
export { planRoi, roiAlign, type RoiSamples } from './image/roi-align';
export {
  concatFloats,
  describeGraph,
  graphInputs,
  graphInputSpecs,
  IMAGE_INPUT_SPECS,
  imageInputs,
  type GraphArrays,
} from './inputs';
export type { Divider, Dividers } from './layout/dividers';
export type { Node } from './layout/join';
export * from './layout/layout';
export type { Piece } from './layout/split';
export * from './learned-graph';
export * from './neighbours';
export * from './network/edge-learner';
export * from './network/embedding';
export * from './network/encoder';
export * from './relations';
