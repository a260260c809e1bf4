// With V8's defaults, its background threads take nearly half of the CPU time of a hundred PDF pages. The flags are
// those of Node 20's V8: another version may refuse them.
const forNode20 = (...flags: string[]): string[] => (process.versions.node.startsWith('20.') ? flags : []);

/** The compilers wait for hotter code, inline less, and check only what runs. These may be set in a running process. */
export const COMPILER_FLAGS = forNode20(
  '--interrupt-budget=500000',
  '--wasm-tiering-budget=30000000',
  '--wasm-lazy-validation',
  '--max-inlined-bytecode-size-cumulative=150',
);

/** Workers leave no core free, so garbage is also collected less often and on one thread. */
export const WORKER_FLAGS = [
  ...COMPILER_FLAGS,
  ...forNode20('--min-semi-space-size=16', '--max-semi-space-size=32', '--single-threaded-gc'),
];
