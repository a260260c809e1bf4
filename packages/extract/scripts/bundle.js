// Builds the command as one file, from the sources of this package and those before it.
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { setFlagsFromString } from 'node:v8';
import { build } from 'esbuild';
import { BUNDLE, compile, COMPILED } from '../bin/bundle.js';

const HERE = fileURLToPath(new URL('..', import.meta.url));
const ENTRIES = `export const command = () => import('./src/cli');
export const worker = () => import('./src/jobs/worker');`;
const OUR_SOURCE = /packages[/\\](\w+)[/\\]src[/\\].*\.ts$/;
/** An `import()` of another project's package, of a computed name, or of the metrics, which have a worker's script. */
const LEFT_OUT = /(?<!typeof )\bimport\((?='@legr\/metrics|(?!'\.|'@legr\/|'node:))/g;

/** Code finds its weights, native libraries and optional packages through the package that it came from. */
const ownPlaces = {
  name: 'own-places',
  setup(bundler) {
    bundler.onLoad({ filter: OUR_SOURCE }, ({ path }) => {
      const [, name] = OUR_SOURCE.exec(path);
      const from = name === 'extract' ? 'undefined' : `'@legr/${name}'`;
      const contents = readFileSync(path, 'utf8')
        .replaceAll('import.meta.url', `legrHost.url(${from})`)
        .replace(LEFT_OUT, `legrHost.import(${from}, `);
      return { contents, loader: 'ts' };
    });
  },
};

/** The licences of the other projects whose code is among `files`. */
function licencesOf(files) {
  const folders = new Set(files.flatMap((file) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(file) ?? []));
  return [...folders].map((folder) => {
    const read = (file) => readFileSync(join(HERE, folder, file), 'utf8');
    const { name, version, license } = JSON.parse(read('package.json'));
    const texts = readdirSync(join(HERE, folder)).filter((file) => /^licen[cs]e/i.test(file));
    return [`${name} ${version} (${license})`, ...texts.map(read)].join('\n\n');
  });
}

export async function bundle() {
  rmSync(dirname(BUNDLE), { recursive: true, force: true });
  const { metafile } = await build({
    stdin: { contents: ENTRIES, resolveDir: HERE },
    absWorkingDir: HERE,
    tsconfig: join(HERE, '../../tsconfig.json'),
    outfile: BUNDLE,
    bundle: true,
    platform: 'node',
    target: 'node20',
    supported: { 'dynamic-import': false },
    plugins: [ownPlaces],
    metafile: true,
  });
  const [{ inputs }] = Object.values(metafile.outputs);
  writeFileSync(join(dirname(BUNDLE), 'NOTICES.txt'), licencesOf(Object.keys(inputs)).join('\n\n'));
  // Otherwise V8 would leave each function until its first call.
  setFlagsFromString('--no-lazy');
  const script = compile();
  setFlagsFromString('--lazy');
  writeFileSync(COMPILED, script.createCachedData());
}
