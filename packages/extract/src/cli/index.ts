import { main } from './main';

// A reader such as `head` may leave early, and that is no failure.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') console.error(`legr: cannot write to standard output: ${error.message}`);
  process.exit(error.code === 'EPIPE' ? undefined : 1);
});
// Results still count where nobody reads the messages.
process.stderr.on('error', () => undefined);

process.exitCode = await main(process.argv.slice(2), process);
