// Runs the command's bundle, which scripts/bundle.js builds. V8's compiled form of it spares a sixth of a short run.
import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import { Script } from 'node:vm';

export const BUNDLE = fileURLToPath(new URL('../dist/cli/legr.cjs', import.meta.url));
/** It serves the Node that built it. Any other compiles the source. */
export const COMPILED = `${BUNDLE}.${process.platform}-${process.arch}-${process.version}.cache`;

const require = createRequire(import.meta.url);
const placeOf = (name) => require.resolve(`${name}/package.json`);

/** What stands for `import.meta.url` and `import()` in the bundle. `from` is the package that the code came from. */
const host = {
  url: (from) => (from ? placeOf(from) : import.meta.url),
  async import(from, name) {
    if (!from) return import(name);
    const loaded = createRequire(placeOf(from))(name);
    return { default: loaded, ...loaded };
  },
};

export function compile(cachedData) {
  const source = `(function (require, module, legrHost) {${readFileSync(BUNDLE, 'utf8')}\n})`;
  return new Script(source, { filename: BUNDLE, cachedData });
}

/** `entry` is `command` or `worker`. */
export function run(entry) {
  const module = {};
  compile(existsSync(COMPILED) ? readFileSync(COMPILED) : undefined).runInThisContext()(
    require,
    module,
    host,
  );
  return module.exports[entry]();
}
