import { fileURLToPath } from 'node:url';
import { runInNewContext } from 'node:vm';
import { buildSync } from 'esbuild';

test('bundles for a browser in under 300 KB, even unminified, and runs without Node', () => {
  const [bundle] = buildSync({
    entryPoints: [fileURLToPath(new URL('index.ts', import.meta.url))],
    bundle: true,
    platform: 'browser',
    globalName: 'metrics',
    write: false,
  }).outputFiles;
  expect(bundle.contents.length).toBeLessThan(300_000);
  const call = 'metrics.teds("<table><td>&pi;r", "<table><td>πd")';
  expect(runInNewContext(`${bundle.text};${call}`, { atob })).toBe(0.5);
});
