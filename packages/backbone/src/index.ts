export * from './backbone';
export * from './lkpan';
export * from './swin';
export * from './timm';
