export * from './backbone';
export * from './lkpan';
export * from './swin';
