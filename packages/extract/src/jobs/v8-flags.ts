import { setFlagsFromString } from 'node:v8';

/** The releases of Node that are known to take the flags below, each with its way to make the compiler wait for hotter code. */
const BY_RELEASE: Record<string, string[] | undefined> = {
  20: ['--interrupt-budget=350000'],
  22: ['--invocation-count-for-turbofan=15000'],
  24: ['--invocation-count-for-turbofan=15000', '--no-wasm-inlining'],
};

/** V8's defaults suit a program that runs for hours. Under them, compiling takes a third of the CPU time of a hundred pages. */
const FLAGS = [
  // The optimizing compilers copy less code, and that for WebAssembly waits longer too.
  '--max-inlined-bytecode-size-cumulative=150',
  '--no-turbo-inline-array-builtins',
  '--no-turbo-loop-peeling',
  '--wasm-tiering-budget=30000000',
  '--no-wasm-loop-peeling',
  '--no-wasm-loop-unrolling',
  // Only the part of PDFium that runs is checked, and a regular expression is compiled once.
  '--wasm-lazy-validation',
  '--no-regexp-tier-up',
  // Garbage is collected less often, and young garbage on one thread.
  '--semi-space-growth-factor=16',
  '--heap-growing-percent=300',
  '--no-parallel-scavenge',
];

/**
 * For a process that does nothing but extract. On Node's command line the flags would void the compiled forms of the bundle
 * and of Node's own modules.
 */
export function tuneV8(): void {
  const own = BY_RELEASE[process.versions.node.split('.')[0]];
  if (own) for (const flag of [...own, ...FLAGS]) setFlagsFromString(flag);
}
