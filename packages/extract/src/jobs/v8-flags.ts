import { setFlagsFromString } from 'node:v8';

/** V8's defaults suit a program that runs for hours. Under them, compiling takes a third of the CPU time of a hundred pages. */
const FLAGS = [
  // The optimizing compilers wait for hotter code, and copy less of it.
  '--interrupt-budget=350000',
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
 * and of Node's own modules. They are those of Node 20's V8: another version may refuse them.
 */
export function tuneV8(): void {
  if (process.versions.node.startsWith('20.')) for (const flag of FLAGS) setFlagsFromString(flag);
}
