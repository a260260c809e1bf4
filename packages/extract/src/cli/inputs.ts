import { statSync, type BigIntStats } from 'node:fs';
import { basename, dirname, isAbsolute, join, parse, relative } from 'node:path';
import { onDisk, spell } from '../file-names';
import { readBytes } from '../files';
import { demand } from '../options';
import { recoverAll, walk, type Found } from './folders';
import { identityOf } from './output-files';
import type { Settings } from './settings';
import type { Streams } from './streams';

export const STDIN = '-';

export interface Input {
  path: string;
  /** The path as results and messages give it. */
  name: string;
  /** What came through a pipe. Only this process can read one, and only once. */
  content?: Uint8Array;
  /** The file with its text boxes, or what came through a pipe. */
  segments?: string | Uint8Array;
  /** Why it cannot be read. It fails in its turn, and the rest of the batch goes on. */
  fault?: string;
}

const SEGMENT_ENDINGS = ['.segments.json', '.tsv', '.hocr', '.alto.xml', '.xml', '.json'];

/** Without `bigint`, Node keeps a pipe's status in a shared buffer, and its next import then stops following links. */
export function statOf(path: string): BigIntStats | undefined {
  try {
    return statSync(onDisk(path), { bigint: true });
  } catch {
    return undefined;
  }
}

/** Also a device or a socket, and a path that means another file in another process. */
function isPipe(path: string): boolean {
  const stats = statOf(path);
  const isSpecial = stats !== undefined && !stats.isFile() && !stats.isDirectory();
  return isSpecial || path === STDIN || /^\/(?:dev\/stdin$|dev\/fd\/|proc\/self\/)/.test(path);
}

function readPipe(path: string, streams: Streams): Promise<Uint8Array> {
  demand(path !== STDIN || !streams.stdin.isTTY, 'Standard input is a terminal. Pipe a file into it.');
  return readBytes(path === STDIN ? streams.stdin : path);
}

async function named(path: string, streams: Streams): Promise<Input> {
  const input = { path, name: spell(path) };
  if (!isPipe(path)) return input;
  return readPipe(path, streams).then(
    (content) => ({ ...input, content }),
    (error: Error) => ({ ...input, fault: error.message }),
  );
}

/** Opening a named pipe would wait for a writer that may never come. */
function inFolder({ path, fault }: Found): Input {
  return { path, name: spell(path), fault: isPipe(path) ? 'This is not a regular file.' : fault };
}

/** Looks where `folder` mirrors the input's own subfolder, then in `folder` itself. */
function paired(input: Input, root: string, folder: string): Input {
  if (input.fault || !(input.content || statOf(input.path))) return input;
  const { name, base, dir } = parse(input.path);
  const places = [relative(folder, dir), relative(root, dir), ''].filter(
    (sub) => !sub.startsWith('..') && !isAbsolute(sub),
  );
  const names = SEGMENT_ENDINGS.flatMap((ending) => [base + ending, name + ending]);
  const segments = names
    .flatMap((file) => places.map((sub) => join(folder, sub, file)))
    .find((file) => statOf(file)?.isFile());
  return segments
    ? { ...input, segments }
    : { ...input, fault: `There is no ${spell(name)}.segments.json in ${folder}.` };
}

async function filesAt(
  path: string,
  streams: Streams,
): Promise<{ files: Input[]; others: Found[]; root: string }> {
  if (path === STDIN || !statOf(path)?.isDirectory())
    return { files: [await named(path, streams)], others: [], root: dirname(path) };
  const found = walk(path);
  const files = found.filter(({ advice }) => !advice).map(inFolder);
  if (files.length === 0)
    files.push(
      inFolder({ path, fault: 'The folder holds no PDF, PNG, JPEG, WebP, TIFF, GIF or AVIF file.' }),
    );
  return { files, others: found.filter(({ advice }) => advice), root: path };
}

/** Workbooks and overlays that lie where results go are not the user's documents. */
function remarksOn(others: readonly Found[], { out, outFile }: Settings): string[] {
  const isResult = (path: string): boolean =>
    (outFile !== undefined && identityOf(path) === identityOf(outFile)) ||
    (out !== undefined && /\.(?:xlsx|svg)$/.test(path) && identityOf(dirname(path)) === identityOf(out));
  return others
    .filter(({ path }) => !isResult(path))
    .map(({ path, advice }) => `${spell(path)}: left out. ${advice}`);
}

/** The files that `paths` name or hold, in order, each with its segments file, and a remark on each that is left out. */
export async function listInputs(
  paths: readonly string[],
  settings: Settings,
  streams: Streams,
): Promise<{ inputs: Input[]; leftOut: string[] }> {
  const { segments } = settings;
  const fromStdin = [...paths, segments].filter((path) => path === STDIN);
  demand(fromStdin.length < 2, 'Standard input holds one file, so "-" can be given once.');
  if (segments !== undefined && segments !== STDIN && !statOf(segments))
    throw new Error(`${segments}: No such file or directory.`);
  const places = await Promise.all(recoverAll(paths).map((path) => filesAt(path, streams)));
  const leftOut = remarksOn(
    places.flatMap(({ others }) => others),
    settings,
  );
  const inputs = places.flatMap(({ files }) => files);
  if (segments === undefined) return { inputs, leftOut };
  if (segments !== STDIN && statOf(segments)?.isDirectory())
    return {
      inputs: places.flatMap(({ files, root }) => files.map((file) => paired(file, root, segments))),
      leftOut,
    };
  demand(
    inputs.length === 1,
    `${basename(segments)} holds the boxes of one input. For several, give --segments a folder.`,
  );
  const { content, fault } = await named(segments, streams);
  if (fault) throw new Error(`${segments}: ${fault}`);
  return { inputs: [{ ...inputs[0], segments: content ?? segments }], leftOut };
}
