import { createRunner, type Runner } from './job';
import type { Assignment } from './pool';

let runner: Runner | undefined;

process.on('message', async ({ setup, task }: Assignment) => {
  runner ??= createRunner(setup);
  // If the batch has gone meanwhile, nobody waits for the outcome.
  process.send?.(await runner.run(task), undefined, undefined, () => undefined);
});
process.on('disconnect', () => process.exit());
