// pnpm runs this after `pnpm install`. npm runs it when it installs the repository from a git URL.
import { basename } from 'node:path';

const byPnpm = basename(process.env.npm_execpath ?? '').startsWith('pnpm');
await (byPnpm ? import('./quick-build.js') : import('./standalone.js'));
