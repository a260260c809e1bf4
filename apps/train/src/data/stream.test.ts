import { Random } from '@legr/table/internal';
import { take } from '../testing/runs';
import { shuffledForever } from './stream';

function counting(count, size, seed = 1) {
  const seen = { passes: 0, read: 0 };
  async function* read() {
    seen.passes++;
    for (let item = 0; item < count; item++, seen.read++) yield item;
  }
  return { seen, stream: shuffledForever('numbers', read, size, new Random(seed)) };
}

test('a set that fits the buffer is read once, and each pass is a new order of all of it', async () => {
  const { seen, stream } = counting(20, 50);
  const items = await take(stream, 40);
  const passes = [items.slice(0, 20), items.slice(20)];
  for (const pass of passes) expect(pass.toSorted((a, b) => a - b)).toEqual([...Array(20).keys()]);
  expect(passes[0]).not.toEqual(passes[1]);
  expect(seen.passes).toBe(1);
});

test('a larger set is streamed, no further ahead than the buffer, and none of it is starved', async () => {
  const { seen, stream } = counting(100, 10);
  const items = await take(stream, 1000);
  expect(seen.read).toBeLessThanOrEqual(1010);
  for (let item = 0; item < 100; item++) expect(items.filter((it) => it === item).length).toBeGreaterThan(8);
  expect(await take(counting(100, 10).stream, 1000)).toEqual(items);
  expect(await take(counting(100, 10, 2).stream, 1000)).not.toEqual(items);
});

test('an empty set is refused', async () => {
  await expect(counting(0, 10).stream.next()).rejects.toThrow('numbers has nothing to train on');
});
