import { elementCount, type NdArray } from './ops';
import { WeightsError, type Weights } from './runtime';

export interface TensorFile {
  tensors: Weights;
  metadata: Record<string, string>;
}

interface Entry {
  dtype: string;
  shape: number[];
  data_offsets: [number, number];
}

const LENGTH_BYTES = 8;
const ELEMENT_BYTES: Record<string, number | undefined> = { F32: 4, F16: 2 };

/** Writes float32 tensors in the safetensors format. */
export function writeSafetensors({ tensors, metadata }: TensorFile): Uint8Array {
  const entries: Record<string, Entry> = {};
  let size = 0;
  for (const [name, { shape, data }] of tensors) {
    entries[name] = { dtype: 'F32', shape: [...shape], data_offsets: [size, (size += data.byteLength)] };
  }
  const header = new TextEncoder().encode(JSON.stringify({ __metadata__: metadata, ...entries }));
  const start = LENGTH_BYTES + Math.ceil(header.length / 8) * 8;
  const bytes = new Uint8Array(start + size).fill(0x20, LENGTH_BYTES, start);
  new DataView(bytes.buffer).setBigUint64(0, BigInt(start - LENGTH_BYTES), true);
  bytes.set(header, LENGTH_BYTES);
  for (const [name, { data }] of tensors) {
    new Float32Array(bytes.buffer, start + entries[name].data_offsets[0], data.length).set(data);
  }
  return bytes;
}

/** Reads the tensors of a safetensors file as float32. Integer ones, which hold no learned values, are passed over. */
export function readSafetensors(bytes: Uint8Array): TensorFile {
  const { header, start } = readHeader(bytes);
  const { __metadata__: metadata = {}, ...entries } = header;
  const tensors = new Map<string, NdArray<Float32Array>>();
  for (const [name, entry] of Object.entries(entries as Record<string, Entry | null>)) {
    if (!Array.isArray(entry?.shape) || !Array.isArray(entry.data_offsets)) {
      throw new WeightsError(`not a safetensors file: ${name} has no shape or place`);
    }
    if (/^[IU]\d|^BOOL/.test(entry.dtype)) continue;
    const size = ELEMENT_BYTES[entry.dtype];
    if (!size) throw new WeightsError(`${name} is stored as ${entry.dtype}; save it as F32 or F16`);
    const [from, to] = entry.data_offsets;
    if (start + to > bytes.length)
      throw new WeightsError(`the file is truncated: it ends before ${name} does`);
    if (from < 0 || to - from !== size * elementCount(entry.shape)) {
      throw new WeightsError(`the size of ${name} does not fit its shape`);
    }
    // The copy aligns the floats, which the format does not promise.
    const { buffer } = new Uint8Array(bytes.subarray(start + from, start + to));
    const data = size === 4 ? new Float32Array(buffer) : widen(new Uint16Array(buffer));
    tensors.set(name, { shape: entry.shape, data });
  }
  return { tensors, metadata: metadata as Record<string, string> };
}

/** Half precision to single: the fields move to their places, and the product mends the exponent's bias. */
function widen(halves: Uint16Array): Float32Array {
  const bits = new Int32Array(halves.length);
  const singles = new Float32Array(bits.buffer);
  for (let at = 0; at < halves.length; at++) {
    bits[at] = ((halves[at] & 0x8000) << 16) | ((halves[at] & 0x7fff) << 13);
    singles[at] *= 2 ** (127 - 15);
  }
  return singles;
}

function readHeader(bytes: Uint8Array): { header: Record<string, unknown>; start: number } {
  if (bytes[LENGTH_BYTES] !== '{'.charCodeAt(0)) throw new WeightsError('not a safetensors file');
  const start = LENGTH_BYTES + Number(new DataView(bytes.buffer, bytes.byteOffset).getBigUint64(0, true));
  try {
    return { header: JSON.parse(new TextDecoder().decode(bytes.subarray(LENGTH_BYTES, start))), start };
  } catch (cause) {
    throw new WeightsError('the safetensors header is damaged or truncated', { cause });
  }
}
