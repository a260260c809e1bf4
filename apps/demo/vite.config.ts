import { cp } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { basename, dirname, join } from 'node:path';
import { defineConfig, type Plugin } from 'vite';

/** The folder of a package, as the package in the folder `from` finds it. */
function packageFolder(name: string, from: string): string {
  return dirname(createRequire(join(from, 'package.json')).resolve(`${name}/package.json`));
}

/** pdf.js and Tesseract fetch these by name while they run, so the bundler cannot see them. */
function runtimeFiles(): Plugin {
  const documents = packageFolder('@legr/documents', import.meta.dirname);
  const [pdfjs, tesseract, english] = ['pdfjs-dist', 'tesseract.js', '@tesseract.js-data/eng'].map((name) =>
    packageFolder(name, documents),
  );
  const core = packageFolder('tesseract.js-core', tesseract);
  const folders = {
    pdfjs: ['cmaps', 'standard_fonts', 'wasm', 'LICENSE'].map((name) => join(pdfjs, name)),
    ocr: [
      join(tesseract, 'dist/worker.min.js'),
      join(english, '4.0.0_best_int/eng.traineddata.gz'),
      join(core, 'LICENSE'),
      // The ONNX runtime needs SIMD too, so the build without it would never be used.
      ...['simd', 'relaxedsimd'].map((build) => join(core, `tesseract-core-${build}-lstm.wasm.js`)),
    ],
  };
  return {
    name: 'runtime-files',
    async writeBundle({ dir = 'dist' }) {
      for (const [folder, paths] of Object.entries(folders)) {
        for (const path of paths) await cp(path, join(dir, folder, basename(path)), { recursive: true });
      }
    },
  };
}

export default defineConfig({
  base: './',
  plugins: [runtimeFiles()],
  worker: { format: 'es' },
  build: {
    // The page's security policy allows no `data:` addresses.
    assetsInlineLimit: 0,
    chunkSizeWarningLimit: 1500,
    reportCompressedSize: false,
    rolldownOptions: { checks: { pluginTimings: false } },
  },
});
