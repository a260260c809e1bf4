import type { Cell } from './types';

const SURE_STRUCTURE = 0.8;
const SURE_TEXT = 0.9;

/** Whether a person should check this cell, or this table: its `confidence` is under 0.8, or its `textConfidence` under 0.9. */
export function isDoubtful({
  confidence = 1,
  textConfidence = 1,
}: Pick<Cell, 'confidence' | 'textConfidence'>): boolean {
  return confidence < SURE_STRUCTURE || textConfidence < SURE_TEXT;
}
