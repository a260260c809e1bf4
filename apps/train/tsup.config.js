import { library } from '@legr/config/tsup.js';

export default library(
  { main: 'src/main.ts', worker: 'src/data/worker.ts' },
  { format: ['esm'], dts: false },
);
