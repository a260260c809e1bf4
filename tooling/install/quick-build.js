// Builds what `pnpm legr` and `pnpm legr-train` need. Without types the order is free, and one process does it all.
import { readdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { build } from 'tsup';

process.env.LEGR_SKIP_TYPES = '1';
const packages = readdirSync('packages', { withFileTypes: true }).filter((entry) => entry.isDirectory());
for (const folder of [...packages.map(({ name }) => resolve('packages', name)), resolve('apps/train')]) {
  process.chdir(folder);
  // esbuild keeps the folder that it was loaded in.
  await build({ esbuildOptions: (options) => void (options.absWorkingDir = folder) });
}
