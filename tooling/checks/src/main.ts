/** `pnpm check:packages [WORD…]`, after `pnpm build`. Words pick the checks whose names hold one. */
import { mkdtempSync, rmSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { join } from 'node:path';
import { checkApi } from './api';
import { exampleChecks } from './examples';
import { checkCycles, checkImports } from './imports';
import { call, expectNotInstalled, gitUrl, install, runLegr, runLegrMetrics } from './installs';
import { checkLinks } from './links';
import { checkPack, Packs } from './packs';
import { PACKAGES, ROOT, run, type Check } from './workspace';

const work = mkdtempSync(join(tmpdir(), 'legr-checks-'));
const packs = new Packs(work);

function alone(name: string, more?: (folder: string) => Promise<void>): Check {
  return [
    `install @legr/${name} alone`,
    async () => {
      const folder = join(work, name);
      const size = await install(folder, await packs.withSiblings(name));
      expectNotInstalled(folder, /@tensorflow/);
      await call(folder, name, `@legr/${name}`);
      await more?.(folder);
      return size;
    },
  ];
}

async function fromGit(): Promise<string> {
  const folder = join(work, 'git');
  const size = await install(folder, [await gitUrl(join(work, 'repository'))]);
  await runLegr(folder);
  await call(folder, 'extract', 'legr');
  return size;
}

async function checkUnused(): Promise<undefined> {
  await run(
    join(ROOT, 'tooling/checks/node_modules/.bin/knip'),
    ['--config', 'tooling/checks/knip.jsonc'],
    ROOT,
  );
  return undefined;
}

// The slowest comes first, and the rest run beside it.
const checks: Check[] = [
  ['install from a git URL', fromGit],
  ['imports run one way, through public exports', checkImports],
  ['no files import each other in a circle', checkCycles],
  ["no link in a package's pages leaves it", checkLinks],
  ['no unused files, exports or dependencies', checkUnused],
  ['API reports are unchanged', checkApi],
  ...PACKAGES.map((name): Check => [`pack @legr/${name}`, async () => checkPack(await packs.of(name))]),
  alone('extract', runLegr),
  alone('metrics', async (folder) => {
    expectNotInstalled(folder, /onnx|\.(node|wasm)$|@legr.(?!metrics)/);
    await runLegrMetrics(folder);
  }),
  alone('datasets', async (folder) => expectNotInstalled(folder, /fontsource|canvas|tesseract|onnx/)),
  ...['backbone', 'graph', 'refine', 'synth'].map((name) => alone(name)),
  ...exampleChecks,
];

const words = process.argv.slice(2);
const queue = checks.filter(([name]) => words.length === 0 || words.some((word) => name.includes(word)));
let [passed, failed] = [0, 0];

async function workThrough(): Promise<void> {
  for (let next; (next = queue.shift());) {
    const [name, check] = next;
    const start = performance.now();
    try {
      const note = await check();
      const seconds = `${((performance.now() - start) / 1000).toFixed(0)} s`;
      console.log(`ok    ${name} (${note ? `${note}, ` : ''}${seconds})`);
      passed++;
    } catch (error) {
      console.log(`FAIL  ${name}\n${(error as Error).message.trim().replace(/^/gm, '      ')}`);
      failed++;
    }
  }
}

await Promise.all(Array.from({ length: Math.min(4, availableParallelism()) }, workThrough));
rmSync(work, { recursive: true });
console.log(`packages: ${passed} passed, ${failed} failed`);
process.exitCode = failed > 0 || passed === 0 ? 1 : 0;
