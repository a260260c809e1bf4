import { readFileSync } from 'node:fs';
import { parseResult, toJson, toRows } from './internal';

const stored = readFileSync(new URL('testing/result-v1.json', import.meta.url), 'utf8');
const compact = JSON.stringify(JSON.parse(stored));

test('a version 1 file opens, and is written back with all it held', () => {
  const result = parseResult(stored);
  expect(toRows(result.tables[0])).toEqual([
    ['Sales', ''],
    ['007', ''],
  ]);
  expect(JSON.parse(toJson(result))).toEqual(JSON.parse(stored));
});

test('a byte order mark, CRLF and unknown fields do no harm', () => {
  const saved = `\ufeff${JSON.stringify({ ...JSON.parse(stored), later: 1 }, null, 2).replaceAll('\n', '\r\n')}`;
  expect(parseResult(saved)).toEqual({ ...parseResult(stored), later: 1 });
  expect(parseResult(new TextEncoder().encode(saved))).toEqual(parseResult(saved));
});

test.each([
  ['{"version":2}', 'format version 2'],
  ['', 'not JSON'],
  ['null', 'not a LEGR result'],
  [compact.replace('"text":"007"', '"text":7'), 'segments.1.text'],
  [compact.replace('[40,10,70,20]', '[70,10,40,20]'), 'segments.0.box'],
  [
    compact.replace('"segments":[1]', '"segments":[2]'),
    'table 1: the cell at row 1, column 0 names segment 2',
  ],
  [compact.replace('"colSpan":2', '"colSpan":1'), 'no cell covers row 0, column 1'],
  [compact.replace('"rows":2', '"rows":1e9'), 'limit'],
])('refusal %#', (json, message) => {
  expect(() => parseResult(json)).toThrow(message);
});
