import { library } from '@legr/config/tsup.js';

export default library({
  index: 'src/index.ts',
  image: 'src/image/index.ts',
  segments: 'src/segments/index.ts',
  node: 'src/node/index.ts',
});
