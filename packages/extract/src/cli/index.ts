import { createWriteStream, fstatSync } from 'node:fs';
import { main } from './main';

// On a file, `process.stdout` does not notice a write that a full disk cuts short. A file stream does.
// `statOf` says why `bigint` is needed.
const stdout = fstatSync(1, { bigint: true }).isFile()
  ? createWriteStream('', { fd: 1, autoClose: false })
  : process.stdout;
const { stderr } = process;
// A failed write of results is reported by its caller. Results still count where nobody reads the messages.
for (const stream of [stdout, stderr] as NodeJS.EventEmitter[]) stream.on('error', () => undefined);

void main(process.argv.slice(2), {
  stdout,
  stderr,
  get stdin() {
    return process.stdin;
  },
}).then((status) => (process.exitCode = status));
