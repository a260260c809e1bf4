import type { Layers, Tensor } from '@legr/nn';
import { lkpan, type LkpanConfig } from './lkpan';
import { swin, type SwinConfig } from './swin';

export interface FeatureMaps {
  /** F, `[B, ⌈H/4⌉, ⌈W/4⌉, any]`: what RoIAlign reads. */
  fine: Tensor;
  /** C4, `[B, ⌈H/32⌉, ⌈W/32⌉, any]`: what cross-attention reads. */
  coarse: Tensor;
}

/** The image stage. The image is `[B, H, W, 1]` of any size, with 0 for paper and 1 for ink. */
export type Backbone = (nn: Layers, image: Tensor) => FeatureMaps;

export interface BackboneConfig {
  swin: SwinConfig;
  neck: LkpanConfig;
}

/** The paper's backbone: a Swin Transformer under an LKPAN neck. */
export function swinLkpan(config: BackboneConfig): Backbone {
  return (nn, image) => {
    const levels = swin(nn.in('swin'), image, config.swin);
    return { fine: lkpan(nn.in('neck'), levels, config.neck), coarse: levels[3] };
  };
}
