import { readNamed } from '../files';
import type { Job } from './types';

/** The job with the content of its input and segments in place of their paths, for a worker on another machine. */
export async function withBytes(job: Job): Promise<Job> {
  return {
    ...job,
    input: await readNamed(job.input),
    segments: job.segments && (await readNamed(job.segments)),
  };
}
