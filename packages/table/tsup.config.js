import { library } from '@legr/config/tsup.js';

export default library({ index: 'src/index.ts', internal: 'src/internal/index.ts' });
