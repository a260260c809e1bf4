export { blankBody } from './blank-body';
export { dropSegments, jitterBoxes, padBoxes, tightenBoxes } from './boxes';
export { cropRows } from './crop-rows';
export { degradeImage, type Degradation } from './degrade';
export { regroup, type Grouping } from './regroup';
export { squeezeColumns } from './squeeze';
