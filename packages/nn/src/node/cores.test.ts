import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { cpuQuota } from './cores';

const V1 = '4:memory:/docker/a\n3:cpuset:/\n2:cpu,cpuacct:/docker/a\n0::/\n';
const v1 = (quota: number) => ({
  'cpu,cpuacct/cpu.cfs_quota_us': `${quota}\n`,
  'cpu,cpuacct/cpu.cfs_period_us': '100000\n',
});

test.each([
  ['a container', '0::/\n', { 'cpu.max': '200000 100000\n' }, 2],
  ['a container without a quota', '0::/\n', { 'cpu.max': 'max 100000\n' }, Infinity],
  ['a service in a slice', '0::/a/b\n', { 'a/cpu.max': '50000 100000', 'a/b/cpu.max': '300000 100000' }, 0.5],
  ['a container of version 1', V1, v1(150_000), 1.5],
  ['version 1 without a quota', V1, v1(-1), Infinity],
  ['a system without control groups', '', {}, Infinity],
])('the CPU quota of %s', (_, groups, files, cores) => {
  const root = mkdtempSync(join(tmpdir(), 'legr-'));
  const write = (path: string, text: string) => {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text);
  };
  write('proc/self/cgroup', groups);
  for (const [path, text] of Object.entries(files)) write(`sys/fs/cgroup/${path}`, text);
  expect(cpuQuota(root)).toBe(cores);
  rmSync(root, { recursive: true });
});
