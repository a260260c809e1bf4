import { defineConfig } from 'tsup';

/**
 * Builds a package's entries as ESM and CommonJS with types.
 * `LEGR_SKIP_TYPES=1` leaves the types out, which takes a build from seconds to milliseconds.
 */
export function library(entry, overrides = {}) {
  return defineConfig({
    entry,
    format: ['esm', 'cjs'],
    target: 'node20',
    // `pnpm check` checks the types, so the build need not.
    dts: !process.env.LEGR_SKIP_TYPES && { compilerOptions: { noCheck: true } },
    // Entries share chunks, so a class is one class whichever entry it came through.
    splitting: true,
    shims: true,
    clean: true,
    silent: true,
    removeNodeProtocol: false,
    ...overrides,
  });
}
