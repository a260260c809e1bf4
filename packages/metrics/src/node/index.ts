export { runScoreCommand } from './command';
export { readPairs, type PairedInputs } from './read-pairs';
export { scorePairs, type BatchOptions } from './score-pairs';
