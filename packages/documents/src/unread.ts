import { InputError } from '@legr/table';
import type { Unread } from './types';

export const OCR_OFF: Unread = {
  code: 'OCR_NEEDED',
  message: 'There is no text layer to read, and OCR is turned off.',
};

/** Turns the refusal of a script into a value, so that it does not cost a file its other pages. */
export function asUnread(error: unknown): Unread {
  if (!(error instanceof InputError) || error.code !== 'LANGUAGE_NEEDED') throw error;
  return { code: error.code, message: error.message };
}
