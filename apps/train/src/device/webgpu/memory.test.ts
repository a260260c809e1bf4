import { Random } from '@legr/table/internal';
import { idleGpu } from '../../testing/idle-gpu';
import { narrowModel, newFolder, tinyConfig, writeTables } from '../../testing/runs';
import { train } from '../../train';
import { openWebGpu } from './open';
import { BufferPool, SLACK } from './pool';

const MB = 2 ** 20;

function poolOf(largest = Infinity) {
  const commands = { submissions: 0, submitQueue: () => commands.submissions++ };
  const create = (size) => ({
    size,
    destroy() {
      // A command that waits to be submitted must not refer to a destroyed buffer.
      expect(this.usedIn).toBeLessThan(commands.submissions);
    },
  });
  return { commands, pool: new BufferPool(create, largest, commands) };
}

test('the pool holds little more than the largest step needs, however the shapes vary', () => {
  const [{ pool, commands }, random] = [poolOf(), new Random(1)];
  let [most, short] = [0, 0];
  for (let step = 0; step < 200; step++) {
    const unit = random.between(1, 40) * MB;
    const sizes = Array.from({ length: 60 }, (_, layer) => Math.round(unit * [1, 1, 4, 0.25][layer % 4]));
    const buffers = sizes.map((size) => pool.acquire(size));
    short += buffers.filter(({ size }, at) => size < sizes[at]).length;
    expect(new Set(buffers).size).toBe(buffers.length);
    most = Math.max(most, pool.numBytesAllocated);
    for (const buffer of buffers) pool.releaseBuffer(Object.assign(buffer, { usedIn: commands.submissions }));
  }
  expect(short).toBe(0);
  expect(most / pool.peakBytesUsed).toBeLessThan(1.15 * SLACK);
});

test('a buffer that waiting commands use is not given out to be written by the host', () => {
  const { pool, commands } = poolOf();
  const buffer = pool.acquire(100);
  pool.releaseBuffer(buffer);
  expect(pool.acquire(100, true)).not.toBe(buffer);
  commands.submitQueue();
  expect(pool.acquire(100, true)).toBe(buffer);
});

test("a tensor past the device's limit is refused", () => {
  expect(() => poolOf(128 * MB).pool.acquire(200 * MB)).toThrow(
    "needs 200 MB, and this GPU's limit is 128 MB",
  );
});

test('running out of memory names the batch size', async () => {
  await openWebGpu(idleGpu(MB));
  const config = tinyConfig(await writeTables(4), { batchSize: 3 });
  const run = train(config, {
    out: newFolder(),
    data: '.',
    workers: 0,
    init: narrowModel(),
    log: () => undefined,
  });
  await expect(run).rejects.toMatchObject({
    name: 'LimitError',
    message: expect.stringContaining('ran out of memory with a batch size of 3'),
  });
});
