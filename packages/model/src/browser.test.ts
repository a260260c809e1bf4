import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

test('the inference packages bundle for a browser, without TensorFlow or anything of Node', async () => {
  const root = fileURLToPath(new URL('../../..', import.meta.url));
  const contents = ['model', 'backbone', 'graph', 'refine', 'nn/onnx', 'extract/core'].map(
    (name, i) => `export * as p${i} from '@legr/${name}';`,
  );
  const { metafile } = await build({
    stdin: { contents: contents.join('\n'), resolveDir: root },
    tsconfig: `${root}/tsconfig.json`,
    bundle: true,
    platform: 'browser',
    format: 'esm',
    write: false,
    metafile: true,
  });
  const files = Object.keys(metafile.inputs);
  expect(files.some((file) => file.endsWith('model/src/recognizer.ts'))).toBe(true);
  expect(files.filter((file) => /tensorflow|onnxruntime|sharp/.test(file))).toEqual([]);
});
