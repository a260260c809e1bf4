import { InputError } from '@legr/table';

/** A signal that follows the caller's and also fires after `timeout` seconds, and the function that releases it. */
export function withDeadline(
  outer: AbortSignal | undefined,
  timeout: number | undefined,
): [signal: AbortSignal, release: () => void] {
  const controller = new AbortController();
  const follow = (): void => controller.abort(outer?.reason);
  const expire = (): void =>
    controller.abort(new InputError(`The time limit of ${timeout} s was reached.`, { code: 'TIMED_OUT' }));
  const timer = timeout === undefined ? undefined : setTimeout(expire, timeout * 1000);
  if (outer?.aborted) follow();
  // AbortSignal.any would keep a reference for each call on a signal that a service uses for its whole life.
  outer?.addEventListener('abort', follow);
  const release = (): void => {
    clearTimeout(timer);
    outer?.removeEventListener('abort', follow);
  };
  return [controller.signal, release];
}

/** Settles as `work` does, or rejects as soon as `signal` fires, without waiting for the step that is under way. */
export function untilAborted<T>(work: Promise<T>, signal?: AbortSignal): Promise<T> {
  if (!signal) return work;
  return new Promise((resolve, reject) => {
    const stop = (): void => reject(signal.reason);
    if (signal.aborted) stop();
    signal.addEventListener('abort', stop);
    void work.then(resolve, reject).finally(() => signal.removeEventListener('abort', stop));
  });
}
