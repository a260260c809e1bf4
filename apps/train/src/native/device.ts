import { createRequire } from 'node:module';
import util from 'node:util';
import { InputError } from '@legr/table';

export type Device = 'auto' | 'cpu' | 'gpu';

type NativeTf = typeof import('@tensorflow/tfjs-node-gpu');

/** Call `openDevice` first: TensorFlow reads its settings as it loads. */
export const nativeTf = (): NativeTf => createRequire(import.meta.url)('@tensorflow/tfjs-node-gpu');

/** Loads native TensorFlow as the TensorFlow.js backend, and says what it runs on. */
export async function openDevice(wanted: Device, threads?: number): Promise<string> {
  // A GPU that was asked for and is missing is explained by TensorFlow's own warnings.
  process.env.TF_CPP_MIN_LOG_LEVEL ??= wanted === 'gpu' ? '0' : '2';
  // Every batch has other sizes, which fragment glibc's heap. TensorFlow's own pool is whole again after a step.
  process.env.TF_CPU_ALLOCATOR_USE_BFC ??= 'true';
  if (wanted === 'cpu') process.env.CUDA_VISIBLE_DEVICES = '-1';
  if (threads)
    for (const name of ['TF_NUM_INTRAOP_THREADS', 'OMP_NUM_THREADS']) process.env[name] = String(threads);
  // tfjs-node calls these two, which Node 23 removed.
  Object.assign(util, {
    isNullOrUndefined: (value: unknown) => value === null || value === undefined,
    isArray: Array.isArray,
  });

  let tf: NativeTf;
  try {
    tf = nativeTf();
  } catch (cause) {
    const reason = (cause as Error).message.split('\n')[0];
    throw new InputError(`native TensorFlow did not load; run "legr-train setup" first.\n${reason}`, {
      cause,
    });
  }
  tf.enableProdMode();
  await tf.setBackend('tensorflow');
  const { isUsingGpuDevice, binding } = tf.backend() as unknown as {
    isUsingGpuDevice: boolean;
    binding: { TF_Version: string };
  };
  if (wanted === 'gpu' && !isUsingGpuDevice) {
    throw new InputError(
      `TensorFlow ${binding.TF_Version} found no GPU: the machine has none, its CUDA or cuDNN libraries did not load ` +
        '(any message above names them), or this libtensorflow was built without CUDA',
    );
  }
  return `${isUsingGpuDevice ? 'GPU' : 'CPU'}, TensorFlow ${binding.TF_Version}`;
}
