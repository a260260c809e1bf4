#!/usr/bin/env node
// This file is committed so that the package manager can link it before anything is built. It runs on old versions of
// Node too, so that it can refuse them by name. It is CommonJS, since the loader of ES modules is slow to start.
const { existsSync } = require('fs');
const { join } = require('path');

function refuse(message) {
  console.error(`legr: ${message}`);
  process.exitCode = 1;
}

function rank(version) {
  const [major, minor = 0] = version.split('.').map(Number);
  return major * 1000 + minor;
}

const oldest = require('../package.json').engines.node.replace('>=', '');

if (rank(process.versions.node) < rank(oldest)) {
  refuse(`LEGR needs Node ${oldest} or later, and this is Node ${process.versions.node}.`);
} else if (!existsSync(join(__dirname, '../dist/cli/legr.cjs'))) {
  refuse('the packages are not built yet. Run "pnpm build" first.');
} else {
  require('./bundle.js').run('command');
}
