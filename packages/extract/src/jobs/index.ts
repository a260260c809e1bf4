export { untilAborted } from '../deadline';
export { checkOptions, optionsSchema } from '../options';
export { failure, failureFrom } from './failure';
export { createPool, defaultPoolSize, type PoolOptions } from './pool';
export { parseRecipe, writerSchema, type Format, type Recipe } from './recipe';
export { StackWriter, type RowStore } from './stack';
export { pageRanges, tally, type Tally } from './tally';
export type { Content, Job, JobError, Outcome, OutputFile, Runner, RunOptions } from './types';
export { withBytes } from './with-bytes';
