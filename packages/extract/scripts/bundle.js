// Builds the command and the workers as one file, from the sources of this package and those before it.
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { setFlagsFromString } from 'node:v8';
import { build } from 'esbuild';

const { BUNDLE, compile, COMPILED } = createRequire(import.meta.url)('../bin/bundle.js');
const HERE = fileURLToPath(new URL('..', import.meta.url));
const ENTRIES = `export const command = () => import('./src/cli');
export const worker = () => import('./src/jobs/worker');`;
const OUR_SOURCE = /packages[/\\](\w+)[/\\]src[/\\].*\.ts$/;
/** An `import()` of a computed name, of the metrics, which have a worker's script, or of another project's package. */
const LEFT_OUT = /(?<!typeof )\bimport\((?='@legr\/metrics|(?!'\.|'@legr\/|'node:|'@embedpdf\/pdfium'))/g;
/** Few runs use these packages, and each takes milliseconds to set itself up. */
const SELDOM_USED = /^(?:fflate|htmlparser2)$/;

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

/** Leaves those packages out of the bundle, and loads each when one of its exports is first used. */
const onFirstUse = {
  name: 'on-first-use',
  setup(bundler) {
    bundler.onResolve({ filter: SELDOM_USED }, ({ path, importer }) => ({
      path: `@legr/${OUR_SOURCE.exec(importer)[1]} ${path}`,
      namespace: 'seldom',
      pluginData: Object.keys(createRequire(importer)(path)),
    }));
    bundler.onLoad({ filter: /./, namespace: 'seldom' }, ({ path, pluginData: names }) => {
      const getters = names.map((name) => `get ${name}() { return load().${name}; }`);
      return {
        contents: `let loaded;
          const load = () => (loaded ??= legrHost.require(...${JSON.stringify(path.split(' '))}));
          module.exports = { ${getters.join()} };`,
      };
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
    plugins: [ownPlaces, onFirstUse],
    // PDFium's ES module asks for its own URL. The glue fits only its own WebAssembly, so @legr/documents pins the version.
    alias: { '@embedpdf/pdfium': createRequire(join(HERE, '../documents/')).resolve('@embedpdf/pdfium') },
    banner: { js: '(function (require, module, __dirname, legrHost) {' },
    footer: { js: '})' },
    metafile: true,
  });
  const [{ inputs }] = Object.values(metafile.outputs);
  writeFileSync(join(dirname(BUNDLE), 'NOTICES.txt'), licencesOf(Object.keys(inputs)).join('\n\n'));
  // A pool looks for its workers' script beside its own file.
  writeFileSync(join(HERE, 'dist/worker.js'), "import '../bin/worker.js';\n");
  // Otherwise V8 would leave each function until its first call.
  setFlagsFromString('--no-lazy');
  const script = compile();
  setFlagsFromString('--lazy');
  writeFileSync(COMPILED, script.createCachedData());
}
