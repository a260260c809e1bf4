import { library } from '@legr/config/tsup.js';
import { bundle } from './scripts/bundle.js';

export default library(
  { index: 'src/index.ts', core: 'src/core/index.ts', jobs: 'src/jobs/index.ts' },
  { onSuccess: bundle },
);
