// From a git URL npm can install only the root package, and it cannot resolve the workspace's own packages.
// So the root's `dist` gets @legr/extract installed in it, with a command and entries that pass on to that.
import { execSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';

const ENTRIES = {
  'index.js': "export * from '@legr/extract';",
  'index.d.ts': "export * from '@legr/extract';",
  'index.cjs': "module.exports = require('@legr/extract');",
  'index.d.cts': "export * from '@legr/extract';",
  'legr.js': "#!/usr/bin/env node\nimport './node_modules/@legr/extract/bin/legr.js';",
};

/** npm hands its options down, and those that say where to install must not reach the inner installs. */
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^npm_config_(global|location|prefix|force)$/i.test(name)),
);
const run = (command, cwd) => execSync(command, { cwd, env, stdio: ['ignore', 2, 2] });

// npm prepares twice: after its install, and before it packs.
if (!existsSync('dist/legr.js')) {
  const pnpm = `npx -y ${JSON.parse(readFileSync('package.json', 'utf8')).packageManager}`;
  rmSync('node_modules', { recursive: true, force: true });
  run(`${pnpm} install --frozen-lockfile --ignore-scripts --prod=false --filter . --filter @legr/extract...`);
  run(`${pnpm} run packs`);

  mkdirSync('dist', { recursive: true });
  writeFileSync('dist/package.json', '{ "type": "module" }\n');
  const packs = readdirSync('packs').map((name) => `../packs/${name}`);
  run(`npm install --no-save --no-package-lock --no-audit --no-fund ${packs.join(' ')}`, 'dist');
  for (const [name, code] of Object.entries(ENTRIES)) writeFileSync(`dist/${name}`, `${code}\n`);
}
