/** Maps any distance into (-1, 1), reaching a half at `scale`, so that no table is out of range. */
export function squash(value: number, scale: number): number {
  return value / (scale + Math.abs(value));
}
