import { readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';

function read(path: string): string {
  try {
    return readFileSync(path, 'utf8');
  } catch {
    return '';
  }
}

/** The least CPU quota of this process's control groups and their parents, in cores. `root` stands for `/`. */
export function cpuQuota(root = '/'): number {
  // A line is ID:CONTROLLERS:PATH. Version 2 of the groups names no controllers.
  const groups = read(join(root, 'proc/self/cgroup')).matchAll(/^\d+:(|(?:.*,)?cpu(?:,.*?)?):(\/.*)$/gm);
  const quotas = [...groups].flatMap(([, controllers, path]) =>
    path.split('/').map((_, depth, parts) => {
      const folder = join(root, 'sys/fs/cgroup', controllers, ...parts.slice(0, depth + 1));
      const files = controllers ? ['cpu.cfs_quota_us', 'cpu.cfs_period_us'] : ['cpu.max'];
      const [quota, period] = files.flatMap((file) => read(join(folder, file)).split(' ')).map(Number);
      return quota / period;
    }),
  );
  return Math.min(...quotas.filter((quota) => quota > 0));
}

/** The cores that this process may keep busy. Node 20 does not count a container's CPU quota in. */
export function usableCores(): number {
  return Math.min(availableParallelism(), Math.ceil(cpuQuota()));
}
