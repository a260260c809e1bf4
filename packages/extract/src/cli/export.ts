import { exportOnnx } from '@legr/model';
import { readShippedWeights } from '@legr/model/node';
import { readBytes } from '../files';
import { demand } from '../options';
import { identityOf, writeAtomically } from './output-files';
import type { Streams } from './streams';

export interface ExportFlags {
  out?: string;
  model?: string;
  finder?: boolean;
}

export async function runExport(flags: ExportFlags, { stderr }: Streams): Promise<number> {
  const { model, finder } = flags;
  const name = finder ? 'finder' : 'recognizer';
  const { out = `legr-${name}.onnx` } = flags;
  demand(!(model && finder), '--model and --finder both name the weights. Give one of them.');
  demand(!model || identityOf(model) !== identityOf(out), '--out would overwrite the weights.');
  let onnx: Uint8Array;
  try {
    onnx = exportOnnx(await (model === undefined ? readShippedWeights(name) : readBytes(model)));
  } catch (cause) {
    throw new Error(`${model ?? name}: ${(cause as Error).message}`, { cause });
  }
  writeAtomically(out, onnx);
  stderr.write(`Wrote ${out}\n`);
  return 0;
}
