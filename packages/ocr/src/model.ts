import { initialWeights, readSafetensors, WeightsError, writeSafetensors, type Weights } from '@legr/nn';
import { rareNetwork, type ReaderShape } from './networks';

/** The weights of the spotter and the reader, and what the reader writes. */
export interface OcrModel extends ReaderShape {
  weights: Weights;
}

const FORMAT = 'legr-ocr';
const VERSION = 2;

/** A safetensors file whose metadata holds the format's name, its version and the characters. */
export function writeOcrModel({ alphabet, rare, weights }: OcrModel): Uint8Array {
  const metadata = {
    format: FORMAT,
    version: String(VERSION),
    alphabet: alphabet.join(''),
    rare: rare.join(''),
  };
  return writeSafetensors({ tensors: weights, metadata });
}

/** A file without a rare head gets one of a single class, which writes `�` as its reader's last class does. */
export function readOcrModel(bytes: Uint8Array): OcrModel {
  const { tensors, metadata } = readSafetensors(bytes);
  if (metadata.format !== FORMAT)
    throw new WeightsError("this safetensors file holds no weights for LEGR's OCR");
  if (Number(metadata.version) > VERSION) {
    throw new WeightsError(
      `the weights are in format version ${metadata.version}, newer than ${VERSION}; upgrade LEGR`,
    );
  }
  const width = tensors.get('reader.stem.4.bias')?.shape[0];
  if (!width) throw new WeightsError("the weights lack the OCR's reader");
  const shape = { alphabet: ['', ...metadata.alphabet], rare: [...(metadata.rare || '\uFFFD')], width };
  const blankHead = metadata.rare ? [] : initialWeights(rareNetwork(shape), () => 0);
  return { ...shape, weights: new Map([...tensors, ...blankHead]) };
}
