import { nameResults } from './names';

test('names take as many folders as they need', () => {
  expect(nameResults(['/2023/a/x.pdf', '/2024/a/x.pdf', '/b/x.png', '/b/y.v2.png'], [], false)).toEqual([
    '2023_a_x.pdf',
    '2024_a_x.pdf',
    'b_x.png',
    'y.v2',
  ]);
});

test('names differ on every file system, and fit it', () => {
  const long = '表'.repeat(83);
  const paths = [
    '/a/X.pdf',
    '/a/x.pdf',
    '/a/\u00e9.pdf',
    '/a/e\u0301.pdf',
    '/a_x.pdf.png',
    `/a/${long}.pdf`,
    `/b/${long}.pdf`,
  ];
  const names = nameResults(paths, [], true);
  expect(new Set(names.map((name) => name.normalize().toLowerCase())).size).toBe(paths.length);
  expect(Math.max(...names.map((name) => Buffer.byteLength(name)))).toBeLessThanOrEqual(230);
});
