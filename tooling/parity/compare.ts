/** Holds our Swin to timm's and our RoIAlign to torchvision's, on what reference.py wrote into a folder. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fromTimm, swin } from '@legr/backbone';
import { IMAGE_INPUT_SPECS, planRoi, roiAlign, type RoiSamples } from '@legr/graph';
import { PRESETS } from '@legr/model';
import { nodeRuntime } from '@legr/model/node';
import { readSafetensors, type NdArray, type Network, type Weights } from '@legr/nn';

const TOLERANCE = 1e-4;

const read = (name: string): Uint8Array => readFileSync(join(process.argv[2], `${name}.safetensors`));
const reference = Object.fromEntries(readSafetensors(read('reference')).tensors);

async function compare(network: Network, weights: Weights, inputs: Record<string, NdArray>): Promise<void> {
  const session = await nodeRuntime()(network, weights);
  for (const [name, { data }] of Object.entries(await session.run(inputs))) {
    const wanted = reference[name].data;
    const error = wanted.reduce((most, value, at) => Math.max(most, Math.abs(value - data[at])), 0);
    const agrees = error <= TOLERANCE && data.length === wanted.length;
    console.log(
      `${name.padEnd(9)} largest difference ${error.toExponential(1)}  ${agrees ? 'ok' : 'FAILED'}`,
    );
    if (!agrees) process.exitCode = 1;
  }
  await session.close();
}

function compareSwin(): Promise<void> {
  const network: Network = {
    inputs: { image: IMAGE_INPUT_SPECS.image },
    forward(nn, { image }) {
      const levels = swin(nn.in('swin'), image, PRESETS.paper.backbone.swin);
      return Object.fromEntries(levels.map((level, index) => [`C${index + 1}`, level]));
    },
  };
  return compare(network, fromTimm(read('swin')), { image: reference.ink });
}

function compareRoiAlign(): Promise<void> {
  const { map, boxes, RoIAlign } = reference;
  const [, height, width] = map.shape;
  const samples: RoiSamples = { index: [], weight: [] };
  for (let at = 0; at < boxes.data.length; at += 5) {
    const [image, x0, y0, x1, y1] = boxes.data.subarray(at, at + 5);
    planRoi(samples, [x0, y0, x1, y1], RoIAlign.shape[1], { width, height, offset: image * width * height });
  }
  const { roiIndex, roiWeight } = IMAGE_INPUT_SPECS;
  const network: Network = {
    inputs: { map: { type: 'float32', shape: map.shape }, roiIndex, roiWeight },
    forward: (nn, inputs) => ({ RoIAlign: roiAlign(nn.ops, inputs.map, inputs.roiIndex, inputs.roiWeight) }),
  };
  const bins = samples.index.length / 4;
  return compare(network, new Map(), {
    map,
    roiIndex: { shape: [bins, 4], data: Int32Array.from(samples.index) },
    roiWeight: { shape: [bins, 1, 4], data: Float32Array.from(samples.weight) },
  });
}

await compareSwin();
await compareRoiAlign();
