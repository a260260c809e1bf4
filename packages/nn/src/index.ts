export * from './initialize';
export * from './layers';
export * from './ops';
export {
  WeightsError,
  type InputSpec,
  type Network,
  type Runtime,
  type Session,
  type Weights,
} from './runtime';
export * from './safetensors';
