/** A custom backbone, trained for a few steps and benchmarked beside Swin. */
import type { Backbone } from '@legr/backbone';
import type { Tensor } from '@legr/nn';
import { compare } from './shared/compare';

const WIDTH = 8;

/** A small convolutional network. Any backbone gives two maps, at strides 4 and 32. */
const convolutions: Backbone = (nn, image) => {
  const { ops } = nn;
  const shrink = (name: string, map: Tensor, stride: number): Tensor => {
    const patches = nn.linear(`${name}.patches`, ops.fold(ops.pad(map, stride), stride), WIDTH);
    return nn.norm(`${name}.norm`, ops.relu(nn.depthwise(`${name}.mix`, patches, 3)));
  };
  const fine = shrink('fine', image, 4); // [B, H/4, W/4, WIDTH]
  return { fine, coarse: shrink('coarse', fine, 8) }; // [B, H/32, W/32, WIDTH]
};

await compare({ Swin: {}, convolutions: { backbone: convolutions } });
