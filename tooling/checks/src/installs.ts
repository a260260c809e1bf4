import assert from 'node:assert/strict';
import { cpSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { ROOT, run, sourceFiles } from './workspace';

/** A plain `npm install`, scripts on, in a new project. Gives the installed size. */
export async function install(folder: string, specs: string[]): Promise<string> {
  mkdirSync(folder);
  writeFileSync(join(folder, 'package.json'), '{ "private": true }');
  await run('npm', ['install', '--no-audit', '--no-fund', '--prefer-offline', ...specs], folder);
  const files = readdirSync(join(folder, 'node_modules'), { recursive: true, withFileTypes: true });
  const sizes = files.map((file) => (file.isFile() ? statSync(join(file.parentPath, file.name)).size : 0));
  return `${(sizes.reduce((sum, size) => sum + size) / 1e6).toFixed(1)} MB installed`;
}

export function expectNotInstalled(folder: string, unwanted: RegExp): void {
  const paths = readdirSync(join(folder, 'node_modules'), { recursive: true, encoding: 'utf8' });
  const found = paths.find((path) => unwanted.test(path));
  assert.equal(found, undefined, `${found} was installed`);
}

/** Runs a script of `consumers/` in `folder`, giving it the package once by `import` and once by `require`. */
export async function call(folder: string, consumer: string, name: string): Promise<void> {
  const script = readFileSync(new URL(`../consumers/${consumer}.js`, import.meta.url));
  writeFileSync(join(folder, 'consumer.mjs'), script);
  const samples = JSON.stringify(join(ROOT, 'samples'));
  for (const load of ['(name) => import(name)', 'async (name) => require(name)']) {
    const code = `import('./consumer.mjs').then((consumer) => consumer.default(${load}, '${name}', ${samples}))`;
    await run('node', ['--input-type=commonjs', '--eval', code], folder);
  }
}

const command = (folder: string, name: string, ...args: string[]): Promise<string> =>
  run(join(folder, 'node_modules/.bin', name), args, folder);

export async function runLegr(folder: string): Promise<void> {
  const csv = (sample: string): Promise<string> =>
    command(folder, 'legr', 'extract', join(ROOT, 'samples', sample), '--format', 'csv');
  assert.match(await csv('ruled.png'), /^Mill Valley,310,820,176,11\.2\r?$/m);
  assert.match(await csv('report.pdf'), /^[^,\n]+(,\d[^,\n]*){2}/m);
}

export async function runLegrMetrics(folder: string): Promise<void> {
  writeFileSync(join(folder, 'pred.json'), JSON.stringify({ a: table('ab'), b: table('ac') }));
  writeFileSync(join(folder, 'truth.json'), JSON.stringify({ a: table('ac'), b: table('ac') }));
  assert.match(
    await command(folder, 'legr-metrics', 'pred.json', 'truth.json', '--jobs', '2'),
    /^TEDS +0\.8750/m,
  );
}

const table = (text: string): string => `<table><tr><td>${text}</td></tr></table>`;

/** Commits the working tree to a new repository, and gives its URL. */
export async function gitUrl(folder: string): Promise<string> {
  for (const file of await sourceFiles()) cpSync(join(ROOT, file), join(folder, file));
  const identity = [
    '-c',
    'user.name=check',
    '-c',
    'user.email=check@example.com',
    '-c',
    'commit.gpgsign=false',
  ];
  await run('git', ['init', '--quiet'], folder);
  await run('git', ['add', '--all'], folder);
  await run('git', [...identity, 'commit', '--quiet', '--message', basename(folder)], folder);
  return `git+${pathToFileURL(folder).href}`;
}
