import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, rmSync, symlinkSync } from 'node:fs';
import { createRequire } from 'node:module';
import { delimiter, dirname, join, resolve } from 'node:path';
import { InputError } from '@legr/table';

/** Builds the binding of tfjs-node-gpu: against the libtensorflow in `folder`, or by its own download. */
export function setUpNative(folder?: string): void {
  const manifest = createRequire(import.meta.url).resolve('@tensorflow/tfjs-node-gpu/package.json');
  const root = dirname(manifest);
  const preGyp = createRequire(manifest).resolve('@mapbox/node-pre-gyp/bin/node-pre-gyp');
  const run = (args: string[], failure: string): void => {
    const env = {
      ...process.env,
      PATH: [join(root, 'node_modules', '.bin'), process.env.PATH].join(delimiter),
    };
    const { status, stdout, stderr } = spawnSync(process.execPath, args, {
      cwd: root,
      env,
      encoding: 'utf8',
      maxBuffer: 2 ** 28,
    });
    if (status !== 0)
      throw new InputError(`${failure}\n${(stdout + stderr).split('\n').slice(-25).join('\n')}`);
  };
  if (folder === undefined) {
    run(
      ['scripts/install.js', 'gpu', 'download'],
      'the stock install failed; offline, name a library with --libtensorflow',
    );
    return;
  }

  const [lib, include] = ['lib', 'include'].map((name) => resolve(folder, name));
  const hasLibrary = existsSync(lib) && readdirSync(lib).some((name) => /^(lib)?tensorflow\./.test(name));
  if (!hasLibrary || !existsSync(join(include, 'tensorflow', 'c', 'c_api.h'))) {
    throw new InputError(
      `${folder} is not a libtensorflow folder: it needs lib/libtensorflow.* and include/tensorflow/c/c_api.h`,
    );
  }
  const deps = join(root, 'deps');
  rmSync(deps, { recursive: true, force: true });
  mkdirSync(deps);
  symlinkSync(lib, join(deps, 'lib'), 'junction');
  symlinkSync(include, join(deps, 'include'), 'junction');
  // Most installs of Node come with their headers, which spares a download.
  const prefix = dirname(dirname(process.execPath));
  const headers = existsSync(join(prefix, 'include', 'node', 'node_api.h')) ? [`--nodedir=${prefix}`] : [];
  run(
    [preGyp, 'rebuild', ...headers],
    'the binding did not compile; it needs a C++ compiler, make and Python',
  );
}
