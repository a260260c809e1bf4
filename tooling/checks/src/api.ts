import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { CompilerState, Extractor, ExtractorConfig } from '@microsoft/api-extractor';
import { expectNone, manifestOf, PACKAGES, ROOT } from './workspace';

const COMPILER_OPTIONS = {
  target: 'ES2022',
  module: 'ESNext',
  moduleResolution: 'Bundler',
  lib: ['ES2023', 'DOM'],
  types: ['node'],
  strict: true,
  skipLibCheck: true,
};

function configFor(name: string, types: string, folder: string): ExtractorConfig {
  const projectFolder = join(ROOT, 'packages', name);
  const entry = join(projectFolder, types);
  mkdirSync(folder, { recursive: true });
  return ExtractorConfig.prepare({
    configObjectFullPath: undefined,
    packageJsonFullPath: join(projectFolder, 'package.json'),
    configObject: {
      projectFolder,
      mainEntryPointFilePath: entry,
      newlineKind: 'lf',
      compiler: { overrideTsconfig: { compilerOptions: COMPILER_OPTIONS, files: [entry] } },
      apiReport: {
        enabled: true,
        reportFileName: basename(types, '.d.ts'),
        reportFolder: folder,
        reportTempFolder: folder,
        includeForgottenExports: true,
      },
    },
  });
}

/** Writes a report for each entry of each built package, into the folder that `folderOf` gives the package. */
export function writeReports(folderOf: (name: string) => string): void {
  const configs = PACKAGES.flatMap((name) =>
    Object.values(manifestOf(name).exports).flatMap((target) =>
      typeof target === 'string' ? [] : configFor(name, target.import.types, folderOf(name)),
    ),
  );
  // One program for all entries: making it is most of the work.
  const additionalEntryPoints = configs.map((config) => config.mainEntryPointFilePath);
  const compilerState = CompilerState.create(configs[0], { additionalEntryPoints });
  for (const config of configs) {
    Extractor.invoke(config, {
      compilerState,
      localBuild: true,
      messageCallback: (note) => void (note.handled = true),
    });
  }
}

export const reportFolder = (name: string): string => join(ROOT, 'packages', name, 'api');

function readReports(folder: string): string {
  return readdirSync(folder)
    .map((file) => file + readFileSync(join(folder, file), 'utf8').replaceAll('\r', ''))
    .join('');
}

export async function checkApi(): Promise<undefined> {
  const fresh = mkdtempSync(join(tmpdir(), 'legr-api-'));
  try {
    writeReports((name) => join(fresh, name));
    const changed = PACKAGES.filter(
      (name) => readReports(join(fresh, name)) !== readReports(reportFolder(name)),
    );
    return expectNone(
      changed.map((name) => `The API of @legr/${name} changed. If that is meant, run "pnpm api".`),
    );
  } finally {
    rmSync(fresh, { recursive: true });
  }
}
