import { on } from 'node:events';
import type { IncomingMessage } from 'node:http';
import type { Readable } from 'node:stream';
import { Busboy, type BusboyHeaders } from '@fastify/busboy';
import { Refusal } from './errors';

export interface Upload {
  /** At least one. `name` is a file's name in a form, without any folder. */
  files: { input: Uint8Array; name?: string }[];
  segments?: Uint8Array;
  fields: [name: string, text: string][];
}

/** Takes a body piece by piece. */
interface Sink {
  write(chunk: Buffer): void;
  end(): Promise<Upload>;
}

const MAX_PARTS = 2000;
export const FORM =
  'A form holds options and one file, optionally with a second one named "segments". With "stack" it may hold several files.';

function wholeBody(): Sink {
  const chunks: Buffer[] = [];
  return {
    write: (chunk) => void chunks.push(chunk),
    end: async () => ({ files: [{ input: Buffer.concat(chunks) }], fields: [] }),
  };
}

function form(headers: BusboyHeaders): Sink {
  const files: { field: string; name?: string; chunks: Buffer[] }[] = [];
  const fields: Upload['fields'] = [];
  const parser = new Busboy({ headers, limits: { parts: MAX_PARTS } });
  const parsed = new Promise<Error | undefined>((resolve) => {
    parser.on('finish', () => resolve(undefined)).on('error', resolve);
    parser.on('partsLimit', () => resolve(new Error(`It has over ${MAX_PARTS} parts`)));
    parser.on('field', (name, text) => fields.push([name, text]));
    parser.on('file', (field, stream: Readable, name) => {
      const chunks: Buffer[] = [];
      files.push({ field, name, chunks });
      stream.on('data', (chunk: Buffer) => chunks.push(chunk)).on('error', resolve);
    });
  });
  return {
    write: (chunk) => void parser.write(chunk),
    async end() {
      parser.end();
      const fault = await parsed;
      if (fault) throw malformed(fault);
      const segments = files.filter(({ field }) => field === 'segments');
      const inputs = files.filter(({ field }) => field !== 'segments');
      if (inputs.length === 0 || segments.length > (inputs.length > 1 ? 0 : 1))
        throw new Refusal('INVALID_REQUEST', FORM);
      return {
        files: inputs.map(({ name, chunks }) => ({ input: Buffer.concat(chunks), name })),
        segments: segments[0] && Buffer.concat(segments[0].chunks),
        fields,
      };
    },
  };
}

const malformed = ({ message }: Error): Refusal =>
  new Refusal('INVALID_REQUEST', `The form cannot be read: ${message}.`);

function sinkFor({ headers }: IncomingMessage): Sink {
  const { 'content-encoding': encoding = 'identity', 'content-type': type = '' } = headers;
  if (encoding !== 'identity')
    throw new Refusal('INVALID_REQUEST', `Send the file as it is, not with Content-Encoding ${encoding}.`);
  try {
    return /^multipart\/form-data/i.test(type) ? form(headers as BusboyHeaders) : wholeBody();
  } catch (error) {
    throw malformed(error as Error);
  }
}

/**
 * Reads a request's body into memory: the file itself, or a form. `onSize` is told the bytes so far, and may throw. After
 * a failure the rest of the body is discarded and not cut off, since many clients read no reply until they have sent it all.
 */
export async function readUpload(
  request: IncomingMessage,
  onSize: (bytes: number) => void,
  signal: AbortSignal,
): Promise<Upload> {
  const sink = sinkFor(request);
  let size = 0;
  try {
    for await (const [chunk] of on(request, 'data', { signal, close: ['end'] })) {
      onSize((size += chunk.length));
      sink.write(chunk);
    }
  } catch (error) {
    request.resume();
    throw signal.aborted ? signal.reason : error;
  }
  return sink.end();
}
