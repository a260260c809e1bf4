import { library } from '@legr/config/tsup.js';

export default [
  library({ index: 'src/index.ts', core: 'src/core/index.ts' }, { clean: ['!cli/**'] }),
  // The command is no library: it needs neither CommonJS nor types.
  library(
    { index: 'src/cli/index.ts', worker: 'src/cli/worker.ts' },
    { outDir: 'dist/cli', format: ['esm'], dts: false },
  ),
];
