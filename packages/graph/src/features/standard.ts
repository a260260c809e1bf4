import { columnFeature } from './column';
import type { Feature } from './feature';
import { graphicsFeature } from './graphics';
import { boxFeature } from './node';
import { orderFeature, orderPairFeature } from './order';
import { pageTextFeature } from './page-text';
import { pairFeature } from './pair';
import { positionFeature } from './position';
import { ruledFeature, ruledPairFeature } from './ruled';
import { stackFeature } from './stack';
import { styleFeature, stylePairFeature } from './style';
import { textFeature, textKindFeature } from './text';
import { titleFeature } from './title';
import { wrapFeature } from './wrap';

/** What weights that list no features were trained on. */
export const VERSION_1_FEATURES: readonly Feature[] = [boxFeature, textFeature, positionFeature, pairFeature];

export const STANDARD_FEATURES: readonly Feature[] = [
  ...VERSION_1_FEATURES,
  textKindFeature,
  styleFeature,
  stylePairFeature,
  ruledFeature,
  ruledPairFeature,
  columnFeature,
  wrapFeature,
  orderFeature,
  orderPairFeature,
];

/** What the finder sees of a whole page. */
export const PAGE_FEATURES: readonly Feature[] = [
  ...STANDARD_FEATURES,
  graphicsFeature,
  pageTextFeature,
  stackFeature,
  titleFeature,
];
