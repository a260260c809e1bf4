import { Finder, readModel, Recognizer } from '@legr/model';
import finderUrl from '@legr/model/weights/finder.safetensors?url';
import recognizerUrl from '@legr/model/weights/recognizer.safetensors?url';
import { onnxRuntime } from '@legr/nn/onnx';
import * as ort from 'onnxruntime-web/wasm';

// Threads need response headers that a static host may not send.
ort.env.wasm.numThreads = 1;
const runtime = onnxRuntime(ort);

async function download(url: string): Promise<Blob> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`The model did not load: ${response.url} answered ${response.status}.`);
  return response.blob();
}

const bytesOf = async (blob: Blob): Promise<Uint8Array> => new Uint8Array(await blob.arrayBuffer());

export async function loadFinder(): Promise<Finder> {
  return new Finder(readModel(await bytesOf(await download(finderUrl)), 'finder'), runtime);
}

/** Without `weights`, the shipped ones. */
export async function loadRecognizer(weights?: Blob): Promise<Recognizer> {
  const bytes = await bytesOf(weights ?? (await download(recognizerUrl)));
  const recognizer = new Recognizer(readModel(bytes, 'recognizer'), runtime);
  await recognizer.warmUp();
  return recognizer;
}
