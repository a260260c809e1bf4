export * from './cascade';
export { cluster, type Vote } from './decode/cluster';
export * from './decode/decoder';
export type { Prediction } from './decode/evidence';
export type { NodeCell } from './decode/overlaps';
export { NODE_CLASSES, NODE_LOGITS, NODE_TARGETS, nodeClasses, type NodeTarget } from './node-head';
export * from './to-table';
