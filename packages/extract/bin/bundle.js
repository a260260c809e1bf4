// Runs the command's bundle, which scripts/bundle.js builds. V8's compiled form of it spares a sixth of a short run.
const { existsSync, readFileSync } = require('node:fs');
const { createRequire } = require('node:module');
const { join } = require('node:path');
const { pathToFileURL } = require('node:url');
const { Script } = require('node:vm');

const BUNDLE = join(__dirname, '../dist/cli/legr.cjs');
/** It serves the Node that built it, under V8's default flags. Any other compiles the source. */
const COMPILED = `${BUNDLE}.${process.platform}-${process.arch}-${process.version}.cache`;

const placeOf = (name) => (name ? require.resolve(`${name}/package.json`) : __filename);

/** What stands for `import.meta.url` and imports in the bundle. `from` is the package that the code came from. */
const host = {
  url: (from) => pathToFileURL(placeOf(from)).href,
  require: (from, name) => createRequire(placeOf(from))(name),
  async import(from, name) {
    if (!from) return import(name);
    const loaded = host.require(from, name);
    return { default: loaded, ...loaded };
  },
};

function compile(cachedData) {
  return new Script(readFileSync(BUNDLE, 'utf8'), { filename: BUNDLE, cachedData });
}

/** `entry` is `command` or `worker`. */
function run(entry) {
  const script = compile(existsSync(COMPILED) ? readFileSync(COMPILED) : undefined);
  const bundle = {};
  script.runInThisContext()(require, bundle, __dirname, host);
  return bundle.exports[entry]();
}

module.exports = { BUNDLE, COMPILED, compile, run };
