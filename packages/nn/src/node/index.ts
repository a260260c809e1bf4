import { createRequire } from 'node:module';
import { runInThisContext } from 'node:vm';
import { isMainThread } from 'node:worker_threads';
import { InputError } from '@legr/table';
import { onnxRuntime } from '../onnx';
import type { Runtime } from '../runtime';
import { usableCores } from './cores';
import type { OwnProcess } from './own-process';

export { usableCores };

const load = createRequire(import.meta.url);
/** onnxruntime-node in the repository, and its copy once packed: see scripts/onnxruntime.js. */
const NATIVE = '#onnxruntime';

/**
 * ONNX Runtime's native build, on the CPU and without its telemetry. The default is every core up to four: the networks
 * are too small for more.
 */
export function nodeRuntime(threads = Math.min(4, usableCores())): Runtime {
  const options = {
    intraOpNumThreads: threads,
    // Every input has its own shapes, so remembered allocation plans would only pile up.
    enableMemPattern: false,
    // Threads that spin between the short operations cost more CPU time than the operations do.
    extra: { session: { intra_op: { allow_spinning: '0' } } },
  };
  if (!turnTelemetryOff()) return async (...model) => onnxRuntime(await ownProcess(), options)(...model);
  try {
    return onnxRuntime(load(NATIVE) as typeof import('onnxruntime-node'), options);
  } catch (cause) {
    return refusePlatform(cause as Error);
  }
}

/**
 * ONNX Runtime stores a device id and posts events, unless the process's own environment forbids it. That is out of
 * reach, and this gives false, where `process.env` is a copy: in a worker thread, or once a program has replaced it.
 */
function turnTelemetryOff(): boolean {
  // A test runner's sandbox has a copy of `process`.
  const { env } = runInThisContext('process') as { env: Record<string, unknown> };
  env.ORT_DISABLE_TELEMETRY = 1;
  // A plain object would keep the number.
  return isMainThread && env.ORT_DISABLE_TELEMETRY === '1';
}

let shared: OwnProcess | undefined;

async function ownProcess(): Promise<OwnProcess> {
  const { OwnProcess } = await import('./own-process');
  if (!shared?.isRunning)
    shared = new OwnProcess(load.resolve('#host'), { ...process.env, ORT_DISABLE_TELEMETRY: '1' });
  await shared.call('load', load.resolve(NATIVE)).catch(refusePlatform);
  return shared;
}

function refusePlatform(cause: Error): never {
  throw new InputError(
    `ONNX Runtime did not load on ${process.platform} ${process.arch}. It has builds for Linux with glibc 2.28 or ` +
      "later and for Windows with Microsoft's Visual C++ Redistributable, on x64 and arm64, and for Macs with Apple " +
      `silicon. On an Intel Mac or on Alpine, run LEGR in a Debian container. (${cause.message.split('\n')[0]})`,
    { cause, code: 'UNSUPPORTED_PLATFORM' },
  );
}
