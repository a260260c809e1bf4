import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { checkPackage, createPackageFromTarballData } from '@arethetypeswrong/core';
import { publint } from 'publint';
import { formatMessage } from 'publint/utils';
import { expectNone, manifestOf, ROOT, run } from './workspace';

const REQUIRED = ['LICENSE', 'README.md'];
const EXPECTED =
  /^(LICENSE|README\.md|MODEL_CARD\.md|CHANGELOG\.md|(bin\/)?package\.json|(bin|dist)\/.*\.(c?js|d\.c?ts)|dist\/cli\/(NOTICES\.txt|.*\.cache)|weights\/\w+\.safetensors|fonts\/(OFL\.txt|.*\.woff2)|onnxruntime\/.*)$/;

/** The packages' tarballs in `folder`, each packed when it is first asked for. */
export class Packs {
  private readonly packed = new Map<string, Promise<string>>();

  constructor(private readonly folder: string) {}

  of(name: string): Promise<string> {
    const file = join(this.folder, `${name}.tgz`);
    const packing =
      this.packed.get(name) ??
      run('pnpm', ['pack', '--out', file], join(ROOT, 'packages', name)).then(() => file);
    this.packed.set(name, packing);
    return packing;
  }

  /** A package and those of ours that it needs, since npm cannot fetch them. */
  withSiblings(name: string): Promise<string[]> {
    const names = new Set([name]);
    for (const needer of names) {
      for (const dependency of Object.keys(manifestOf(needer).dependencies ?? {})) {
        if (dependency.startsWith('@legr/')) names.add(dependency.replace('@legr/', ''));
      }
    }
    return Promise.all([...names].map((each) => this.of(each)));
  }
}

export async function checkPack(tarball: string): Promise<undefined> {
  const bytes = new Uint8Array(readFileSync(tarball));
  const files = (await run('tar', ['-tzf', tarball], ROOT))
    .trim()
    .split('\n')
    .map((file) => file.replace('package/', ''));
  const { messages, pkg } = await publint({ pack: { tarball: bytes.buffer }, level: 'warning' });
  const analysis = await checkPackage(createPackageFromTarballData(bytes));
  return expectNone([
    ...REQUIRED.filter((file) => !files.includes(file)).map((file) => `${file} is missing`),
    ...files.filter((file) => !EXPECTED.test(file)).map((file) => `${file} is stray`),
    ...messages.map((message) => `publint: ${formatMessage(message, pkg)}`),
    ...(analysis.types
      ? analysis.problems.map((problem) => `Are The Types Wrong: ${JSON.stringify(problem)}`)
      : ['It has no types. Run "pnpm build" first.']),
  ]);
}
