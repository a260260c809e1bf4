import { on } from 'node:events';
import type { IncomingMessage } from 'node:http';
import { Readable } from 'node:stream';
import { Busboy, type BusboyHeaders, type BusboyInstance } from '@fastify/busboy';
import { Refusal } from './errors';

export interface Upload {
  /** At least one. `name` is a file's name in a form, without any folder. */
  files: { input: Uint8Array; name?: string }[];
  segments?: Uint8Array;
  fields: [name: string, text: string][];
}

const MAX_PARTS = 2000;
export const FORM =
  'A form holds options and one file, optionally with a second one named "segments". With "stack" it may hold several files.';

const malformed = ({ message }: Error): Refusal =>
  new Refusal('INVALID_REQUEST', `The form cannot be read: ${message}.`);

async function readForm(body: AsyncIterable<Buffer>, headers: BusboyHeaders): Promise<Upload> {
  const files: { field: string; name?: string; chunks: Buffer[] }[] = [];
  const fields: Upload['fields'] = [];
  let parser: BusboyInstance | undefined;
  const parsed = new Promise<void>((resolve, reject) => {
    parser = new Busboy({ headers, limits: { parts: MAX_PARTS } }).on('finish', resolve).on('error', reject);
    parser.on('partsLimit', () => reject(new Error(`It has over ${MAX_PARTS} parts`)));
    parser.on('field', (name, text) => fields.push([name, text]));
    parser.on('file', (field, stream: Readable, name) => {
      const chunks: Buffer[] = [];
      files.push({ field, name, chunks });
      stream.on('data', (chunk: Buffer) => chunks.push(chunk)).on('error', reject);
    });
  }).catch(malformed);
  for await (const chunk of body) parser?.write(chunk);
  parser?.end();
  const fault = await parsed;
  if (fault) throw fault;
  const segments = files.filter(({ field }) => field === 'segments');
  const inputs = files.filter(({ field }) => field !== 'segments');
  if (inputs.length === 0 || segments.length > (inputs.length > 1 ? 0 : 1))
    throw new Refusal('INVALID_REQUEST', FORM);
  return {
    files: inputs.map(({ name, chunks }) => ({ input: Buffer.concat(chunks), name })),
    segments: segments[0] && Buffer.concat(segments[0].chunks),
    fields,
  };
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
  const { 'content-encoding': encoding = 'identity', 'content-type': type = '' } = request.headers;
  if (encoding !== 'identity')
    throw new Refusal('INVALID_REQUEST', `Send the file as it is, not with Content-Encoding ${encoding}.`);
  let size = 0;
  async function* body(): AsyncGenerator<Buffer> {
    for await (const [chunk] of on(request, 'data', { signal, close: ['end'] })) {
      onSize((size += chunk.length));
      yield chunk;
    }
  }
  try {
    if (/^multipart\/form-data/i.test(type)) return await readForm(body(), request.headers as BusboyHeaders);
    return { files: [{ input: Buffer.concat(await Readable.from(body()).toArray()) }], fields: [] };
  } catch (error) {
    request.resume();
    throw signal.aborted ? signal.reason : error;
  }
}
