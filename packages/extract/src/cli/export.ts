import { exportOnnx } from '@legr/model';
import { readShippedWeights } from '@legr/model/node';
import { readBytes } from '../files';
import { identityOf, writeAtomically } from './output-files';
import { write, type Streams } from './streams';
import { parseFlags, UsageError } from './usage';

export async function runExport(args: string[], { stderr }: Streams): Promise<number> {
  const { values, positionals } = parseFlags(args, {
    out: { type: 'string', short: 'o' },
    model: { type: 'string' },
    finder: { type: 'boolean' },
  });
  const { model, finder } = values;
  const name = finder ? 'finder' : 'recognizer';
  const { out = `legr-${name}.onnx` } = values;
  if (positionals.length > 0)
    throw new UsageError('Name the file to write with --out, and the weights with --model.');
  if (model && finder) throw new UsageError('--model and --finder both name the weights. Give one of them.');
  if (model && identityOf(model) === identityOf(out))
    throw new UsageError('--out would overwrite the weights.');
  let onnx: Uint8Array;
  try {
    onnx = exportOnnx(await (model === undefined ? readShippedWeights(name) : readBytes(model)));
  } catch (cause) {
    throw new Error(`${model ?? name}: ${(cause as Error).message}`, { cause });
  }
  writeAtomically(out, onnx);
  await write(stderr, `Wrote ${out}\n`);
  return 0;
}
