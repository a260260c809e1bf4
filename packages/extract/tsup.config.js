import { library } from '@legr/config/tsup.js';
import { bundle } from './scripts/bundle.js';

export default library(
  // A pool looks for its workers' script beside its own file.
  {
    index: 'src/index.ts',
    core: 'src/core/index.ts',
    jobs: 'src/jobs/index.ts',
    worker: 'src/jobs/worker.ts',
  },
  { onSuccess: bundle },
);
