#!/usr/bin/env node
import { existsSync } from 'node:fs';
import module from 'node:module';

// This file is committed so that the package manager can link it before anything is built.
const cli = new URL('../dist/cli/index.js', import.meta.url);
if (existsSync(cli)) {
  module.enableCompileCache?.();
  await import(cli);
} else {
  console.error('legr: the packages are not built yet. Run "pnpm build" first.');
  process.exitCode = 1;
}
