export * from './box';
export * from './errors';
export * from './grid';
export * from './image';
export * from './random';
export * from './reading-order';
export * from './types';
