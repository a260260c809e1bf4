import { library } from '@legr/config/tsup.js';

// tsconfig.json points @legr/table at its source, so the few pieces in use are bundled and it need not be installed.
export default library({ index: 'src/index.ts', node: 'src/node/index.ts', worker: 'src/node/worker.ts' });
