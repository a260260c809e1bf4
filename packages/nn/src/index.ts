export * from './initialize';
export * from './layers';
export * from './ops';
export * from './runtime';
export * from './safetensors';
