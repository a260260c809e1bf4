import type { EventEmitter } from 'node:events';
import { StackWriter, type Content, type Job, type Outcome } from '@legr/extract/jobs';
import type { FastifyReply, FastifyRequest } from 'fastify';
import type { Engine } from '../engine';
import type { Admission, Limits, Ticket } from './admission';
import { Refusal } from './errors';
import { MEDIA_TYPES } from './media-types';
import type { Load, Metrics } from './metrics';
import { parseParameters } from './parameters';
import { resultHeaders } from './result-headers';
import { FORM, readUpload, type Upload } from './upload';

/** `POST /extract`. */
export class ExtractRoute {
  /** Jobs that the engine has. */
  private submitted = 0;

  constructor(
    private readonly engine: Engine,
    private readonly admission: Admission,
    private readonly limits: Limits,
    private readonly metrics: Metrics,
  ) {}

  get load(): Load {
    const running = Math.min(this.submitted, this.engine.size);
    return { running, waiting: Math.max(0, this.admission.open - running) };
  }

  async handle(request: FastifyRequest, reply: FastifyReply): Promise<FastifyReply> {
    const { timeout } = this.limits;
    const query = [...new URL(request.url, 'http://localhost').searchParams];
    // A form may hold more options, so the query of one cannot be judged before it has arrived.
    if (!request.headers['content-type']?.includes('multipart')) parseParameters(query, timeout);

    const ticket = this.admission.admit();
    const hungUp = new AbortController();
    // A pipelined request's reply has no socket yet, and is not told when the connection closes.
    const ends: EventEmitter[] = [reply.raw, request.socket];
    const end = (): void => {
      if (!ends.length) return;
      for (const emitter of ends.splice(0)) emitter.off('close', end);
      ticket.release();
      if (!reply.raw.writableFinished) hungUp.abort();
    };
    for (const emitter of ends) emitter.on('close', end);
    const { files, segments, fields } = await this.receive(request, reply, ticket, hungUp.signal);
    const { source, ...settings } = parseParameters([...query, ...fields], timeout);
    const { stack, format } = settings.recipe;
    if (files.length > 1 && !stack) throw new Refusal('INVALID_REQUEST', FORM);
    const jobs = files.map(({ input, name }): Job => ({
      ...settings,
      input,
      segments,
      source: (files.length === 1 && source) || name || 'upload',
      output: stack ? 'tables' : 'document',
    }));

    this.submitted++;
    const { pieces, outcomes } = await this.perform(jobs, hungUp.signal).finally(() => this.submitted--);
    // A client that never reads its reply must not keep its ticket.
    reply.raw.setTimeout(timeout * 1000, () => reply.raw.destroy());
    return reply
      .type(MEDIA_TYPES[format])
      .headers(resultHeaders(outcomes))
      .send(Buffer.concat(pieces.map((piece) => Buffer.from(piece))));
  }

  /** The files of a stack go one after another, since a request has one place among the workers. */
  private async perform(
    jobs: Job[],
    signal: AbortSignal,
  ): Promise<{ pieces: Content[]; outcomes: Outcome[] }> {
    const { recipe } = jobs[0];
    const stack = recipe.stack ? new StackWriter(recipe) : undefined;
    const outcomes: Outcome[] = [];
    for (const job of jobs) {
      const outcome = await this.engine.run(job, signal);
      if (outcome.error) throw new Refusal(outcome.error.code, outcome.error.message);
      this.metrics.pages.inc(outcome.pageCount);
      this.metrics.tables.inc(outcome.tableCount);
      stack?.add(outcome);
      outcomes.push({ ...outcome, result: undefined });
    }
    return { pieces: stack ? [...stack.write()] : [outcomes[0].content ?? ''], outcomes };
  }

  private async receive(
    { raw, headers }: FastifyRequest,
    reply: FastifyReply,
    ticket: Ticket,
    hungUp: AbortSignal,
  ): Promise<Upload> {
    ticket.reserve(Number(headers['content-length'] ?? 0));
    if (headers.expect) reply.raw.writeContinue();
    const { timeout } = this.limits;
    const stop = new AbortController();
    const late = (): void =>
      stop.abort(new Refusal('UPLOAD_TIMED_OUT', `The upload took more than the limit of ${timeout} s.`));
    const timer = setTimeout(late, timeout * 1000);
    hungUp.addEventListener('abort', () => stop.abort());
    const upload = await readUpload(raw, ticket.reserve, stop.signal).finally(() => clearTimeout(timer));
    if (upload.files.every(({ input }) => input.length > 0)) return upload;
    throw new Refusal('INVALID_REQUEST', 'The file is empty. Send its content as the body or in a form.');
  }
}
