import type { Runner } from '../jobs';
import type { Streams } from './streams';

/** What the command takes from `@legr/server`, which imports this package and so cannot be a dependency of it. */
interface ServerPackage {
  runServe(args: string[], streams: Streams): Promise<number>;
  runWorker(args: string[], streams: Streams): Promise<number>;
  runMcp(args: string[], streams: Streams): Promise<number>;
  connectQueue(
    url: string,
    options: { model?: string; jobs?: number; say(message: string): void },
  ): Promise<Runner>;
}

const NAME = '@legr/server';

/** `feature` is what the user asked for, such as `legr serve`. */
export async function loadServerPackage(feature: string): Promise<ServerPackage> {
  try {
    return await import(NAME);
  } catch (cause) {
    const { code, message } = cause as NodeJS.ErrnoException;
    if (code !== 'ERR_MODULE_NOT_FOUND' || !message.includes(`'${NAME}'`)) throw cause;
    throw new Error(`${feature} needs the package ${NAME}. Install it beside this one: npm install ${NAME}`, {
      cause,
    });
  }
}
