import { setFlagsFromString } from 'node:v8';

/** The releases of Node that are known to take the flags below, each with its way to make the compiler wait for hotter code. */
const BY_RELEASE: Record<string, string[] | undefined> = {
  20: ['--interrupt-budget=350000'],
  22: ['--invocation-count-for-turbofan=15000'],
  24: ['--invocation-count-for-turbofan=15000'],
};

/**
 * V8's defaults suit a program that runs for hours. Under them, compiling takes a third of the CPU time of a hundred pages.
 * These only move thresholds: to switch a compiler's passes off in a running process is not known to be safe.
 */
const FLAGS = [
  // The optimizing compilers copy less code, and that for WebAssembly waits longer too.
  '--max-inlined-bytecode-size-cumulative=150',
  '--wasm-tiering-budget=30000000',
  // Only the part of PDFium that runs is checked.
  '--wasm-lazy-validation',
  // Garbage is collected less often.
  '--semi-space-growth-factor=16',
  '--heap-growing-percent=300',
];

/**
 * For a process that does nothing but extract. On Node's command line the flags would void the compiled forms of the bundle
 * and of Node's own modules.
 */
export function tuneV8(): void {
  const own = BY_RELEASE[process.versions.node.split('.')[0]];
  if (own) for (const flag of [...own, ...FLAGS]) setFlagsFromString(flag);
}
