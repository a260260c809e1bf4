#!/usr/bin/env node
// This file is committed so that the package manager can link it before anything is built. It runs on old versions of
// Node too, so that it can refuse them by name.
import { existsSync, readFileSync } from 'fs';

function refuse(message) {
  console.error(`legr: ${message}`);
  process.exitCode = 1;
}

function rank(version) {
  const [major, minor = 0] = version.split('.').map(Number);
  return major * 1000 + minor;
}

const { engines } = JSON.parse(readFileSync(new URL('../package.json', import.meta.url), 'utf8'));
const oldest = engines.node.replace('>=', '');

if (rank(process.versions.node) < rank(oldest)) {
  refuse(`LEGR needs Node ${oldest} or later, and this is Node ${process.versions.node}.`);
} else if (!existsSync(new URL('../dist/cli/legr.cjs', import.meta.url))) {
  refuse('the packages are not built yet. Run "pnpm build" first.');
} else {
  import('./bundle.js').then(({ run }) => run('command'));
}
